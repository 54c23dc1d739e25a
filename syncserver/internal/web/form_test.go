package web_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// doubleClick sends a form twice, as a browser does: it drops the first request and never sees that one's cookies.
// The first goes to another instance. If together, they race; otherwise the first is over before the second.
func (v visitor) doubleClick(other http.Handler, together bool, path string, fields ...string) reply {
	fields = append(fields, "once", rand.Text())
	ctx, drop := context.WithCancel(v.t.Context())
	defer drop()
	first := httptest.NewRequestWithContext(ctx, http.MethodPost, v.url+path, strings.NewReader(encode(fields)))
	first.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	for _, cookie := range v.client.Jar.Cookies(first.URL) {
		first.AddCookie(cookie)
	}
	var sending sync.WaitGroup
	defer sending.Wait()
	if sending.Go(func() { other.ServeHTTP(httptest.NewRecorder(), first) }); together {
		time.AfterFunc(2*time.Millisecond, drop)
	} else {
		sending.Wait()
	}
	return v.post(path, fields...)
}

func TestADoubleClickOnAnyFormActsOnce(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s, _, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationEmail, DB: location})
		other := s.Twin()
		for i, together := range []bool{false, true} {
			name, v := fmt.Sprint("Ada", i), newVisitor(t, s)
			twice := func(want, path string, fields ...string) reply {
				t.Helper()
				return v.doubleClick(other, together, path, fields...).want(200, want)
			}
			mails := len(mailbox.Messages("ada@example.org"))
			twice("on its way", "/signup", "username", name, "email", "ada@example.org", "password", apitest.Password)
			twice("Your account is active", mailedPath(mailbox, s), "password", apitest.Password)
			twice("1 of 10", "/profile/keys", "key", newKey("")).want(200, "The key is added")
			twice("is changed", "/profile/password", "old", apitest.Password, "new", "a new password")
			twice("logged out", "/logout")
			twice("on its way", "/reset", "username", name, "email", "ada@example.org")
			twice("is changed", mailedPath(mailbox, s), "password", apitest.Password)
			if got := len(mailbox.Messages("ada@example.org")) - mails; got != 2 {
				t.Errorf("%d mails came, want one for each link", got)
			}

			appoint(t, location, name, true)
			for action, want := range map[string]string{"approve": " is approved", "decline": " is declined"} {
				newVisitor(t, s).signUp(fmt.Sprint(action, i), "bob@example.org", "")
				twice(fmt.Sprint(action, i, want), "/admin/"+action, "account", v.get("/admin").field("account"))
			}
			v.doubleClick(other, together, "/profile/delete", "username", name, "password", "a guess").want(401, "The password is wrong")
			twice("is deleted", "/profile/delete", "username", name, "password", apitest.Password)
		}
	})
}

func TestARefusedFormKeepsWhatWasTypedAndItsAddressLeadsBack(t *testing.T) {
	s := servertest.Start(t, servertest.Options{})
	v := newVisitor(t, s)
	v.signUp("Ada", "", "")
	for _, f := range []struct {
		path, why string
		kept      []string // the fields, with their values
		wrong     string   // the field of a wrong password
	}{
		{"/signup", "is taken", []string{"username", "ada", "email", "a@example.org", "note", "A note.", "password", "my own password"}, ""},
		{"/login", "is wrong", []string{"username", "Somebody", "next", "/admin"}, "password"},
		{"/profile/keys", "not a public key", []string{"key", "ssh-ed25519 cut-short"}, ""},
		{"/profile/password", "A password has", []string{"old", apitest.Password, "new", "tiny"}, ""},
		{"/profile/password", "is wrong", []string{"new", "a new password"}, "old"},
		{"/profile/email", "looks like", []string{"email", "nowhere", "password", apitest.Password}, ""},
		{"/profile/delete", "give its name", []string{"username", "Adam", "password", apitest.Password}, ""},
	} {
		page := v.post(f.path, append(f.kept, f.wrong, "a wrong guess")...).lacks("a wrong guess")
		before, form, _ := strings.Cut(page.source, `action="`+f.path+`"`)
		form, _, _ = strings.Cut(form, "</form>")
		for i := 1; i < len(f.kept); i += 2 {
			if !strings.Contains(form, f.kept[i]) || !strings.Contains(form, f.why) {
				t.Errorf("%s lacks %q or %q:\n%s", f.path, f.kept[i], f.why, form)
			}
		}
		if strings.LastIndex(before, "<details>") > strings.LastIndex(before, "</details>") {
			t.Errorf("%s has folded shut", f.path)
		}
		v.get(f.path).want(200, `action="`+f.path+`"`)
	}
	v.post("/profile/keys", "key", "-----BEGIN OPENSSH PRIVATE KEY-----\nsecret-part").want(400, "private key").lacks("secret-part")
	for _, path := range []string{"/logout", "/profile/keys/remove", "/profile/email/confirm"} {
		v.get(path).want(200, "SSH Keys")
	}
}

func TestATabLeftOpenDoesNothingToWhoeverLoggedInSince(t *testing.T) {
	location := testenv.SQLite(t)
	v := newVisitor(t, servertest.Start(t, servertest.Options{DB: location}))
	v.signUp("Ada", "", "")
	adas := v.get("/profile").field("as")
	v.signUp("Bob", "", "")
	appoint(t, location, "Bob", true)
	for _, path := range []string{
		"/logout", "/profile/keys", "/profile/keys/remove", "/profile/password", "/profile/email", "/profile/email/confirm",
		"/profile/delete", "/admin/approve", "/admin/decline",
	} {
		v.post(path, "as", adas, "key", newKey("Ada's"), "username", "Bob", "password", apitest.Password).want(409, "Another account has logged in").lacks("Ada's")
	}
	v.get("/profile/export?as="+adas).want(409, "Another account")
	bobs := v.get("/profile").want(200, "0 of 10").field("as")
	v.post("/profile/keys", "as", bobs, "key", newKey("")).want(200, "1 of 10")
}

func TestALoginLeadsBackOnlyToThePortal(t *testing.T) {
	location := testenv.SQLite(t)
	s := servertest.Start(t, servertest.Options{DB: location})
	apitest.Register(t, s.URL, "Ada")
	appoint(t, location, "Ada", true)
	v := newVisitor(t, s)
	v.post("/profile/keys", "key", newKey("")).want(200, "Your session had ended")
	if page := v.get("/profile/export").want(200, "Your session had ended"); page.header.Get("Content-Disposition") != "" || page.field("next") != "/profile" {
		t.Errorf("the export's login page has %v, and leads to %s", page.header, page.field("next"))
	}
	v.post("/login", "username", "Ada", "password", apitest.Password, "next", v.get("/admin").field("next")).want(200, "Lately Arrived")
	v.get("/profile").lacks(" download")
	for _, next := range []string{"//example.invalid", "https://example.invalid/profile", `/\example.invalid`, "/profile/../logout", "%"} {
		if got := v.get("/login?next=" + url.QueryEscape(next)).field("next"); got != "/profile" {
			t.Errorf("%q leads to %q", next, got)
		}
	}
}

func TestTheWelcomePageCanBeReloadedAndItsPasswordIsNotStored(t *testing.T) {
	location, clock := testenv.SQLite(t), servertest.NewClock(time.Now())
	s := servertest.Start(t, servertest.Options{DB: location, Now: clock.Now})
	ada, bob := newVisitor(t, s), newVisitor(t, s)
	password := ada.get("/signup").field("suggested")
	ada.post("/signup", "username", "Ada", "suggested", password, "once", rand.Text()).want(200, password)
	bob.get("/welcome").want(200, "Log In")
	bob.signUp("Bob", "", "").want(200, "Welcome, Bob").lacks(apitest.Password)
	bob.post("/logout")
	bob.get("/welcome").want(200, "Log In")

	session := ada.client.Jar.Cookies(must(url.Parse(s.URL)))[0].Value
	for _, file := range must(filepath.Glob(location + "*")) {
		if stored := string(must(os.ReadFile(file))); strings.Contains(stored, password) || strings.Contains(stored, session) {
			t.Errorf("%s has the password or the session", file)
		}
	}
	clock.Advance(14 * time.Minute)
	ada.get("/welcome").want(200, password)
	clock.Advance(time.Minute)
	ada.get("/welcome").want(200, "SSH Keys").lacks(password)
}
