package web_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"emberdeep/game/descent"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/internal/web"
	"emberdeep/syncserver/servertest"
)

// markup is a name that registration refuses. The pages must not rely on that.
const markup = `<script>alert("x")</script><img src=x>`

const longName = "WWWWWWWWWWWWWWWWWWWWWWWW"

// busyServer has a few players, with a run of each kind.
type busyServer struct {
	*servertest.Server
	descent, dungeon, trivia string // the IDs of runs
}

func packagesFolder(t *testing.T, names ...string) string {
	folder := t.TempDir()
	for _, name := range names {
		must(0, os.WriteFile(filepath.Join(folder, name), []byte("all of "+name), 0o600))
	}
	return folder
}

func newBusyServer(t *testing.T, location string) busyServer {
	s := busyServer{Server: servertest.Start(t, servertest.Options{
		DB: location, Now: servertest.NewClock(time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC)).Now, SSH: "ssh -p 2222 example.org", AllowBots: true,
		Downloads: packagesFolder(t, "emberdeep-0.2.0-linux-amd64.tar.gz", "emberdeep-0.2.0-windows-amd64.zip", "SHA256SUMS"),
	})}
	for i, name := range []string{"Ada", longName} {
		m, c := playtest.NewMachine(t, name), apitest.Register(t, s.URL, name)
		runs := []playtest.Upload{m.Try(m.Header(descent.ID, ""), 0), m.Delve(2 + 3*i), m.Try(m.Header(trivia.ID, ""), 0)}
		c.Accept(runs...)
		enterPit(c, m)
		c.StartDaily(dungeon.ID).Choose(dungeon.Choice{Do: mode.Abandon})
		s.descent, s.dungeon, s.trivia = string(runs[0].ID), string(runs[1].ID), string(runs[2].ID)
	}
	cog := playtest.NewMachine(t, "Cog")
	byBot := cog.Header(descent.ID, "")
	byBot.Bot = "builder"
	apitest.Register(t, s.URL, "Cog").Accept(cog.Try(byBot, 0))
	apitest.Register(t, s.URL, "Idle")

	db := must(store.Open(t.Context(), location))
	marked := store.Additions{Records: []store.StoredRecord{{Body: store.Compress(nil)}}, Ledger: store.Ledger{Ranked: store.Ranked{XP: 123_456_789}}}
	account := must(db.CreateAccount(t.Context(), store.Account{Username: markup}))
	must(0, db.AddRecords(t.Context(), account.ID, store.Lookups{}, func(store.Snapshot) store.Additions { return marked }))
	must(0, db.Close())
	return s
}

// references returns the addresses in a page, and its own anchors.
func references(source string) (addresses []string, anchors []string) {
	for node := range must(html.Parse(strings.NewReader(source))).Descendants() {
		for _, a := range node.Attr {
			switch a.Key {
			case "href", "src":
				addresses = append(addresses, a.Val)
			case "id":
				anchors = append(anchors, a.Val)
			}
		}
	}
	return addresses, anchors
}

func TestEveryLinkAndPictureLeadsSomewhere(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		v := newVisitor(t, newBusyServer(t, location).Server)
		endless := regexp.MustCompile(`daily/2027-03-12|%3Cscript`)
		anchorsOf, queue := map[string][]string{}, []*url.URL{{Path: "/"}}
		for ; len(queue) > 0; queue = queue[1:] {
			to := queue[0]
			path := to.RequestURI()
			if _, seen := anchorsOf[path]; !seen {
				page := v.get(path).want(http.StatusOK, "")
				if anchorsOf[path] = nil; !strings.HasPrefix(page.source, "<!doctype") {
					continue
				}
				addresses, anchors := references(page.source)
				anchorsOf[path] = anchors
				for _, address := range addresses {
					if next := to.ResolveReference(must(url.Parse(address))); next.Host == "" && !endless.MatchString(address) {
						queue = append(queue, next)
					}
				}
			}
			if n := count(anchorsOf[path], to.Fragment); to.Fragment != "" && n != 1 {
				t.Errorf("%s has %d anchors #%s", path, n, to.Fragment)
			}
		}
		for _, path := range []string{"/demons/mythic-babbler", "/picks?by=bots&of=forms&sort=won", "/codex/depths", "/players/Cog", "/pit/2", "/downloads/SHA256SUMS", "/terms"} {
			if _, seen := anchorsOf[path]; !seen {
				t.Errorf("no link leads to %s", path)
			}
		}
	})
}

func count(all []string, one string) (n int) {
	for _, other := range all {
		if other == one {
			n++
		}
	}
	return n
}

func TestAPagePastTheEndLeadsToTheFirst(t *testing.T) {
	v := newVisitor(t, servertest.Start(t, servertest.Options{}))
	for _, list := range []string{"/rankings/xp?", "/boards/descent?depth=1&", "/pit/1?", "/players?q=a&"} {
		v.get(list+"page=9").want(200, "ends before page 9").want(200, `href="`+list[:len(list)-1]+`">Go to its first`).lacks("No one").lacks("Nobody")
	}
}

func TestOtherAddressesAnswerAsTheyShould(t *testing.T) {
	v := newVisitor(t, servertest.Start(t, servertest.Options{}))
	for path, want := range map[string]int{
		"/rank": 200, "/boards/dungeon/daily/2020-01-01": 200, "/boards/dungeon?rules=1": 200, "/picks": 200, "/codex/marks": 200, "/rankings?page=9": 200,
		"/players": 200, "/players?q=%00%25" + url.QueryEscape(markup): 200,
		"/rankings/" + url.PathEscape(markup): 400, "/boards/dungeon?depth=x": 400, "/rankings?page=0": 400, "/players?page=99999999999999999999": 400, "/picks?of=hats": 400,
		"/boards/chess": 404, "/boards/dungeon?rules=99": 404, "/demons/imp": 404, "/static/none": 404, "/none": 404, "/codex/hats": 404,
		"/pit/0": 404, "/pit/4": 404, "/pit/x": 404, "/pit?season=1999-01": 404, "/pit?season=x": 404,
		"/players/Nobody": 404, "/players/%00": 404, "/runs/x": 404, "/runs/x/replay": 404, "/downloads/SHA256SUMS": 404,
	} {
		if got := v.get(path); got.status != want || strings.Contains(got.source, "<script") {
			t.Errorf("%s: %d, want %d and no markup from the address", path, got.status, want)
		}
	}
}

func TestTheHomePageOffersPackagesOrALinkOrTheWayToBuild(t *testing.T) {
	visit := func(downloads string) visitor {
		return newVisitor(t, servertest.Start(t, servertest.Options{Downloads: downloads}))
	}
	visit("").get("/").want(200, "./run")
	visit("https://example.org/get?a=b").get("/").want(200, `href="https://example.org/get?a=b"`).lacks("./run")

	const newest = "emberdeep-0.10.0-linux-amd64.tar.gz"
	folder := packagesFolder(t, newest, "emberdeep-0.9.0-linux-amd64.tar.gz", "syncserver-0.10.0-linux-amd64.tar.gz", "emberdeep-server.db")
	v := visit(folder)
	v.get("/").want(200, "/downloads/"+newest).lacks("0.9.0", "syncserver", "Download for Windows", "SHA256SUMS")
	v.get("/downloads/"+newest).want(200, "all of "+newest)
	v.get("/downloads/emberdeep-server.db").want(404, "no such page")
	must(0, os.WriteFile(filepath.Join(folder, "emberdeep-0.10.0-windows-amd64.zip"), nil, 0o600))
	v.get("/").want(200, "Download for Windows")
	must(0, os.WriteFile(filepath.Join(folder, "emberdeep-0.10.0-linux-amd64.deb"), []byte("a package"), 0o600))
	v.get("/").want(200, "Download for Debian or Ubuntu").want(200, "Open it to install").want(200, "/downloads/"+newest).lacks("Fedora")
	v.get("/downloads/emberdeep-0.10.0-linux-amd64.deb").want(200, "a package")

	for flag, why := range map[string]string{t.TempDir(): "has no package", filepath.Join(folder, "none"): "cannot be read", "ftp://example.org": "https://"} {
		if _, err := web.ParseDownloads(flag); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%s: got %v, want %q", flag, err, why)
		}
	}
}
