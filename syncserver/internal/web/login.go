package web

import (
	"net/url"
	"regexp"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

var signedInPages = regexp.MustCompile(`^/(profile|admin)(/[a-z]+)*$`)

// afterLogin returns the page that asked for a login, if that is one of the portal's.
func (v *portalRequest) afterLogin() string {
	next, err := url.Parse(v.FormValue("next"))
	if err != nil || !signedInPages.MatchString(next.Path) {
		return "/profile"
	}
	query := next.Query()
	query.Del("done") // it told of an earlier session
	return (&url.URL{Path: next.Path, RawQuery: query.Encode()}).String()
}

func (s *Site) logInForm(v *portalRequest) (page, error) {
	return page{template: "login", Title: "Log In", Content: struct {
		Server api.Server
		Next   string
	}{s.config.Server, v.afterLogin()}}, nil
}

func (s *Site) logIn(v *portalRequest) (page, error) {
	credentials := api.Credentials{Username: v.PostFormValue("username"), Password: v.PostFormValue("password")}
	from := accounts.Source{Address: s.config.Proxies.AddressOf(v.Request), Device: v.cookie(deviceCookie)}
	account, err := s.config.Accounts.Check(v.Context(), credentials, from)
	if err == nil {
		err = s.startSession(v, account)
	}
	return v.redirectUnless(err, v.afterLogin())
}

func (s *Site) startSession(v *portalRequest, account store.Account) error {
	session, err := s.config.Accounts.SignIn(v.Context(), account)
	if err != nil {
		return err
	}
	v.setCookie(sessionCookie, session.Token)
	v.forget(welcomeCookie)
	return s.rememberDevice(v, account.ID)
}

func (s *Site) logOut(v *portalRequest) (page, error) {
	if err := s.config.Accounts.SignOut(v.Context(), v.caller); err != nil {
		return page{}, err
	}
	v.forget(sessionCookie, welcomeCookie)
	return v.redirect("/login?done=logged-out")
}
