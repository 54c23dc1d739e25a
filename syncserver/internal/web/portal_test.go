package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/servertest"
)

func TestAnOpenAccountFromSignUpToDeletion(t *testing.T) {
	s := servertest.Start(t, servertest.Options{SSH: "ssh -p 2222 NAME@example.org"})
	ada, elsewhere, key := newVisitor(t, s), newVisitor(t, s), newKey(markup)
	suggested := ada.get("/signup").field("suggested")
	ada.post("/signup", "username", "Ada", "email", "ada@example.org", "note", "Hello.", "suggested", suggested).want(200, suggested)
	ada.get("/profile").want(200, "ssh -p 2222 Ada@example.org")
	ada.post("/profile/keys", "key", key).want(200, markup).want(200, "1 of 10")

	// An address that nobody has proved is not the account's, so no provider's sign-in can join by it.
	export := exportOf(ada)
	if export.Account.Email != "" || export.Application != (api.Application{Email: "ada@example.org", Note: "Hello."}) ||
		len(export.SSHKeys) != 1 || export.SSHKeys[0].Key+" "+export.SSHKeys[0].Comment != key {
		t.Errorf("the export is %+v", export)
	}

	elsewhere.post("/login", "username", "ada", "password", suggested).want(200, "SSH Keys")
	ada.post("/profile/password", "old", "a guess", "new", apitest.Password).want(401, "The old password is wrong")
	ada.post("/profile/password", "old", suggested, "new", apitest.Password).want(200, "is changed")
	elsewhere.get("/profile").want(200, "Log In")

	address := must(url.Parse(s.URL))
	elsewhere.client.Jar.SetCookies(address, ada.client.Jar.Cookies(address))
	ada.post("/logout").want(200, "logged out")
	elsewhere.get("/profile/export").want(200, "Log In")

	ada.logIn("Ada")
	ada.post("/profile/delete", "username", "Bob", "password", apitest.Password).want(400, "give its name")
	ada.post("/profile/delete", "username", "Ada", "password", apitest.Password).want(200, "is deleted")
	elsewhere.signUp("Bob", "", "").want(200, "is ready")
	fingerprint := elsewhere.post("/profile/keys", "key", key).want(200, "1 of 10").field("fingerprint")
	elsewhere.post("/profile/keys/remove", "fingerprint", fingerprint).want(200, "0 of 10")
}

func TestABadSignUpSaysWhy(t *testing.T) {
	v := newVisitor(t, servertest.Start(t, servertest.Options{Activation: api.ActivationAdmin}))
	for form, why := range map[[3]string]string{
		{markup, "a@example.org", "Hi"}:                      "A name has only",
		{"Ada", "", "Hi"}:                                    "needs your e-mail",
		{"Ada", markup, "Hi"}:                                "looks like",
		{"Ada", "a@example.org\r\nBcc: b@example.org", "Hi"}: "looks like",
		{"Ada", "a@example.org,b@example.org", "Hi"}:         "looks like",
		{"Ada", "a@example.org", " \r\n"}:                    "short note",
		{"Ada", "a@example.org", strings.Repeat("é", 501)}:   "500 characters",
	} {
		v.signUp(form[0], form[1], form[2]).want(400, why)
	}
	v.signUp("Ada", "a@example.org", strings.Repeat("x", 1<<16)).want(413, "64 KB")
	v.signUp("Ada", "a@example.org", strings.Repeat("é", 500)).want(200, "Welcome")
	v.post("/signup", "username", "Ada", "email", "a@example.org", "note", strings.Repeat("é", 500), "password", "someone else's").want(409, "is taken")

	closed := newVisitor(t, servertest.Start(t, servertest.Options{Closed: true}))
	closed.signUp("Ada", "", "").want(403, "no new accounts")
}

func TestNoFormIsTakenFromAnotherSite(t *testing.T) {
	s := servertest.Start(t, servertest.Options{})
	v := newVisitor(t, s)
	v.signUp("Ada", "", "")
	for _, header := range [][2]string{{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}, {"Origin", "https://example.org"}, {"Origin", "null"}} {
		forged := v
		forged.headers = http.Header{header[0]: {header[1]}}
		for _, path := range []string{
			"/signup", "/activate/x", "/login", "/logout", "/profile/keys", "/profile/keys/remove",
			"/profile/password", "/profile/email", "/profile/email/confirm", "/profile/delete", "/admin/approve", "/admin/decline",
		} {
			forged.post(path, "username", "Ada", "password", apitest.Password, "key", newKey("")).want(403, "another site")
		}
	}
	v.get("/profile").want(200, "0 of 10")
}

func TestTheFormsShareTheirAllowanceWithTheAPI(t *testing.T) {
	s := servertest.Start(t, servertest.Options{Limits: limits.Standard(1), Now: servertest.NewClock(time.Now()).Now})
	v := newVisitor(t, s)
	for range 50 {
		v.signUp("!", "", "").want(400, "A name has only")
	}
	v.signUp("Ada", "", "").want(429, "Too many sign-ups")
	for i := range 200 - 51 {
		v.logIn(fmt.Sprint("Nobody", i)).want(401, "is wrong")
	}
	v.logIn("Ada").want(429, "Too many sign-ins")
	wantLogin(t, s, "Ada", api.CodeRateLimited)
}

func TestAGuesserAtTheOwnersAddressDoesNotLockOutTheirBrowser(t *testing.T) {
	policy := limits.Standard(1)
	s := servertest.Start(t, servertest.Options{Limits: policy, Now: servertest.NewClock(time.Now()).Now})
	ada, stranger := newVisitor(t, s), newVisitor(t, s)
	stranger.signUp("Bob", "", "") // so it has a device's cookie, though not of her account
	ada.signUp("Ada", "", "")
	ada.post("/logout")
	for range policy.SignIns.Burst {
		stranger.post("/login", "username", "Ada", "password", "a guess")
	}
	stranger.logIn("Ada").want(http.StatusTooManyRequests, "oo many")

	ada.logIn("Ada").want(http.StatusOK, "SSH")
	ada.post("/profile/password", "old", apitest.Password, "new", "a new password").want(http.StatusOK, "password is changed")
	ada.post("/logout")
	ada.post("/login", "username", "Ada", "password", "a new password").want(http.StatusOK, "SSH")
}
