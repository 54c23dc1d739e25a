package oauth

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"golang.org/x/oauth2"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
)

// Provider is a service that vouches for players, with this server's credentials for it.
type Provider struct {
	Name                           api.Provider
	ClientID, ClientSecret         string
	AuthURL, TokenURL, UserInfoURL string

	scopes []string
	// prompt makes the provider ask each time: any program can pose as the game.
	prompt string
	read   func(userInfo) (subject, name string, verified bool)
}

// userInfo has the fields of every provider's answer.
type userInfo struct {
	Email string `json:"email"`

	Sub           string `json:"sub"`
	Name          string `json:"name"`
	EmailVerified bool   `json:"email_verified"`
	HostedDomain  string `json:"hd"`

	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Verified   bool   `json:"verified"`
}

// Google returns that provider.
func Google(clientID, clientSecret string) Provider {
	return Provider{
		Name: api.Google, ClientID: clientID, ClientSecret: clientSecret,
		AuthURL:     "https://accounts.google.com/o/oauth2/v2/auth",
		TokenURL:    "https://oauth2.googleapis.com/token",
		UserInfoURL: "https://openidconnect.googleapis.com/v1/userinfo",
		scopes:      []string{"openid", "email", "profile"},
		prompt:      "select_account",
		read:        func(u userInfo) (string, string, bool) { return u.Sub, u.Name, googleVouches(u) },
	}
}

// googleVouches reports whether Google runs the person's mailbox. Any other
// address was verified only once, and may have changed hands since.
func googleVouches(u userInfo) bool {
	return u.EmailVerified && (u.HostedDomain != "" || strings.HasSuffix(strings.ToLower(u.Email), "@gmail.com"))
}

// Discord returns that provider.
func Discord(clientID, clientSecret string) Provider {
	return Provider{
		Name: api.Discord, ClientID: clientID, ClientSecret: clientSecret,
		AuthURL:     "https://discord.com/oauth2/authorize",
		TokenURL:    "https://discord.com/api/oauth2/token",
		UserInfoURL: "https://discord.com/api/v10/users/@me",
		scopes:      []string{"identify", "email"},
		prompt:      "consent",
		read:        func(u userInfo) (string, string, bool) { return u.ID, cmp.Or(u.GlobalName, u.Username), u.Verified },
	}
}

func (p Provider) config(callback string) *oauth2.Config {
	return &oauth2.Config{
		ClientID: p.ClientID, ClientSecret: p.ClientSecret, RedirectURL: callback, Scopes: p.scopes,
		// Left to guess the style, the library would send a failed exchange twice.
		Endpoint: oauth2.Endpoint{AuthURL: p.AuthURL, TokenURL: p.TokenURL, AuthStyle: oauth2.AuthStyleInParams},
	}
}

const (
	providerTimeout  = 15 * time.Second
	maxUserInfoBytes = 1 << 20
)

// identify trades the provider's code for the person. Its errors are safe to log.
func (p Provider) identify(ctx context.Context, callback, code, verifier string) (accounts.Person, error) {
	ctx, cancel := context.WithTimeout(ctx, providerTimeout)
	defer cancel()
	// Discord blocks calls without a user agent of this form.
	client := &http.Client{Transport: userAgent("DiscordBot (" + callback + ", 1) Emberdeep")}
	token, err := p.config(callback).Exchange(context.WithValue(ctx, oauth2.HTTPClient, client), code, oauth2.VerifierOption(verifier))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		return accounts.Person{}, fmt.Errorf("the token request got %s %.40q", refusal.Response.Status, refusal.ErrorCode)
	} else if err != nil {
		return accounts.Person{}, err
	}

	info, err := p.fetchUserInfo(ctx, client, token)
	if err != nil {
		return accounts.Person{}, err
	}
	subject, name, verified := p.read(info)
	if subject == "" {
		return accounts.Person{}, errors.New("the user info has no ID")
	}
	person := accounts.Person{Identity: api.Identity{Provider: p.Name, Subject: subject}, Name: name}
	if verified {
		person.Email = info.Email
	}
	return person, nil
}

func (p Provider) fetchUserInfo(ctx context.Context, client *http.Client, token *oauth2.Token) (info userInfo, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.UserInfoURL, nil)
	if err != nil {
		return info, err
	}
	token.SetAuthHeader(request)
	response, err := client.Do(request)
	if err != nil {
		return info, err
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	if response.StatusCode != http.StatusOK {
		return info, fmt.Errorf("the user info request got %s", response.Status)
	}
	err = json.NewDecoder(io.LimitReader(response.Body, maxUserInfoBytes)).Decode(&info)
	return info, err
}

type userAgent string

func (agent userAgent) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("User-Agent", string(agent))
	return http.DefaultTransport.RoundTrip(r)
}
