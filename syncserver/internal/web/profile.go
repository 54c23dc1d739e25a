package web

import (
	"context"
	"net/http"
	"net/url"
	"strconv"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/store"
)

type profileView struct {
	api.Account
	Application api.Application
	Keys        []api.SSHKey
	MaxKeys     int
	Origin      string
	Command     string // empty if there is no shared world
}

func (s *Site) profile(v *portalRequest) (_ page, err error) {
	view := profileView{MaxKeys: accounts.MaxKeys, Origin: s.originOf(v.Request)}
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

// changed leads back to the profile, with a notice or with a refusal.
func (s *Site) changed(v *portalRequest, notice string, err error) (page, error) {
	if err != nil {
		return v.formAgain(s.profile, err)
	}
	return v.redirect("/profile?done=" + notice)
}

func (s *Site) addKey(v *portalRequest) (page, error) {
	return s.changed(v, "key-added", s.config.Accounts.AddKey(v.Context(), v.caller.Account, v.PostFormValue("key")))
}

func (s *Site) removeKey(v *portalRequest) (page, error) {
	return s.changed(v, "key-removed", s.config.Accounts.RemoveKey(v.Context(), v.caller.Account, v.PostFormValue("fingerprint")))
}

func (s *Site) changePassword(v *portalRequest) (page, error) {
	change := api.PasswordChange{Old: v.PostFormValue("old"), New: v.PostFormValue("new")}
	err := s.config.Accounts.ChangePassword(v.Context(), v.caller, change)
	if err == nil {
		err = s.rememberDevice(v, v.caller.Account)
	}
	return s.changed(v, "password", err)
}

func (s *Site) deleteAccount(v *portalRequest) (page, error) {
	deletion := api.Deletion{Username: v.PostFormValue("username"), Password: v.PostFormValue("password")}
	if err := s.config.Accounts.Delete(v.Context(), v.caller, deletion); err != nil {
		return v.formAgain(s.profile, err)
	}
	v.setCookie(sessionCookie, "")
	v.setCookie(deviceCookie, "")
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

func (s *Site) newcomers(v *portalRequest) (page, error) {
	newcomers, err := s.config.Accounts.Newcomers(v.Context(), v.caller)
	if err != nil {
		return page{}, err
	}
	return page{template: "admin", Title: "Newcomers", Content: newcomers}, nil
}

// decide names the account by its ID, so that a stale page cannot decide on whoever has since taken the name.
func (s *Site) decide(decision func(context.Context, accounts.Caller, store.AccountID) error, notice string) step {
	return func(v *portalRequest) (page, error) {
		id, _ := strconv.ParseInt(v.PostFormValue("account"), 10, 64) // what is no number names no account
		if err := decision(v.Context(), v.caller, store.AccountID(id)); err != nil {
			return v.formAgain(s.newcomers, err)
		}
		return v.redirect("/admin?done=" + notice)
	}
}
