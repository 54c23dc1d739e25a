package web

import (
	"cmp"
	"strings"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

// signUpView is the sign-up form as it was filled in.
type signUpView struct {
	Server   api.Server
	Username string
	api.Application
	// Suggested stands in for an empty password. It travels in the form, so that one sent twice has the same.
	Suggested string
}

func (signUpView) MaxNote() int { return accounts.MaxNote }

func (f signUpView) page() page { return page{template: "signup", Title: "Sign Up", Content: f} }

func (s *Site) signUpForm(*portalRequest) (page, error) {
	return signUpView{Server: s.config.Server, Suggested: accounts.SuggestPassword()}.page(), nil
}

func (s *Site) signUp(v *portalRequest) (page, error) {
	form := signUpView{
		Server:      s.config.Server,
		Username:    strings.TrimSpace(v.PostFormValue("username")),
		Application: api.Application{Email: v.PostFormValue("email"), Note: v.PostFormValue("note")},
		Suggested:   cmp.Or(v.PostFormValue("suggested"), accounts.SuggestPassword()),
	}
	credentials := api.Credentials{Username: form.Username, Password: cmp.Or(v.PostFormValue("password"), form.Suggested)}
	if err := s.signUps.Take(s.config.Proxies.AddressOf(v.Request)); err != nil {
		return form.page(), err
	}
	account, err := s.config.Accounts.SignUp(v.Context(), credentials, form.Application)
	if err == nil && account.Pending == "" {
		err = s.startSession(v, account)
	}
	if err != nil {
		return form.page(), err
	}
	if credentials.Password != form.Suggested {
		form.Suggested = ""
	}
	return page{template: "welcome", Title: "Welcome", Content: form}, nil
}

func (s *Site) startSession(v *portalRequest, account store.Account) error {
	session, err := s.config.Accounts.SignIn(v.Context(), account)
	if err != nil {
		return err
	}
	v.setCookie(sessionCookie, session.Token)
	return s.rememberDevice(v, account.ID)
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
	if err != nil {
		return v.formAgain(s.activationForm, err)
	}
	return v.redirect("/profile?done=activated")
}

func (s *Site) logInForm(v *portalRequest) (page, error) {
	return page{template: "login", Title: "Log In", Content: struct {
		Server   api.Server
		Username string
	}{s.config.Server, v.PostFormValue("username")}}, nil
}

func (s *Site) logIn(v *portalRequest) (page, error) {
	credentials := api.Credentials{Username: v.PostFormValue("username"), Password: v.PostFormValue("password")}
	from := accounts.Source{Address: s.config.Proxies.AddressOf(v.Request), Device: v.cookie(deviceCookie)}
	account, err := s.config.Accounts.Check(v.Context(), credentials, from)
	if err == nil {
		err = s.startSession(v, account)
	}
	if err != nil {
		return v.formAgain(s.logInForm, err)
	}
	return v.redirect("/profile")
}

func (s *Site) logOut(v *portalRequest) (page, error) {
	if err := s.config.Accounts.SignOut(v.Context(), v.caller); err != nil {
		return page{}, err
	}
	v.setCookie(sessionCookie, "")
	return v.redirect("/login?done=logged-out")
}
