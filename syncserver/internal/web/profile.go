package web

import (
	"net/http"
	"net/url"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
)

type profileView struct {
	api.Account
	Application api.Application
	Keys        []api.SSHKey
	MaxKeys     int
	Origin      string
	MailsLinks  bool
	NeedsEmail  bool
	Command     string // empty if there is no shared world
}

func (s *Site) profile(v *portalRequest) (_ page, err error) {
	view := profileView{
		MaxKeys: accounts.MaxKeys, Origin: s.originOf(v.Request),
		MailsLinks: s.config.Accounts.MailsLinks(), NeedsEmail: s.config.Server.Activation != api.ActivationOpen,
	}
	if view.Account, _, err = s.config.Accounts.Describe(v.Context(), v.caller.Account); err != nil {
		return page{}, err
	}
	if view.Application, err = s.config.Accounts.Application(v.Context(), v.caller.Account); err != nil {
		return page{}, err
	}
	if view.Keys, err = s.config.Accounts.Keys(v.Context(), v.caller.Account); err != nil {
		return page{}, err
	}
	view.Command = s.config.Server.SSHFor(view.Username)
	return page{template: "profile", Title: view.Username, Content: view}, nil
}

func (s *Site) addKey(v *portalRequest) (page, error) {
	return v.redirectUnless(s.config.Accounts.AddKey(v.Context(), v.caller.Account, v.PostFormValue("key")), "/profile?done=key-added")
}

func (s *Site) removeKey(v *portalRequest) (page, error) {
	return v.redirectUnless(s.config.Accounts.RemoveKey(v.Context(), v.caller.Account, v.PostFormValue("fingerprint")), "/profile?done=key-removed")
}

func (s *Site) changePassword(v *portalRequest) (page, error) {
	change := api.PasswordChange{Old: v.PostFormValue("old"), New: v.PostFormValue("new")}
	err := s.config.Accounts.ChangePassword(v.Context(), v.caller, change)
	if err == nil {
		v.forget(welcomeCookie)
		err = s.rememberDevice(v, v.caller.Account)
	}
	return v.redirectUnless(err, "/profile?done=password")
}

func (s *Site) changeAddress(v *portalRequest) (page, error) {
	mailed, err := s.config.Accounts.ChangeAddress(v.Context(), v.caller, v.PostFormValue("email"), v.PostFormValue("password"))
	if mailed {
		return v.redirect("/profile?done=email-mailed")
	}
	return v.redirectUnless(err, "/profile?done=email")
}

// addressForm does not try the link, since that spends it.
func addressForm(v *portalRequest) (page, error) {
	if !v.Form.Has("link") {
		return v.redirect("/profile")
	}
	return page{template: "address", Title: "A New Address", Content: struct{ Email, Link string }{v.FormValue("email"), v.FormValue("link")}}, nil
}

func (s *Site) confirmAddress(v *portalRequest) (page, error) {
	err := s.config.Accounts.ConfirmAddress(v.Context(), v.caller, v.PostFormValue("email"), v.PostFormValue("link"))
	return v.redirectUnless(err, "/profile?done=email")
}

func (s *Site) deleteAccount(v *portalRequest) (page, error) {
	deletion := api.Deletion{Username: v.PostFormValue("username"), Password: v.PostFormValue("password")}
	if err := s.config.Accounts.Delete(v.Context(), v.caller, deletion); err != nil {
		return page{}, err
	}
	v.forget(sessionCookie, deviceCookie, welcomeCookie)
	return v.redirect("/login?done=deleted")
}

// exportThrough hands a request to the API's export, which takes no cookie.
func exportThrough(routes http.Handler) step {
	return func(v *portalRequest) (page, error) {
		r := v.Clone(v.Context())
		r.URL = &url.URL{Path: api.RouteExport.Path()}
		r.Header.Set("Authorization", "Bearer "+v.caller.Token)
		routes.ServeHTTP(v.w, r)
		return page{}, nil
	}
}
