// Package oauth signs players in through Google or Discord, as package api
// describes. Each step's state is a ticket in the store, so any instance can
// take the next.
package oauth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"log/slog"
	"net/netip"
	"net/url"
	"time"

	"golang.org/x/oauth2"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

// Service runs sign-ins. It is safe for concurrent use.
type Service struct {
	Store     *store.Store
	Accounts  *accounts.Service
	Providers []Provider
	Now       func() time.Time
	Log       *slog.Logger
}

// flow is a sign-in under way.
type flow struct {
	Game     api.OAuthStart  `json:"game"`
	LinkTo   store.AccountID `json:"link_to"`
	Callback string          `json:"callback"`
	Verifier string          `json:"verifier"` // the server's own, for the provider
	Person   accounts.Person `json:"person"`   // once the provider has answered
}

// A ticket's secret says which step it is for, so that it is no use at another.
func stateTicket(provider api.Provider, state string) string {
	return "oauth state " + string(provider) + " " + state
}

func codeTicket(code string) string { return "oauth code " + code }

// Names lists the providers that are on.
func (s *Service) Names() []api.Provider {
	names := []api.Provider{}
	for _, p := range s.Providers {
		names = append(names, p.Name)
	}
	return names
}

func (s *Service) provider(name api.Provider) (Provider, error) {
	for _, p := range s.Providers {
		if p.Name == name {
			return p, nil
		}
	}
	return Provider{}, api.Errorf(api.CodeNotFound, "this server has no sign-in with %.20q", name)
}

// Start begins a sign-in, or with linkTo a link. origin is the server's public address.
func (s *Service) Start(ctx context.Context, name api.Provider, origin string, start api.OAuthStart, linkTo store.AccountID) (api.OAuthPage, error) {
	provider, err := s.provider(name)
	if err == nil {
		err = checkStart(start)
	}
	if err != nil {
		return api.OAuthPage{}, err
	}
	state := rand.Text()
	f := flow{Game: start, LinkTo: linkTo, Callback: origin + api.RouteOAuthCallback.Path(string(name)), Verifier: oauth2.GenerateVerifier()}
	page := provider.config(f.Callback).AuthCodeURL(state, oauth2.S256ChallengeOption(f.Verifier), oauth2.SetAuthURLParam("prompt", provider.prompt))
	return api.OAuthPage{URL: page}, s.keep(ctx, stateTicket(name, state), f, api.OAuthLifetime)
}

func checkStart(start api.OAuthStart) error {
	if !isLoopbackURI(start.RedirectURI) {
		return api.Errorf(api.CodeInvalid, "the redirect URI must be http://127.0.0.1:PORT/PATH or http://[::1]:PORT/PATH")
	}
	if len(start.State) < 16 || len(start.State) > 128 {
		return api.Errorf(api.CodeInvalid, "the state must have 16 to 128 characters")
	}
	if challenge, err := base64.RawURLEncoding.DecodeString(start.Challenge); err != nil || len(challenge) != sha256.Size {
		return api.Errorf(api.CodeInvalid, "the challenge must be PKCE's S256 of the verifier")
	}
	return nil
}

// isLoopbackURI accepts only a URI that is nothing but a loopback address, a port and a path.
func isLoopbackURI(text string) bool {
	const longest = 256
	uri, err := url.Parse(text)
	if err != nil || len(text) > longest {
		return false
	}
	host, err := netip.ParseAddrPort(uri.Host)
	return err == nil && (host.Addr() == netip.AddrFrom4([4]byte{127, 0, 0, 1}) || host.Addr() == netip.IPv6Loopback()) &&
		text == "http://"+host.String()+uri.EscapedPath()
}

// Finish takes the provider's reply, and returns the game's address to send the browser to.
func (s *Service) Finish(ctx context.Context, name api.Provider, reply url.Values) (string, error) {
	provider, err := s.provider(name)
	if err != nil {
		return "", err
	}
	f, err := s.take(ctx, stateTicket(name, reply.Get("state")))
	if err != nil {
		return "", err
	}
	answer := url.Values{"state": {f.Game.State}}
	if reply.Get("error") == api.OAuthCancelled {
		answer.Set("error", api.OAuthCancelled)
	} else if code, err := s.issueCode(ctx, provider, f, reply.Get("code")); err != nil {
		s.Log.WarnContext(ctx, "a sign-in failed", "provider", name, "error", err)
		answer.Set("error", api.OAuthFailed)
	} else {
		answer.Set("code", code)
	}
	return f.Game.RedirectURI + "?" + answer.Encode(), nil
}

func (s *Service) issueCode(ctx context.Context, provider Provider, f flow, providerCode string) (code string, err error) {
	if providerCode == "" {
		return "", errors.New("the provider sent no code")
	}
	if f.Person, err = provider.identify(ctx, f.Callback, providerCode, f.Verifier); err != nil {
		return "", err
	}
	code = rand.Text()
	return code, s.keep(ctx, codeTicket(code), f, api.OAuthCodeLifetime)
}

// Redeem returns the account that a one-time code opens. A wrong verifier spends the code.
func (s *Service) Redeem(ctx context.Context, redeem api.OAuthRedeem) (store.Account, error) {
	switch f, err := s.take(ctx, codeTicket(redeem.Code)); {
	case err != nil:
		return store.Account{}, err
	case oauth2.S256ChallengeFromVerifier(redeem.Verifier) != f.Game.Challenge:
		return store.Account{}, api.Errorf(api.CodeInvalid, "the verifier is not the one that began this sign-in")
	case f.LinkTo != 0:
		return s.Accounts.Link(ctx, f.LinkTo, f.Person.Identity)
	default:
		return s.Accounts.AccountOf(ctx, f.Person)
	}
}

func (s *Service) keep(ctx context.Context, ticket string, f flow, lifetime time.Duration) error {
	payload, err := json.Marshal(f)
	if err != nil {
		return err
	}
	return s.Store.AddTicket(ctx, ticket, payload, s.Now().Add(lifetime))
}

func (s *Service) take(ctx context.Context, ticket string) (f flow, err error) {
	payload, err := s.Store.TakeTicket(ctx, ticket, s.Now())
	if errors.Is(err, store.ErrNotFound) {
		return f, api.Errorf(api.CodeInvalid, "this sign-in has expired or is already done: start it again from the game")
	}
	if err == nil {
		err = json.Unmarshal(payload, &f)
	}
	return f, err
}
