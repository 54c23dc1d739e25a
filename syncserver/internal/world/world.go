// Package world keeps a server's one lasting Wilds: it runs the clock, takes
// the players' choices, and saves what they change. The rules are game/wilds'.
//
// One goroutine changes the world. It takes every choice that is waiting, and
// commits them together before anyone can see a roll; plain steps are
// committed within a second. It never waits for a player: each is only told
// that there is something new, and reads it in its own time.
//
// Of the instances that share a database, the one with the lease holds the
// world. The others stand by, and one takes over when the lease runs out.
package world

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"sync"
	"time"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/store"
)

const (
	// Tick is the real length of one of the world's ticks.
	Tick = wilds.TickMillis * time.Millisecond
	// LeaseTime is how long the world stays with an instance that has fallen silent.
	LeaseTime = 5 * time.Second
	// storeTimeout bounds one call to the database.
	storeTimeout = 30 * time.Second
)

// The reasons for which a player is kept out, or put out. Each is for the player to read.
var (
	ErrClosed      = errors.New("the Wilds are not open on this server just now: try again in a moment")
	ErrInterrupted = errors.New("the server has closed the Wilds for now; your hero will be waiting")
	ErrTakenOver   = errors.New("you have logged in somewhere else, and play on there")
	ErrIdle        = errors.New("you seemed to be away, so you have left the Wilds; your hero is alive, and will be waiting")
	errLeft        = errors.New("you have left the Wilds")
)

// Config is a host's settings.
type Config struct {
	Store    *store.Store
	Settings store.WorldSettings
	Now      func() time.Time
	Log      *slog.Logger
	// Ticks moves the world's clock on: in play, one every [Tick].
	Ticks <-chan time.Time
}

// Host is one instance's part in the shared world. It is safe for concurrent use.
type Host struct {
	config Config
	holder string
	// reported is the last reason logged since the world was last held. Standing by would repeat it each second.
	reported string

	mu     sync.Mutex
	leased *leasedWorld  // nil while standing by
	opened chan struct{} // closed when a lease begins
}

// New returns a host, which admits nobody until it is run.
func New(config Config) *Host {
	return &Host{config: config, holder: rand.Text(), opened: make(chan struct{})}
}

// Run holds the world whenever it can, until ctx ends. It then saves the world and gives it up.
func (h *Host) Run(ctx context.Context) {
	for ctx.Err() == nil {
		if err := h.hold(ctx); err != nil && err.Error() != h.reported {
			h.reported = err.Error()
			h.config.Log.Warn("the shared world is not open here", "reason", err)
		}
		for range wilds.Second {
			select {
			case <-h.config.Ticks:
			case <-ctx.Done():
			}
		}
	}
}

// hold runs the world for as long as one lease lasts, starting from what the database has.
func (h *Host) hold(ctx context.Context) error {
	c := h.config
	call, cancel := storeContext()
	defer cancel()
	saved, err := c.Store.HoldWorld(call, h.lease(), c.Now())
	if err != nil {
		return err
	}
	w, err := wilds.RestoreWorld(c.Settings.Seed, wilds.Settings{Danger: c.Settings.Danger, Shared: true}, saved.Now, saved.Sites)
	if err == nil {
		l := newLeasedWorld(h, w)
		h.setLeased(l)
		c.Log.Info("holding the shared world")
		h.reported = ""
		err = l.run(ctx)
		h.setLeased(nil)
	}
	call, cancel = storeContext()
	defer cancel()
	return errors.Join(err, c.Store.ReleaseWorld(call, h.holder))
}

// storeContext outlives a shutdown, which must not cut a save short.
func storeContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), storeTimeout)
}

func (h *Host) lease() store.Lease {
	return store.Lease{Holder: h.holder, Until: h.config.Now().Add(LeaseTime)}
}

func (h *Host) setLeased(l *leasedWorld) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.leased = l; l != nil {
		close(h.opened)
	} else {
		h.opened = make(chan struct{})
	}
}

// Enter brings an account's hero into the world, and puts out any player who
// has it now. It waits for this instance to hold the world, and fails with
// [ErrClosed] if ctx ends first. The caller must call [Player.Leave].
func (h *Host) Enter(ctx context.Context, account store.Account) (*Player, error) {
	for {
		h.mu.Lock()
		l, opened := h.leased, h.opened
		h.mu.Unlock()
		if l != nil {
			return l.enter(ctx, account)
		}
		select {
		case <-opened:
		case <-ctx.Done():
			return nil, ErrClosed
		}
	}
}
