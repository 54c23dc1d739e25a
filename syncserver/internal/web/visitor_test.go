package web_test

import (
	"crypto/ed25519"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// must returns a value that came with no error. An error fails the test, by a panic that shows where.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// visitor is a browser with its own cookies, that sends forms and follows redirects.
type visitor struct {
	t       *testing.T
	url     string
	client  *http.Client
	headers http.Header
}

func newVisitor(t *testing.T, s *servertest.Server) visitor {
	return visitor{t, s.URL, &http.Client{Jar: must(cookiejar.New(nil))}, http.Header{}}
}

// reply is the page that a visitor ended at.
type reply struct {
	t      *testing.T
	status int
	source string
	header http.Header
}

func (v visitor) get(path string) reply { return v.send(http.MethodGet, path, "") }

// post takes a form's names and values in turn.
func (v visitor) post(path string, fields ...string) reply {
	return v.send(http.MethodPost, path, encode(fields))
}

func encode(fields []string) string {
	form := url.Values{}
	for field := range slices.Chunk(fields, 2) {
		form.Set(field[0], field[1])
	}
	return form.Encode()
}

func (v visitor) send(method, path, body string) reply {
	request := must(http.NewRequest(method, v.url+path, strings.NewReader(body)))
	request.Header = v.headers.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := v.client.Do(request)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // It is only read.
	return reply{v.t, response.StatusCode, string(must(io.ReadAll(response.Body))), response.Header}
}

func (v visitor) signUp(name, email, note string) reply {
	return v.post("/signup", "username", name, "email", email, "note", note, "password", apitest.Password)
}

func (v visitor) logIn(name string) reply {
	return v.post("/login", "username", name, "password", apitest.Password)
}

func (r reply) want(status int, text string) reply {
	r.t.Helper()
	if r.status != status || !strings.Contains(html.UnescapeString(r.source), text) || strings.Contains(r.source, markup) {
		_, main, _ := strings.Cut(r.source, "<main")
		r.t.Errorf("got %d, want %d with %q and no markup from a player:\n%.3000s", r.status, status, text, main)
	}
	return r
}

func (r reply) lacks(texts ...string) reply {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(html.UnescapeString(r.source), text) {
			r.t.Errorf("the page has %q:\n%.3000s", text, r.source)
		}
	}
	return r
}

// field returns the value of the page's first field of a name.
func (r reply) field(name string) string {
	r.t.Helper()
	match := regexp.MustCompile(`name="` + name + `" value="([^"]*)"`).FindStringSubmatch(r.source)
	if match == nil {
		r.t.Fatalf("there is no field %s in:\n%s", name, r.source)
	}
	return html.UnescapeString(match[1])
}

// mailedPath returns the path of the link in the newest message to ada@example.org, or "".
func mailedPath(mailbox *testenv.Mailbox, s *servertest.Server) string {
	for _, message := range mailbox.Messages("ada@example.org") {
		return strings.TrimPrefix(regexp.MustCompile(regexp.QuoteMeta(s.URL)+`/(activate|reset)/\S+`).FindString(message.Text), s.URL)
	}
	return ""
}

// appoint does what the admin command does.
func appoint(t *testing.T, location, name string, is bool) {
	db := must(store.Open(t.Context(), location))
	must(accounts.Operator{Store: db, Now: time.Now}.Appoint(t.Context(), name, is))
	must(0, db.Close())
}

// wantLogin checks what the game is told when it logs in.
func wantLogin(t *testing.T, s *servertest.Server, name string, code api.Code) {
	t.Helper()
	apitest.Client{T: t, URL: s.URL}.Expect(code, api.RouteLogin, api.Credentials{Username: name, Password: apitest.Password})
}

func newKey(comment string) string {
	public, _, err := ed25519.GenerateKey(nil)
	return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(must(ssh.NewPublicKey(must(public, err)))))) + " " + comment
}
