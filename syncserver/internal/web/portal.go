package web

import (
	"cmp"
	"errors"
	"net/http"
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
	for pattern, answer := range map[string]step{
		"GET /signup":           s.signUpForm,
		"POST /signup":          s.limitSignIns(s.signUp),
		"GET /activate/{link}":  s.activationForm,
		"POST /activate/{link}": s.limitSignIns(s.activate),
		"GET /login":            s.logInForm,
		"POST /login":           s.logIn,
		"POST /logout":          s.signedIn(s.logOut),

		"GET /reset":                s.forgottenForm,
		"POST /reset":               s.limitSignIns(s.mailReset),
		"GET /reset/{name}/{link}":  s.resetForm,
		"POST /reset/{name}/{link}": s.limitSignIns(s.reset),

		"GET /profile":              s.signedIn(s.profile),
		"GET /profile/export":       s.signedIn(exportThrough(mux)),
		"POST /profile/keys":        s.signedIn(s.addKey),
		"POST /profile/keys/remove": s.signedIn(s.removeKey),
		"POST /profile/password":    s.signedIn(s.changePassword),
		"POST /profile/delete":      s.signedIn(s.deleteAccount),

		"GET /admin":          s.signedIn(s.newcomers),
		"POST /admin/approve": s.signedIn(s.decide(s.config.Accounts.Approve, "approved")),
		"POST /admin/decline": s.signedIn(s.decide(s.config.Accounts.Decline, "declined")),
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.servePortal(w, r, answer) })
	}
}

func (s *Site) servePortal(w http.ResponseWriter, r *http.Request, answer step) {
	w.Header().Set("Cache-Control", "no-store")
	// Under no-referrer a form's Origin is "null", and on plain HTTP that is all there is to judge it by.
	w.Header().Set("Referrer-Policy", "same-origin")

	var p page
	err := s.readForm(w, r)
	if err == nil {
		p, err = answer(&portalRequest{Request: r, w: w, secure: strings.HasPrefix(s.originOf(r), "https:")})
	}
	p.Section = "account"
	switch {
	case err != nil && p.template != "": // a form again, with what was wrong
		refusal := middleware.Refusal(w, r, s.config.Log, err)
		p.Problem = refusal.Message
		s.show(w, r, refusal.Code.Status(), p)
	case err != nil:
		s.ShowError(w, r, err)
	case p.template != "":
		p.Notice = notices[r.URL.Query().Get("done")]
		s.show(w, r, http.StatusOK, p)
	}
}

// notices are what a page says after a form has led to it.
var notices = map[string]string{
	"activated":    "Your account is active.",
	"key-added":    "The key is added.",
	"key-removed":  "The key is removed.",
	"password":     "Your password is changed, and every other session has ended.",
	"reset-mailed": "If that is the account's verified address, a link is on its way to it.",
	"logged-out":   "You are logged out.",
	"deleted":      "Your account is deleted.",
	"approved":     "The account is approved.",
	"declined":     "The account is declined, and its name is free again.",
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

// signedIn sends a stranger to log in.
func (s *Site) signedIn(next step) step {
	return func(v *portalRequest) (_ page, err error) {
		v.caller, err = s.config.Accounts.Authenticate(v.Context(), v.cookie(sessionCookie), s.config.Proxies.AddressOf(v.Request))
		if errors.Is(err, accounts.ErrSignedOut) {
			return v.redirect("/login")
		} else if err != nil {
			return page{}, err
		}
		return next(v)
	}
}

func (v *portalRequest) redirect(path string) (page, error) {
	http.Redirect(v.w, v.Request, path, http.StatusSeeOther)
	return page{}, nil
}

// formAgain returns a form's page with the reason for which it was refused.
func (v *portalRequest) formAgain(form step, refusal error) (page, error) {
	p, err := form(v)
	if err != nil {
		return page{}, err
	}
	return p, refusal
}
