package app_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"emberdeep/app/online"
	"emberdeep/syncserver/servertest"
)

// serverAddress is never dialled. A save remembers its server, so that needs a name which outlasts a test.
const serverAddress = "https://server.test"

func fixtureServer(t *testing.T, database string) *servertest.Server {
	return serverOn(t, database, servertest.NewClock(fixtureDay))
}

func serverOn(t *testing.T, database string, clock *servertest.Clock) *servertest.Server {
	return servertest.Start(t, servertest.Options{DB: database, AllowBots: true, Now: clock.Now, SSH: "ssh NAME@server.test"})
}

// inProcess hands every request to a server.
type inProcess struct{ http.Handler }

func (server inProcess) RoundTrip(r *http.Request) (*http.Response, error) {
	reply := httptest.NewRecorder()
	if r = r.Clone(r.Context()); r.Body == nil {
		r.Body = http.NoBody
	}
	server.ServeHTTP(reply, r)
	return reply.Result(), nil
}

// connectedMachine meets the same runs every time, and keeps its token in its folder.
func connectedMachine(t *testing.T, dir string, server *servertest.Server) *machine {
	keyring.MockInitWithError(errors.New("no keyring"))
	drawn := 0
	m := &machine{t: t, dir: dir, clock: fixtureDay, transport: inProcess{server}}
	m.nonce = func() string { drawn++; return fmt.Sprint(t.Name(), drawn) }
	m.open()
	t.Cleanup(func() { must(t, m.Close()) })
	return m
}

// loop does work at once, and calls back when it is settled.
type loop struct{ waiting []func() }

func (l *loop) Go(work func() func())       { l.Post(work()) }
func (l *loop) Post(callback func())        { l.waiting = append(l.waiting, callback) }
func (l *loop) After(time.Duration, func()) {}

func (l *loop) settle() {
	for len(l.waiting) > 0 {
		next := l.waiting[0]
		l.waiting = l.waiting[1:]
		next()
	}
}

func (m *machine) attach() *online.Client {
	defer m.settle()
	return m.GoOnline(&m.loop)
}

func (m *machine) logIn(online *online.Client, login online.Login) {
	done := func(err error) { must(m.t, err) }
	online.Connect(serverAddress, done)
	m.settle()
	online.LogIn(login, done)
	m.settle()
	must(m.t, online.Status().Fault)
}

func TestTheBoardsNeedNoKeyring(t *testing.T) {
	m := connectedMachine(t, t.TempDir(), fixtureServer(t, ""))
	m.logIn(m.attach(), online.Login{Username: "ada", Password: fixtureLogin.Password, Register: true})
	must(t, os.Remove(filepath.Join(m.dir, "token"))) // so it is sought in the keyring, which does not open
	m.reopen()
	online := m.attach()
	mustMention(t, online.Status().Fault, "keyring")
	want(t, "boards", len(m.fetchBoards(online)), len(fixtureBoards))
}
