package server_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/oauth2"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/sync/signin"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

const (
	gameURI   = "http://127.0.0.1:50000/signed-in" // the browser stops short of it
	gameState = "the-games-own-random-state"
	verifier  = "the-games-own-verifier-of-at-least-43-characters"
)

func oauthStart(link bool) api.OAuthStart {
	return api.OAuthStart{RedirectURI: gameURI, State: gameState, Challenge: oauth2.S256ChallengeFromVerifier(verifier), Link: link}
}

// browse follows a page's redirects until the next would have a prefix. It returns that URL, or "" and the last status.
func browse(t testing.TB, page, until string) (next string, status int) {
	browser := http.Client{CheckRedirect: func(r *http.Request, _ []*http.Request) error {
		if strings.HasPrefix(r.URL.String(), until) {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	response, err := browser.Get(page)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // It is not read.
	return response.Header.Get("Location"), response.StatusCode
}

func openPage(c apitest.Client, provider api.Provider, link bool) string {
	return apitest.Must[api.OAuthPage](c, api.RouteOAuthStart, oauthStart(link), string(provider)).URL
}

// answerAt returns what the game hears when the browser opens a page.
func answerAt(t testing.TB, page string) url.Values {
	t.Helper()
	next, status := browse(t, page, gameURI)
	answer, err := url.ParseQuery(strings.TrimPrefix(next, gameURI+"?"))
	if err != nil || answer.Get("state") != gameState {
		t.Fatalf("the browser ended with %d at %q", status, next)
	}
	return answer
}

func redeemAt(t testing.TB, page string) api.OAuthRedeem {
	t.Helper()
	return api.OAuthRedeem{Code: answerAt(t, page).Get("code"), Verifier: verifier}
}

func signIn(c apitest.Client, provider api.Provider) api.Session {
	c.T.Helper()
	return apitest.Must[api.Session](c, api.RouteOAuthRedeem, redeemAt(c.T, openPage(c, provider, false)))
}

func TestSigningInWithAProvider(t *testing.T) {
	for _, name := range []api.Provider{api.Google, api.Discord} {
		provider := servertest.NewProvider(t)
		provider.SetPerson(servertest.Person{Subject: "7", Name: "<Zoë> Surname"})
		s, _, c := start(t, servertest.Options{Provider: provider})
		first := signIn(c, name)
		if a := first.Account; !strings.HasPrefix(a.Username, "Zoe-") || api.CheckUsername(a.Username) != nil || a.HasPassword || !slices.Equal(a.Providers, []api.Provider{name}) {
			t.Errorf("%s: the new account is %+v", name, a)
		}
		c.Expect(api.CodeWrongPassword, api.RouteLogin, credentials(first.Account.Username, ""))
		c.Token = first.Token
		c.Expect("", api.RoutePassword, api.PasswordChange{New: apitest.Password})
		if again := signIn(c, name).Account; again.Username != first.Account.Username || !again.HasPassword {
			t.Errorf("%s: the second sign-in reached %+v", name, again)
		}
		if page := openPage(c, name, false); strings.Contains(page+s.Log(), servertest.ClientSecret) || strings.Contains(page, gameState) {
			t.Errorf("%s: a secret is in the page's address or the log", name)
		}
		s.Wipe()
		if got := signIn(c, name).Account.Username; got != first.Account.Username {
			t.Errorf("%s: after a wipe the name is %s, not %s", name, got, first.Account.Username)
		}
	}
}

func TestEachStepMayReachAnotherInstance(t *testing.T) {
	o := servertest.Options{DB: testenv.Postgres(t), Provider: servertest.NewProvider(t)}
	one, other := apitest.Client{T: t, URL: servertest.Start(t, o).URL}, apitest.Client{T: t, URL: servertest.Start(t, o).URL}
	callback, _ := browse(t, openPage(one, api.Google, false), one.URL)
	other.Token = apitest.Must[api.Session](one, api.RouteOAuthRedeem, redeemAt(t, strings.Replace(callback, one.URL, other.URL, 1))).Token
	other.Expect("", api.RouteAccount, nil)
}

func TestAccountsJoinByEmailOnlyWhenBothSidesVerified(t *testing.T) {
	for _, verified := range [][2]bool{{true, true}, {true, false}, {false, true}, {false, false}} {
		provider := servertest.NewProvider(t)
		_, _, c := start(t, servertest.Options{Provider: provider})
		provider.SetPerson(servertest.Person{Subject: "7", Name: "Bo", Email: "bo@gmail.com", Verified: verified[0]})
		first := signIn(c, api.Google)
		provider.SetPerson(servertest.Person{Subject: "7", Name: "Bo", Email: "Bo@Gmail.com", Verified: verified[1]})
		if joined := signIn(c, api.Discord).Account.Username == first.Account.Username; joined != (verified[0] && verified[1]) {
			t.Errorf("verified %v: joined is %v", verified, joined)
		}
	}
}

func TestGoogleVouchesOnlyForMailboxesThatItRuns(t *testing.T) {
	for person, vouched := range map[servertest.Person]bool{
		{Email: "Bo@GMail.com", Verified: true}:                             true,
		{Email: "bo@example.org", Verified: true, Workspace: "example.org"}: true,
		{Email: "bo@example.org", Verified: true}:                           false,
		{Email: "bo@notgmail.com", Verified: true}:                          false,
		{Email: "bo@example.org", Workspace: "example.org"}:                 false,
	} {
		// Whichever comes first, neither may get into the other's account.
		for _, order := range [][2]api.Provider{{api.Discord, api.Google}, {api.Google, api.Discord}} {
			provider := servertest.NewProvider(t)
			_, _, c := start(t, servertest.Options{Provider: provider})
			person.Subject = "7"
			provider.SetPerson(person)
			if joined := signIn(c, order[0]).Account.Username == signIn(c, order[1]).Account.Username; joined != vouched {
				t.Errorf("%+v through %v: joined is %v", person, order, joined)
			}
		}
	}
}

func TestLinkingFromASession(t *testing.T) {
	_, _, ada := start(t, servertest.Options{Provider: servertest.NewProvider(t)})
	nobody, bo := apitest.Client{T: t, URL: ada.URL}, apitest.Register(t, ada.URL, "bo")
	nobody.Expect(api.CodeUnauthorized, api.RouteOAuthStart, oauthStart(true), "discord")
	answerAt(t, openPage(bo, api.Discord, true)) // never redeemed, so never linked
	for range 2 {
		ada.Expect("", api.RouteOAuthRedeem, redeemAt(t, openPage(ada, api.Discord, true)))
	}
	bo.Expect(api.CodeConflict, api.RouteOAuthRedeem, redeemAt(t, openPage(bo, api.Discord, true)))
	if got := signIn(nobody, api.Discord).Account.Username; got != "Ada" {
		t.Errorf("the identity opens %s", got)
	}
}

func TestASignInThatGoesWrongEndsCleanly(t *testing.T) {
	provider := servertest.NewProvider(t)
	_, clock, c := start(t, servertest.Options{Provider: provider})
	for behaviour, want := range map[servertest.Behaviour]string{servertest.Cancel: api.OAuthCancelled, servertest.RateLimit: api.OAuthFailed} {
		provider.SetBehaviour(behaviour)
		if answer := answerAt(t, openPage(c, api.Discord, false)); answer.Get("error") != want || answer.Has("code") {
			t.Errorf("the game heard %v, want %s", answer, want)
		}
	}
	provider.SetBehaviour(servertest.Approve)
	wantDeadEnd := func(what, page string) {
		if next, status := browse(t, page, gameURI); status != http.StatusBadRequest {
			t.Errorf("%s: %d, to %q", what, status, next)
		}
	}

	callback, _ := browse(t, openPage(c, api.Google, false), c.URL)
	wantDeadEnd("at the other provider's callback", strings.Replace(callback, "google", "discord", 1))
	wantDeadEnd("with another state", strings.Replace(callback, "state=", "state=X", 1))
	redeem := redeemAt(t, callback)
	wantDeadEnd("a second time", callback)
	c.Expect(api.CodeInvalid, api.RouteOAuthRedeem, api.OAuthRedeem{Code: redeem.Code, Verifier: "another program's"})
	c.Expect(api.CodeInvalid, api.RouteOAuthRedeem, redeem)

	redeem, left := redeemAt(t, openPage(c, api.Google, false)), openPage(c, api.Google, false)
	clock.Advance(api.OAuthCodeLifetime)
	c.Expect(api.CodeInvalid, api.RouteOAuthRedeem, redeem)
	clock.Advance(api.OAuthLifetime)
	wantDeadEnd("in a tab left open", left)
	if players := c.Leaderboard(api.ByXP).Players; len(players) != 1 {
		t.Errorf("a failed sign-in made an account: %+v", players)
	}

	redeem = redeemAt(t, openPage(c, api.Google, false))
	c.Expect("", api.RouteOAuthRedeem, redeem)
	c.Expect(api.CodeInvalid, api.RouteOAuthRedeem, redeem)
}

func TestTheCodeGoesOnlyToLoopback(t *testing.T) {
	_, _, c := start(t, servertest.Options{Provider: servertest.NewProvider(t)})
	for uri, want := range map[string]api.Code{
		"http://127.0.0.1:1": "", "http://[::1]:65535/a/b": "",
		"": api.CodeInvalid, "http://example.invalid:80/": api.CodeInvalid, "http://127.0.0.1.example.invalid:80/": api.CodeInvalid,
		"http://127.0.0.1:80@example.invalid/": api.CodeInvalid, "http://x@127.0.0.1:80/": api.CodeInvalid, "http://localhost:80/": api.CodeInvalid,
		"https://127.0.0.1:80/": api.CodeInvalid, "http://127.0.0.1:80/?a=b": api.CodeInvalid, "http://127.0.0.1:80/#a": api.CodeInvalid,
	} {
		t.Run(fmt.Sprintf("%q", uri), func(t *testing.T) {
			start := oauthStart(false)
			start.RedirectURI = uri
			apitest.Client{T: t, URL: c.URL}.Expect(want, api.RouteOAuthStart, start, "google")
		})
	}
	c.Expect(api.CodeInvalid, api.RouteOAuthStart, api.OAuthStart{RedirectURI: gameURI, State: gameState}, "google")
	c.Expect(api.CodeNotFound, api.RouteOAuthStart, oauthStart(false), "another")
}

func TestSigningInThroughChromium(t *testing.T) {
	provider := servertest.NewProvider(t)
	game, err := client.New(servertest.Start(t, servertest.Options{Provider: provider}).URL, client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for behaviour, want := range map[servertest.Behaviour]struct {
		page string
		err  error
	}{
		servertest.Approve:  {"go back to the game", nil},
		servertest.Cancel:   {"You were not signed in", signin.ErrDeclined},
		servertest.CloseTab: {"Allow Emberdeep", context.Canceled},
	} {
		provider.SetBehaviour(behaviour)
		ctx, giveUp := context.WithCancel(t.Context())
		attempt, err := signin.Begin(ctx, game, api.Discord, false)
		if err != nil {
			t.Fatal(err)
		}
		// The game waits meanwhile, so its port closes as early as it would for a player.
		ended := make(chan error, 1)
		go func() {
			_, err := attempt.Wait()
			ended <- err
		}()
		page, err := testenv.Chromium(t, "--dump-dom", attempt.Page.String()).Output()
		if err != nil || !strings.Contains(string(page), want.page) {
			t.Fatalf("the browser should show %q, and ended with %v at:\n%s", want.page, err, page)
		}
		if behaviour == servertest.CloseTab {
			giveUp()
		}
		if err := <-ended; !errors.Is(err, want.err) {
			t.Errorf("the game got %v, want %v", err, want.err)
		}
		giveUp()
	}
}
