package servertest

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"golang.org/x/oauth2"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/oauth"
)

// ClientSecret is the secret that a [Provider] has issued to the server. No player may ever see it.
const ClientSecret = "the-providers-client-secret"

const clientID = "the-providers-client-id"

// Person is whoever is at the browser.
type Person struct {
	Subject  string // their ID with the provider
	Name     string
	Email    string
	Verified bool
	// Workspace is the domain whose mail Google runs for them, if any.
	Workspace string
}

// Behaviour is what happens at the provider.
type Behaviour int

// The behaviours.
const (
	Approve   Behaviour = iota
	Cancel              // the person says no
	CloseTab            // the consent page is shown, and nothing follows
	RateLimit           // the person agrees, but the server's token request gets a 429
)

// Provider is a local Google and Discord, as strict as those are documented to
// be. To play the browser, GET a sign-in's page with a client that follows redirects.
type Provider struct {
	url string

	mu        sync.Mutex
	person    Person
	behaviour Behaviour
	codes     map[string]grant
	tokens    map[string]grant
}

type grant struct {
	provider            api.Provider
	person              Person
	challenge, redirect string
}

// NewProvider starts a provider, at which a person called Ada approves. It stops when the test ends.
func NewProvider(t testing.TB) *Provider {
	p := &Provider{
		person: Person{Subject: "80351110224678912", Name: "Ada", Email: "ada@example.org", Verified: true, Workspace: "example.org"},
		codes:  map[string]grant{}, tokens: map[string]grant{},
	}
	mux := http.NewServeMux()
	for pattern, handle := range map[string]func(http.ResponseWriter, *http.Request, api.Provider){
		"GET /{provider}/authorize": p.authorize, "POST /{provider}/token": p.token, "GET /{provider}/user": p.user,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			p.mu.Lock()
			defer p.mu.Unlock()
			handle(w, r, api.Provider(r.PathValue("provider")))
		})
	}
	listening := httptest.NewServer(mux)
	t.Cleanup(listening.Close)
	p.url = listening.URL
	return p
}

// SetPerson changes who is at the browser.
func (p *Provider) SetPerson(person Person) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.person = person
}

// SetBehaviour changes what happens from now on.
func (p *Provider) SetBehaviour(behaviour Behaviour) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.behaviour = behaviour
}

func (p *Provider) asProviders() []oauth.Provider {
	providers := []oauth.Provider{oauth.Google(clientID, ClientSecret), oauth.Discord(clientID, ClientSecret)}
	for i := range providers {
		base := p.url + "/" + string(providers[i].Name)
		providers[i].AuthURL, providers[i].TokenURL, providers[i].UserInfoURL = base+"/authorize", base+"/token", base+"/user"
	}
	return providers
}

var scopes = map[api.Provider]string{api.Google: "openid email profile", api.Discord: "identify email"}

func (p *Provider) authorize(w http.ResponseWriter, r *http.Request, provider api.Provider) {
	q := r.URL.Query()
	redirect, answer := q.Get("redirect_uri"), url.Values{"state": {q.Get("state")}}
	switch {
	case !strings.HasSuffix(redirect, api.RouteOAuthCallback.Path(string(provider))):
		http.Error(w, "redirect_uri_mismatch", http.StatusBadRequest)
		return
	case q.Get("client_id") != clientID, q.Get("response_type") != "code", q.Get("scope") != scopes[provider], q.Get("code_challenge_method") != "S256":
		http.Error(w, "invalid_request", http.StatusBadRequest)
		return
	case p.behaviour == CloseTab:
		http.Error(w, "Allow Emberdeep to know who you are?", http.StatusOK)
		return
	case p.behaviour == Cancel:
		answer.Set("error", "access_denied")
		answer.Set("error_description", "The request was denied")
	default:
		answer.Set("code", rand.Text())
		p.codes[answer.Get("code")] = grant{provider, p.person, q.Get("code_challenge"), redirect}
	}
	http.Redirect(w, r, redirect+"?"+answer.Encode(), http.StatusFound)
}

type object = map[string]any

func (p *Provider) token(w http.ResponseWriter, r *http.Request, provider api.Provider) {
	g := p.codes[r.PostFormValue("code")]
	delete(p.codes, r.PostFormValue("code"))
	switch {
	case blocked(w, r, provider):
	case p.behaviour == RateLimit:
		w.Header().Set("Retry-After", "2")
		reply(w, http.StatusTooManyRequests, object{"message": "Slow down.", "retry_after": 1.5, "global": false})
	case r.PostFormValue("client_id") != clientID, r.PostFormValue("client_secret") != ClientSecret:
		reply(w, http.StatusBadRequest, object{"error": "invalid_request"})
	case g.provider != provider, g.redirect != r.PostFormValue("redirect_uri"), g.challenge != oauth2.S256ChallengeFromVerifier(r.PostFormValue("code_verifier")):
		reply(w, http.StatusBadRequest, object{"error": "invalid_grant"})
	default:
		token := rand.Text()
		p.tokens[token] = g
		reply(w, http.StatusOK, object{"access_token": token, "token_type": "Bearer", "expires_in": 3600})
	}
}

func (p *Provider) user(w http.ResponseWriter, r *http.Request, provider api.Provider) {
	g := p.tokens[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")]
	switch person := g.person; {
	case blocked(w, r, provider):
	case g.provider != provider:
		reply(w, http.StatusUnauthorized, object{"error": "invalid_token"})
	case provider == api.Google:
		info := object{"sub": person.Subject, "name": person.Name, "email": person.Email, "email_verified": person.Verified}
		if person.Workspace != "" {
			info["hd"] = person.Workspace
		}
		reply(w, http.StatusOK, info)
	case person.Email == "":
		reply(w, http.StatusOK, object{"id": person.Subject, "username": person.Name, "global_name": nil, "email": nil})
	default:
		reply(w, http.StatusOK, object{"id": person.Subject, "username": "handle", "global_name": person.Name, "email": person.Email, "verified": person.Verified})
	}
}

// blocked turns away a call to Discord that lacks its form of user agent.
func blocked(w http.ResponseWriter, r *http.Request, provider api.Provider) bool {
	if provider == api.Discord && !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
		http.Error(w, "blocked", http.StatusForbidden)
		return true
	}
	return false
}

func reply(w http.ResponseWriter, status int, body object) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the server under test reports a reply that does not arrive
}
