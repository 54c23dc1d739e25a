package sshd_test

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"io"
	"log/slog"
	"net"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/server"
	"emberdeep/syncserver/internal/sshd"
	"emberdeep/syncserver/internal/store"
)

// timeout only bounds a test that has already failed.
const timeout = 90 * time.Second

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newKey(t testing.TB) (signer ssh.Signer, private []byte) {
	_, key, err := ed25519.GenerateKey(nil)
	must(t, err)
	signer, err = ssh.NewSignerFromKey(key)
	must(t, err)
	block, err := ssh.MarshalPrivateKey(key, "")
	must(t, err)
	return signer, pem.EncodeToMemory(block)
}

// realm is a server whose world has a fixed seed, and a clock that moves only when told.
type realm struct {
	*server.Server
	t       testing.TB
	url     string
	address string
	ticks   chan time.Time
	stop    func()
	// wrap, if set before start, stands between the server and its connections.
	wrap func(net.Listener) net.Listener
}

const seed = "a meeting"

func newRealm(t testing.TB, location string) *realm {
	db, err := store.Open(t.Context(), location)
	must(t, err)
	_, hostKey := newKey(t)
	_, err = db.CreateWorld(t.Context(), store.WorldSettings{Seed: seed, Danger: wilds.Linear, HostKey: hostKey})
	must(t, err)
	frozen := time.Now()
	r := &realm{t: t, ticks: make(chan time.Time), stop: func() {}, Server: server.New(db, server.Config{
		Now: func() time.Time { return frozen }, Log: slog.New(slog.DiscardHandler), SSH: "ssh -p 2222 NAME@example.org",
		PasswordCost: accounts.HashCost{MemoryKiB: 8, Passes: 1}, Limits: limits.Standard(1),
	})}
	web := httptest.NewServer(r)
	r.url = web.URL
	t.Cleanup(func() {
		r.stop()
		web.Close()
		must(t, db.Close())
	})
	return r
}

func (r *realm) start() *realm {
	s, err := sshd.New(r.t.Context(), sshd.Config{
		Store: r.Store, Accounts: r.Accounts, Boards: r.Boards, Now: time.Now, Log: slog.New(slog.DiscardHandler), Ticks: r.ticks,
	})
	must(r.t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(r.t, err)
	if r.address = listener.Addr().String(); r.wrap != nil {
		listener = r.wrap(listener)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- s.Serve(ctx, listener) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		must(r.t, <-served)
	})
	return r
}

func (r *realm) pass(ticks wilds.Ticks) {
	for range ticks {
		r.ticks <- time.Time{}
	}
}

func (r *realm) register(name string) store.Account {
	account, err := r.Accounts.Register(r.t.Context(), api.Credentials{Username: name, Password: apitest.Password})
	must(r.t, err)
	return account
}

func (r *realm) addKey(account store.Account, key ssh.Signer) {
	must(r.t, r.Accounts.AddKey(r.t.Context(), account.ID, string(ssh.MarshalAuthorizedKey(key.PublicKey()))))
}

// arrange writes into the world before the server starts.
func (r *realm) arrange(changes store.WorldChanges) {
	ctx, lease := r.t.Context(), store.Lease{Holder: "test"}
	_, err := r.Store.HoldWorld(ctx, lease, time.Now())
	must(r.t, err)
	for id := range changes.Heroes {
		must(r.t, r.Store.AdmitHero(ctx, id))
	}
	must(r.t, r.Store.SaveWorld(ctx, lease, changes))
}

// born returns a new Brute at the origin.
func born(t testing.TB, name string) *wilds.Hero {
	w, err := wilds.RestoreWorld(seed, wilds.Settings{Shared: true}, 0, nil)
	must(t, err)
	must(t, w.Join(wilds.Name(name)))
	for _, c := range []wilds.Choice{{Do: wilds.DoClass, Class: wilds.Brute}, {Do: wilds.DoPoints, Points: wilds.Scores{STR: 4}}} {
		_, err := w.Act(wilds.Name(name), c)
		must(t, err)
	}
	return w.Heroes()[0]
}

// lurking returns a site one step east of the origin, with a monster on it.
func lurking(m wilds.Monster) []*wilds.Site {
	m.HP = m.Stats().MaxHP
	return []*wilds.Site{{At: east, Fight: &wilds.Fight{Monster: m, Order: []wilds.Fighter{{}}}}}
}

func (r *realm) hero(account store.Account) *wilds.Hero {
	h, err := r.Store.Hero(r.t.Context(), account.ID)
	must(r.t, err)
	return h
}

func dial(address, name string, method ssh.AuthMethod, banner ssh.BannerCallback) (*ssh.Client, error) {
	return ssh.Dial("tcp", address, &ssh.ClientConfig{
		User: name, Auth: []ssh.AuthMethod{method}, BannerCallback: banner, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
}

func (r *realm) connect(name string) *ssh.Client {
	client, err := dial(r.address, name, ssh.Password(apitest.Password), nil)
	must(r.t, err)
	r.t.Cleanup(func() { _ = client.Close() })
	return client
}

func openTerminal(t testing.TB, client *ssh.Client) (session *ssh.Session, keys io.Writer, output io.Reader) {
	session, err := client.NewSession()
	must(t, err)
	keys, err = session.StdinPipe()
	must(t, err)
	output, err = session.StdoutPipe()
	must(t, err)
	must(t, session.RequestPty("xterm-256color", 24, 80, nil))
	return session, keys, output
}

// play logs in with Go's own client, at 80 by 24.
func (r *realm) play(name string) (*screen, *ssh.Session) {
	session, keys, output := openTerminal(r.t, r.connect(name))
	s := newScreen(r.t, keys, output)
	session.Stderr = s
	must(r.t, session.Shell())
	return s, session
}

// screen is a player's terminal.
type screen struct {
	t    testing.TB
	keys io.Writer

	mu       sync.Mutex
	emulator *vt.Emulator
	received strings.Builder
}

func newScreen(t testing.TB, keys io.Writer, output io.Reader) *screen {
	s := &screen{t: t, keys: keys, emulator: vt.NewEmulator(80, 24)}
	go func() { _, _ = io.Copy(keys, s.emulator); _, _ = io.Copy(io.Discard, s.emulator) }() // its answers to queries
	go func() { _, _ = io.Copy(s, output) }()
	return s
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.received.Write(p)
	return s.emulator.Write(p)
}

func (s *screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// wasSent looks at all that has been received, whether or not it is still on show.
func (s *screen) wasSent(text string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Contains(s.received.String(), text)
}

func (s *screen) resize(width, height int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(width, height)
}

func (s *screen) await(what string, happened func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(timeout); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %q on:\n%s", what, s)
		}
	}
}

// press sends keys, and waits for each text to be on the screen.
func (s *screen) press(keys string, texts ...string) {
	s.t.Helper()
	_, err := io.WriteString(s.keys, keys)
	must(s.t, err)
	s.see(texts...)
}

func (s *screen) see(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		s.await(text, func() bool { return strings.Contains(s.String(), text) })
	}
}

func (s *screen) hear(farewell string) {
	s.t.Helper()
	s.await(farewell, func() bool { return s.wasSent(farewell) })
}

// The keys that have no letter.
const (
	enter  = "\r"
	escape = "\x1b"
	ctrlC  = "\x03"
	ctrlG  = "\x07"
)

var east = land.Pos{X: 1}
