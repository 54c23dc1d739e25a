package web

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/middleware"
)

// portalRequest is a request to the portal.
type portalRequest struct {
	*http.Request
	w      http.ResponseWriter
	secure bool            // whether the browser is on HTTPS
	caller accounts.Caller // set by [Site.signedIn]
}

// step answers a request with a page, or with the zero page if it has answered by itself.
type step func(*portalRequest) (page, error)

func (s *Site) registerPortal(mux *http.ServeMux) {
	handle := func(pattern string, answer step) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.servePortal(w, r, answer) })
	}
	profile, newcomers := s.signedIn(s.profile), s.signedIn(s.newcomers)
	handle("GET /welcome", s.welcome)
	handle("GET /profile", profile)
	handle("GET /profile/export", s.signedIn(exportThrough(mux)))
	handle("GET /admin", newcomers)

	byStranger := func(submit step) step { return s.limitSignIns(s.once(submit)) }
	byPlayer := func(submit step) step { return s.signedIn(s.once(submit)) }
	for _, f := range []form{
		{action: "/signup", page: s.signUpForm, submit: byStranger(s.signUp)},
		{action: "/activate/{link}", page: s.activationForm, submit: byStranger(s.activate)},
		{action: "/login", page: s.logInForm, submit: s.logIn}, // to log in twice does no harm
		{action: "/reset", page: s.forgottenForm, submit: byStranger(s.mailReset)},
		{action: "/reset/{name}/{link}", page: s.resetForm, submit: byStranger(s.reset)},

		{action: "/logout", home: "/profile", page: profile, submit: byPlayer(s.logOut)},
		{action: "/profile/keys", home: "/profile", page: profile, submit: byPlayer(s.addKey)},
		{action: "/profile/keys/remove", home: "/profile", page: profile, submit: byPlayer(s.removeKey)},
		{action: "/profile/password", home: "/profile", page: profile, submit: byPlayer(s.changePassword)},
		{action: "/profile/email", home: "/profile", page: profile, submit: byPlayer(s.changeAddress)},
		{action: "/profile/email/confirm", page: s.signedIn(addressForm), submit: byPlayer(s.confirmAddress)},
		{action: "/profile/delete", home: "/profile", page: profile, submit: byPlayer(s.deleteAccount)},

		{action: "/admin/approve", home: "/admin", page: newcomers, submit: byPlayer(s.decide(s.config.Accounts.Approve, "approved"))},
		{action: "/admin/decline", page: s.signedIn(s.declineForm), submit: byPlayer(s.decide(s.config.Accounts.Decline, "declined"))},
	} {
		handle("GET "+f.action, f.get)
		handle("POST "+f.action, f.post)
	}
}

func (s *Site) servePortal(w http.ResponseWriter, r *http.Request, answer step) {
	w.Header().Set("Cache-Control", "no-store")
	// Under no-referrer a form's Origin is "null", and on plain HTTP that is all there is to judge it by.
	w.Header().Set("Referrer-Policy", "same-origin")

	var p page
	v := &portalRequest{Request: r, w: w, secure: strings.HasPrefix(s.originOf(r), "https:")}
	err := s.readForm(w, r)
	if err == nil {
		p, err = answer(v)
	}
	p.Section, p.Path, p.Account = "account", r.URL.Path, v.caller.Account
	switch {
	case err != nil && p.template != "":
		p.refusal, p.typed = middleware.Refusal(w, r, s.config.Log, err), r.PostForm
		s.show(w, r, p.refusal.Code.Status(), p)
	case err != nil:
		s.showError(w, r, err, link{Text: "To your account", Path: areaOf(r)})
	case p.template != "":
		p.Notice = noticeOf(r.URL.Query())
		s.show(w, r, http.StatusOK, p)
	}
}

// notices are what a page says after a form has led to it.
var notices = map[string]string{
	"activated":    "Your account is active.",
	"key-added":    "The key is added.",
	"key-removed":  "The key is removed.",
	"password":     "Your password is changed, and every other session has ended.",
	"email":        "Your e-mail address is changed.",
	"email-mailed": "A link is on its way to that address. Follow it within an hour to make the change.",
	"reset-mailed": "If that is the account's verified address, a link is on its way to it.",
	"logged-out":   "You are logged out.",
	"ended":        "Your session had ended, so nothing was done. Log in, and try again.",
	"deleted":      "Your account is deleted.",
	"approved":     "NAME is approved.",
	"declined":     "NAME is declined, and the name is free again.",
}

func noticeOf(query url.Values) string {
	name := query.Get("name")
	if api.CheckUsername(name) != nil {
		name = "The account"
	}
	return strings.Replace(notices[query.Get("done")], "NAME", name, 1)
}

// readForm refuses a form that another site sent, or that is too large.
func (s *Site) readForm(w http.ResponseWriter, r *http.Request) error {
	if s.crossOrigin.Check(r) != nil {
		return api.Errorf(api.CodeForbidden, "that form came from another site, so nothing was done")
	}
	r.Body = http.MaxBytesReader(w, r.Body, api.MaxSmallBodyBytes)
	err := r.ParseForm()
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return api.Errorf(api.CodeTooLarge, "a form may have %d KB at most", api.MaxSmallBodyBytes>>10)
	} else if err != nil {
		return api.Errorf(api.CodeInvalid, "the form could not be read")
	}
	return nil
}

func (s *Site) originOf(r *http.Request) string {
	return cmp.Or(s.config.Origin, s.config.Proxies.OriginOf(r))
}

// limitSignIns counts a step as a sign-in from its address. Package accounts counts logins and signed-in callers by itself.
func (s *Site) limitSignIns(next step) step {
	return func(v *portalRequest) (page, error) {
		if err := s.config.SignIns.Take(s.config.Proxies.AddressOf(v.Request)); err != nil {
			return page{}, err
		}
		return next(v)
	}
}

var errOtherAccount = api.Errorf(api.CodeConflict, "another account has logged in since that page was opened, so nothing was done")

// signedIn sends a stranger to log in. It refuses a form or a link whose field "as" shows that it was made for another account.
func (s *Site) signedIn(next step) step {
	return func(v *portalRequest) (_ page, err error) {
		v.caller, err = s.config.Accounts.Authenticate(v.Context(), v.cookie(sessionCookie), s.config.Proxies.AddressOf(v.Request))
		switch as := v.FormValue("as"); {
		case errors.Is(err, accounts.ErrSignedOut):
			return s.signedOut(v)
		case err != nil:
			return page{}, err
		case as != "" && as != strconv.FormatInt(int64(v.caller.Account), 10):
			return page{}, errOtherAccount
		}
		return next(v)
	}
}

// signedOut leads to the login page, and from there back. A form that itself ended the session is answered as it was then.
func (s *Site) signedOut(v *portalRequest) (page, error) {
	if repeated, err := s.repeatAnswer(v); repeated || err != nil {
		return page{}, err
	}
	switch {
	case v.URL.Path == "/logout":
		return v.redirect("/login?done=logged-out")
	case v.Method == http.MethodPost, v.URL.Path == "/profile/export":
		return v.redirect("/login?done=ended&next=" + areaOf(v.Request))
	}
	return v.redirect("/login?" + url.Values{"next": {v.URL.RequestURI()}}.Encode())
}

// areaOf returns the page from which a request's form or link can be found again.
func areaOf(r *http.Request) string {
	if strings.HasPrefix(r.URL.Path, "/admin/") {
		return "/admin"
	}
	return "/profile"
}

func (v *portalRequest) redirect(path string) (page, error) {
	http.Redirect(v.w, v.Request, path, http.StatusSeeOther)
	return page{}, nil
}

// redirectUnless leads on from a form that has not been refused.
func (v *portalRequest) redirectUnless(refusal error, path string) (page, error) {
	if refusal != nil {
		return page{}, refusal
	}
	return v.redirect(path)
}
