// Package servertest runs the real sync server inside a test, on loopback, with
// a clock that the test sets and a database that it can wipe or restore.
//
// It serves this module's own tests, and may change with any release. It is not
// under internal only because the game's tests, outside syncserver, import it.
package servertest

import (
	"bytes"
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"emberdeep/game/dice"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/mail"
	"emberdeep/syncserver/internal/server"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/web"
)

// Options are a test server's settings. The zero value is a server as it ships,
// but with cheap password hashes and no rate limits.
type Options struct {
	// Now is the server's clock. By default it is the real one. [Clock.Now] fits.
	Now       func() time.Time
	AllowBots bool
	Closed    bool          // no new accounts
	Limits    limits.Policy // by the server's clock
	SSH       string        // the command that the server advertises
	// Provider, if set, stands in for both Google and Discord.
	Provider *Provider
	// DB is a SQLite file or a postgres:// address. By default it is a new file.
	DB         string
	ReplayTime time.Duration // by default, the protocol's
	// DailySecret makes the ranked dailies the same every time. By default they are random.
	DailySecret dice.Secret

	Activation api.Activation // by default, open
	SMTP       string         // the address of a mail relay
	Downloads  string         // as the flag
	Proxied    bool           // believe the X-Forwarded headers that come from loopback
}

// Server is a running server. It stops when the test ends.
type Server struct {
	// URL is its base address, which outlasts a wipe or a restore.
	URL string

	t      testing.TB
	config server.Config
	log    lockedBuffer

	mu       sync.RWMutex // held for reading by each request
	location string
	running  *server.Server
}

// Start starts a server.
func Start(t testing.TB, o Options) *Server {
	t.Helper()
	s := &Server{t: t}
	s.config = server.Config{
		Now: o.Now, Log: slog.New(slog.NewJSONHandler(&s.log, nil)),
		AllowBots: o.AllowBots, Closed: o.Closed, Limits: o.Limits, SSH: o.SSH, ReplayTime: o.ReplayTime, DailySecret: o.DailySecret, Activation: o.Activation,
		PasswordCost: accounts.HashCost{MemoryKiB: 8, Passes: 1},
	}
	if o.Now == nil {
		s.config.Now = time.Now
	}
	downloads, err := web.ParseDownloads(o.Downloads)
	s.must(err)
	s.config.Downloads = downloads
	if o.Proxied {
		s.config.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	}
	if o.Provider != nil {
		s.config.Providers = o.Provider.asProviders()
	}
	listening := httptest.NewUnstartedServer(s)
	s.URL = "http://" + listening.Listener.Addr().String()
	if o.SMTP != "" {
		sender, err := mail.New(mail.Config{Relay: o.SMTP, From: "Emberdeep <ember@example.org>"})
		s.must(err)
		s.config.Mail, s.config.Origin = sender, s.URL
	}
	s.open(cmp.Or(o.DB, s.newFile()))
	listening.Start()
	t.Cleanup(func() {
		listening.Close()
		s.must(s.running.Store.Close())
	})
	return s
}

// ServeHTTP answers a request without the network, for a test that brings its own.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	s.running.ServeHTTP(w, r)
}

// Twin returns another instance with the same settings and database, which has no address of its own.
func (s *Server) Twin() http.Handler {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return server.New(s.running.Store, s.config)
}

// Wipe restarts the server on an empty SQLite database.
func (s *Server) Wipe() { s.open(s.newFile()) }

// Backup is a copy of a server's SQLite database.
type Backup struct{ content []byte }

// Backup copies the database as the backup command does.
func (s *Server) Backup() Backup {
	s.mu.RLock()
	defer s.mu.RUnlock()
	file := s.newFile()
	s.must(store.BackUp(context.Background(), s.location, file))
	content, err := os.ReadFile(file)
	s.must(err)
	return Backup{content}
}

// Restore restarts the server on a copy of a backup.
func (s *Server) Restore(backup Backup) {
	file := s.newFile()
	s.must(os.WriteFile(file, backup.content, 0o600))
	s.open(file)
}

// Log returns all that the server has logged.
func (s *Server) Log() string {
	s.log.mu.Lock()
	defer s.log.mu.Unlock()
	return s.log.text.String()
}

func (s *Server) newFile() string { return filepath.Join(s.t.TempDir(), "server.db") }

func (s *Server) open(location string) {
	db, err := store.Open(context.Background(), location)
	s.must(err)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running != nil {
		s.must(s.running.Store.Close())
	}
	s.location, s.running = location, server.New(db, s.config)
}

func (s *Server) must(err error) {
	if err != nil {
		s.t.Helper()
		s.t.Fatal(err)
	}
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

// Clock is a time that moves only when told to. It is safe for concurrent use.
type Clock struct {
	mu  sync.Mutex
	now time.Time
}

// NewClock returns a clock at an instant.
func NewClock(now time.Time) *Clock { return &Clock{now: now} }

// Now returns the clock's time.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now
}

// Advance moves the clock on.
func (c *Clock) Advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now = c.now.Add(d)
}
