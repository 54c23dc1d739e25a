package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// The portal is opened under a name on plain HTTP, where the browser sends no
// Sec-Fetch-Site. The other site differs only by its port, so the cookie goes with its form.
func TestThePortalInChromium(t *testing.T) {
	location := testenv.SQLite(t)
	s, _, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationEmail, DB: location, SSH: "ssh -p 2222 example.org"})
	newVisitor(t, s).signUp(strings.Repeat("W", 24), strings.Repeat("w", 60)+"@example.org", markup+strings.Repeat("W", 400))

	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><form method="post" action="%s/profile/keys"><input name="key" value="%s"></form>
			<script>document.forms[0].submit()</script>`, r.FormValue("portal"), newKey("forged")) // the browser's step fails without it
	}))
	defer other.Close()
	mux := http.NewServeMux()
	mux.Handle("/", s)
	mux.HandleFunc("/test/link", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, mailedPath(mailbox, s), http.StatusSeeOther)
	})
	mux.HandleFunc("/test/appoint", func(http.ResponseWriter, *http.Request) { appoint(t, location, "Ada", true) })

	given := url.Values{"key": {newKey(markup)}, "other": {testenv.ByName(other.URL)}}
	steps := browse(t, mux, "portal.html?"+given.Encode())
	for step, want := range map[string]string{
		"bad name":   "A name has only",
		"sign up":    "on its way to ada@example.org",
		"too soon":   "not active yet",
		"link":       "Give the password",
		"activate":   "ssh -p 2222 Ada@example.org",
		"add a key":  markup,
		"forgery":    "came from another site",
		"afterwards": "1 of 10",
		"remove it":  "0 of 10",
		"log out":    "You are logged out",
		"log in":     "Review newcomers",
		"newcomers":  markup,
		"approve":    "The account is approved",
	} {
		if page := steps[step]; len(page.Faults) > 0 || !strings.Contains(page.Text, want) {
			t.Errorf("%s: want %q, and got %v in:\n%s", step, want, page.Faults, page.Text)
		}
	}
	if stopped, did := steps["stopped"]; did {
		t.Error(stopped.Text)
	}
}
