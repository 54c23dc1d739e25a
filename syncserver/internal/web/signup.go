package web

import (
	"cmp"
	"crypto/rand"
	"errors"
	"strings"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

// suggestedPassword stands in for an empty one. It travels in the form, so that it is the one that the player was shown.
func (v *portalRequest) suggestedPassword() string {
	return cmp.Or(v.PostFormValue("suggested"), accounts.SuggestPassword())
}

func (s *Site) signUpForm(v *portalRequest) (page, error) {
	return page{template: "signup", Title: "Sign Up", Content: struct {
		Server    api.Server
		Suggested string
		MaxNote   int
	}{s.config.Server, v.suggestedPassword(), accounts.MaxNote}}, nil
}

// welcomeView is what the page after a sign-up says.
type welcomeView struct {
	Username, Email string
	Password        string // empty if the player chose their own
	Pending         api.Activation
}

func (s *Site) signUp(v *portalRequest) (page, error) {
	if err := s.signUps.Take(s.config.Proxies.AddressOf(v.Request)); err != nil {
		return page{}, err
	}
	application := api.Application{Email: strings.TrimSpace(v.PostFormValue("email")), Note: v.PostFormValue("note")}
	credentials := api.Credentials{Username: strings.TrimSpace(v.PostFormValue("username")), Password: v.PostFormValue("password")}
	var given string
	if credentials.Password == "" {
		given = v.suggestedPassword()
		credentials.Password = given
	}
	account, err := s.config.Accounts.SignUp(v.Context(), credentials, application)
	if err == nil && account.Pending == "" {
		err = s.startSession(v, account)
	}
	if err != nil {
		return page{}, err
	}

	cookie, view := rand.Text(), welcomeView{Username: account.Username, Email: application.Email, Password: given, Pending: account.Pending}
	key := welcomeSecret(cookie)
	if err := s.config.Store.AddTicket(v.Context(), string(key), seal(key, view), s.config.Now().Add(welcomeCookie.lifetime)); err != nil {
		return page{}, err
	}
	v.setCookie(welcomeCookie, cookie)
	return v.redirect("/welcome")
}

func welcomeSecret(cookie string) secret { return secret("welcome " + cookie) }

func (s *Site) welcome(v *portalRequest) (page, error) {
	view, err := readSealed[welcomeView](v.Context(), s, welcomeSecret(v.cookie(welcomeCookie)))
	if errors.Is(err, store.ErrNotFound) {
		return v.redirect("/profile")
	} else if err != nil {
		return page{}, err
	}
	return page{template: "welcome", Title: "Welcome", Content: view}, nil
}

// activationForm changes nothing, since programs that scan mail follow its links.
func (s *Site) activationForm(v *portalRequest) (page, error) {
	account, err := s.config.Accounts.Invited(v.Context(), v.PathValue("link"))
	if err != nil {
		return page{}, err
	}
	return page{template: "activate", Title: "Activate Your Account", Content: account.Username}, nil
}

func (s *Site) activate(v *portalRequest) (page, error) {
	account, err := s.config.Accounts.Confirm(v.Context(), v.PathValue("link"), v.PostFormValue("password"))
	if err == nil {
		err = s.startSession(v, account)
	}
	return v.redirectUnless(err, "/profile?done=activated")
}
