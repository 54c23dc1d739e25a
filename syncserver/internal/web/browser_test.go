package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

func TestThePublicPagesInChromium(t *testing.T) {
	s, b := newBusyServer(t, testenv.SQLite(t)), newTab(t, desktop)
	for path, want := range map[string]string{
		"/":                           "desktop game",
		"/rankings":                   markup,
		"/rankings/xp":                "builder bot",
		"/boards/descent":             longName,
		"/boards/dungeon/daily/today": "after midnight UTC",
		"/pit/1":                      "teams",
		"/players?q=w":                longName,
		"/players/" + longName:        "The Dungeon, daily of 14 Mar 2027",
		"/runs/" + s.descent:          "The draft",
		"/runs/" + s.dungeon:          "Floor by Floor",
		"/runs/" + s.trivia:           "Round 1",
		"/codex":                      "A summon",
		"/codex/marks":                "different marks",
		"/codex/pacts":                "Suits",
		"/codex/bosses":               "A boss of floor 18",
		"/codex/warbands":             "Act III",
		"/picks":                      "by people",
		"/demons":                     "rarities",
		"/demons/marrow-nun":          "76–94",
	} {
		b.Open(testenv.ByName(s.URL) + path)
		for _, width := range []int{phone, desktop} {
			b.resize(width)
			b.want(strings.NewReplacer(s.descent, "descent", s.dungeon, "dungeon", s.trivia, "trivia").Replace(path), want)
		}
	}

	b.resize(phone)
	b.Open(testenv.ByName(s.URL))
	b.follow("Rankings")
	b.unfold("Other boards")
	b.follow("Souls")
	b.resize(desktop)
	b.follow("XP") // there is no menu to unfold
	b.resize(phone)
	b.fill("A player's name", "ada")
	b.submit()
	b.follow("Ada")
	b.follow("2 floors")
	b.reach("Download the replay")
	b.unfold("Won")
	if open := b.read(`document.querySelector("details[open] .unit a").pathname`); !strings.HasPrefix(open, "/demons/") {
		t.Errorf("the floor's first demon leads to %q", open)
	}
}

// The portal is opened under a name on plain HTTP, where the browser sends no
// Sec-Fetch-Site. The other site differs only by its port, so the cookie goes with its form.
func TestThePortalInChromiumByKeyboard(t *testing.T) {
	location := testenv.SQLite(t)
	s, _, mailbox := mailingServer(t, servertest.Options{Activation: api.ActivationEmail, DB: location, SSH: "ssh -p 2222 example.org"})
	newVisitor(t, s).signUp(longName, strings.Repeat("w", 60)+"@example.org", markup+strings.Repeat("W", 400))
	site, b := testenv.ByName(s.URL), newTab(t, phone)

	b.Open(site)
	b.follow("Sign up")
	b.want("sign-up", "at least 8 characters")
	b.fill("Name", longName, "E-mail", "ada@example.org", "Password", apitest.Password)
	b.submit()
	b.want("taken name", "is taken")
	b.fill("Name", "Ada")
	b.submit()
	b.Reload()
	b.want("welcome", "on its way to ada@example.org")
	b.Open(site + mailedPath(mailbox, s))
	b.fill("Password", apitest.Password)
	b.submit()
	b.want("profile", "Your account is active", "ssh -p 2222 Ada@example.org")

	b.fill("Public key", "ssh-ed25519 cut-short")
	b.follow("Add the key")
	b.want("refused key", "not a public key")
	if kept := b.read(`document.querySelector("textarea").value`); kept != "ssh-ed25519 cut-short" {
		t.Errorf("the key's field holds %q", kept)
	}
	b.unfold("Change the password")
	b.fill("Old password", "a guess", "New password", "a new password")
	b.submit()
	b.want("wrong password", "The old password is wrong")
	b.Type(apitest.Password)
	b.submit()
	b.want("changed password", "Your password is changed")

	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><form method="post" action="%s/profile/keys"><input name="key" value="%s" autofocus></form>`, site, newKey("forged"))
	}))
	defer other.Close()
	b.Open(testenv.ByName(other.URL))
	b.submit()
	b.want("forgery", "came from another site")
	b.follow("To your account")
	b.fill("Public key", newKey(markup))
	b.follow("Add the key")
	b.want("added key", markup, "1 of 10")
	b.resize(desktop)
	b.want("added key")
	b.follow("Log out")

	appoint(t, location, "Ada", true)
	b.Open(site + "/admin")
	b.fill("Name", "Ada", "Password", "a new password")
	b.submit()
	b.want("newcomers", markup)
	b.resize(phone)
	b.want("newcomers")
	b.follow("Decline…")
	b.want("decline", "Decline "+longName+"?")
	b.follow("Decline W")
	b.want("declined", longName+" is declined")
}
