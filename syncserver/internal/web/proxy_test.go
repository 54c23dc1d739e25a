package web_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/oauth2"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/servertest"
)

// behindHTTPS starts a server, and in front of it a proxy as docs/server.md asks for.
func behindHTTPS(t *testing.T, o servertest.Options) (*servertest.Server, *httptest.Server) {
	o.Proxied = true
	s := servertest.Start(t, o)
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(must(url.Parse(s.URL)))
		r.SetXForwarded()
		r.Out.Host = r.In.Host
	}})
	t.Cleanup(proxy.Close)
	return s, proxy
}

func TestEveryCookieIsGuardedBehindAProxy(t *testing.T) {
	s, proxy := behindHTTPS(t, servertest.Options{})
	client := proxy.Client()
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := client.PostForm(proxy.URL+"/signup", url.Values{"username": {"Ada"}})
	must(0, err)
	must(0, response.Body.Close())
	if len(response.Cookies()) != 3 || response.Header.Get("Cache-Control") != "no-store" {
		t.Fatalf("the headers are %v", response.Header)
	}
	plain := newVisitor(t, s)
	for _, c := range response.Cookies() {
		if !strings.HasPrefix(c.Name, "__Host-") || !c.Secure || !c.HttpOnly || c.SameSite != http.SameSiteLaxMode {
			t.Errorf("the cookie is %v", c)
		}
		plain.headers.Add("Cookie", strings.TrimPrefix(c.Name, "__Host-")+"="+c.Value)
	}
	plain.url, plain.client = proxy.URL, &http.Client{Transport: client.Transport}
	plain.get("/profile").want(200, "Log In") // a neighbouring host could have set those
}

// The game signs in through the proxy, and sets a password. With that, a real browser keeps a session there.
func TestAProvidersPlayerReachesThePortalBehindAProxy(t *testing.T) {
	s, proxy := behindHTTPS(t, servertest.Options{Provider: servertest.NewProvider(t)})
	const verifier = "the-games-own-verifier-of-at-least-43-characters"
	codes := make(chan string, 1)
	game := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/signed-in" {
			codes <- r.FormValue("code")
		}
	}))
	defer game.Close()

	start := api.OAuthStart{RedirectURI: game.URL + "/signed-in", State: "the-games-own-random-state", Challenge: oauth2.S256ChallengeFromVerifier(verifier)}
	response, err := proxy.Client().Post(proxy.URL+api.RouteOAuthStart.Path("google"), "application/json", strings.NewReader(string(must(json.Marshal(start)))))
	must(0, err)
	var page api.OAuthPage
	must(0, json.NewDecoder(response.Body).Decode(&page))
	must(0, response.Body.Close())
	if back := must(url.Parse(page.URL)).Query().Get("redirect_uri"); !strings.HasPrefix(back, proxy.URL+"/") {
		t.Fatalf("the provider would send the player back to %q", back)
	}

	b := newTab(t, desktop, "--ignore-certificate-errors")
	b.Open(page.URL)
	if len(codes) == 0 {
		t.Fatalf("the browser did not reach the game: %s", b.read(`document.body.innerText`))
	}
	player := apitest.Client{T: t, URL: s.URL}
	session := apitest.Must[api.Session](player, api.RouteOAuthRedeem, api.OAuthRedeem{Code: <-codes, Verifier: verifier})
	player.Token = session.Token
	player.Expect("", api.RoutePassword, api.PasswordChange{New: apitest.Password})

	b.Open(proxy.URL + "/profile")
	b.want("login", "first set a password there")
	b.fill("Name", session.Account.Username, "Password", apitest.Password)
	b.submit()
	b.want("behind a proxy", "sign in to "+proxy.URL)
	b.follow("Log out")
	b.follow("Account")
	b.want("logged out", "Log In")
}
