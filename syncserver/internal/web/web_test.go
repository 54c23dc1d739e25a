package web_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// markup is a name that registration refuses. The pages must not rely on that.
const markup = `<script>alert("x")</script><img src=x>`

func busyServer(t *testing.T) *servertest.Server {
	location, clock := testenv.SQLite(t), servertest.NewClock(time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC))
	s := servertest.Start(t, servertest.Options{DB: location, Now: clock.Now, SSH: "ssh -p 2222 example.org"})
	for i, name := range []string{"Ada", strings.Repeat("W", 24)} {
		m := playtest.NewMachine(t, name)
		c := apitest.Register(t, s.URL, name)
		c.Accept(m.Delve(2 + i))
		c.StartDaily(dungeon.ID).Choose(dungeon.Choice{Do: mode.Abandon})
	}
	db, err := store.Open(t.Context(), location)
	if err == nil {
		_, err = db.CreateAccount(t.Context(), store.Account{Username: markup})
	}
	if err != nil || db.Close() != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryPageAnswers(t *testing.T) {
	s := busyServer(t)
	statuses := map[string]int{
		"/": 200, "/rankings/souls": 200, "/boards/dungeon/daily/2020-01-01": 200, "/privacy": 200, "/terms": 200, "/healthz": 200, "/rank": 301,
		"/rankings/name": 400, "/boards/chess": 404, "/boards/dungeon?rules=1": 200, "/boards/dungeon?rules=99": 404, "/boards/dungeon?depth=x": 400,
		"/demons/imp": 404, "/static/none": 404, "/none": 404,
	}
	for _, kind := range demon.Kinds() {
		slug := strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(kind.String(), " ", "-")), "common-")
		statuses["/demons/"+slug], statuses["/static/"+slug+".svg"] = 200, 200
	}
	for path, want := range statuses {
		reply := httptest.NewRecorder()
		if s.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil)); reply.Code != want || strings.Contains(reply.Body.String(), markup) {
			t.Errorf("%s: %d, want %d and no markup from a player", path, reply.Code, want)
		}
	}
}

type seenPage struct {
	Title, Text string
	Faults      []string
}

// framable lets the crawler put a page in a frame, and leaves the rest of its policy in force.
type framable struct{ http.ResponseWriter }

func (w framable) WriteHeader(status int) {
	const header = "Content-Security-Policy"
	w.Header().Set(header, strings.Replace(w.Header().Get(header), "frame-ancestors 'none'", "", 1))
	w.ResponseWriter.WriteHeader(status)
}

// browse has headless Chromium run a page of testdata on a site.
func browse(t *testing.T, site http.Handler, driver string) (pages map[string]seenPage) {
	mux, reported := http.NewServeMux(), make(chan error, 1)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { site.ServeHTTP(framable{w}, r) })
	mux.Handle("/testdata/", http.FileServer(http.Dir(".")))
	mux.HandleFunc("/report", func(_ http.ResponseWriter, r *http.Request) { reported <- json.NewDecoder(r.Body).Decode(&pages) })
	listening := httptest.NewServer(mux)
	defer listening.Close()

	browser := testenv.Chromium(t, testenv.ByName(listening.URL)+"/testdata/"+driver)
	var output strings.Builder
	browser.Stderr = &output
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	exited := make(chan struct{})
	go func() {
		_ = browser.Wait() // its state is read below
		close(exited)
	}()

	var err error
	select {
	case <-exited:
		t.Fatalf("Chromium ended early: %v\n%s", browser.ProcessState, &output)
	case err = <-reported:
	case <-time.After(5 * time.Minute):
		err = errors.New("the browser never finished")
	}
	_ = browser.Process.Kill() // unless it has ended by itself
	<-exited
	if err != nil {
		t.Fatalf("%v\n%s", err, &output)
	}
	return pages
}

func TestPagesInChromium(t *testing.T) {
	pages := browse(t, busyServer(t), "crawl.html")
	for path, page := range pages {
		if len(page.Faults) > 0 || strings.HasPrefix(page.Title, "A Dead End") != strings.Contains(path, "<") {
			t.Errorf("%s, %q: %v", path, page.Title, page.Faults)
		}
	}
	for path, want := range map[string]string{
		"/":                           "ssh -p 2222 example.org",
		"/rankings/souls":             markup,
		"/rankings/<img src=x>":       "<img src=x>",
		"/boards/dungeon":             "2\tAda\t2\tExtracted\tReplay",
		"/boards/dungeon/daily/today": "After midnight UTC",
		"/demons/marrow-nun":          "76–94",
		"/demons/mythic-babbler":      "Mythic chaos",
		"/privacy":                    "delete the account",
		"/terms":                      "Upload only your own runs",
	} {
		if !strings.Contains(pages[path].Text, want) {
			t.Errorf("%s lacks the text %q:\n%s", path, want, pages[path].Text)
		}
	}
}
