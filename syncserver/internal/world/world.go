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
	// storePatience bounds one call to the database.
	storePatience = 30 * time.Second
)

// The reasons for which a player is kept out, or put out. Each is for the player to read.
var (
	ErrClosed      = errors.New("the Wilds are not open on this server just now: try again in a moment")
	ErrInterrupted = errors.New("the server has closed the Wilds for now; your hero will be waiting")
	ErrTakenOver   = errors.New("you have logged in somewhere else, and play on there")
	errLeft        = errors.New("you have left the Wilds")
)

// Config is a keeper's settings.
type Config struct {
	Store    *store.Store
	Founding store.Founding
	Now      func() time.Time
	Log      *slog.Logger
	// Ticks moves the world's clock on: in play, one every [Tick].
	Ticks <-chan time.Time
}

// Keeper is one instance's part in the shared world. It is safe for concurrent use.
type Keeper struct {
	config Config
	holder string
	// reported is the last reason logged since the world was last held. Standing by would repeat it each second.
	reported string

	mu     sync.Mutex
	tenure *tenure       // nil while standing by
	opened chan struct{} // closed when a tenure begins
}

// New returns a keeper, which admits nobody until it is run.
func New(config Config) *Keeper {
	return &Keeper{config: config, holder: rand.Text(), opened: make(chan struct{})}
}

// Run holds the world whenever it can, until ctx ends. It then saves the world and gives it up.
func (k *Keeper) Run(ctx context.Context) {
	for ctx.Err() == nil {
		if err := k.hold(ctx); err != nil && err.Error() != k.reported {
			k.reported = err.Error()
			k.config.Log.Warn("the shared world is not open here", "reason", err)
		}
		for range wilds.Second {
			select {
			case <-k.config.Ticks:
			case <-ctx.Done():
			}
		}
	}
}

// hold runs one tenure, which starts from what the database has.
func (k *Keeper) hold(ctx context.Context) error {
	c := k.config
	call, cancel := storeContext()
	defer cancel()
	saved, err := c.Store.HoldWorld(call, k.lease(), c.Now())
	if err != nil {
		return err
	}
	w, err := wilds.RestoreWorld(c.Founding.Seed, wilds.Settings{Danger: c.Founding.Danger, Shared: true}, saved.Now, saved.Sites)
	if err == nil {
		t := newTenure(k, w)
		k.setTenure(t)
		c.Log.Info("holding the shared world")
		k.reported = ""
		err = t.run(ctx)
		k.setTenure(nil)
	}
	call, cancel = storeContext()
	defer cancel()
	return errors.Join(err, c.Store.ReleaseWorld(call, k.holder))
}

// storeContext outlives a shutdown, which must not cut a save short.
func storeContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), storePatience)
}

func (k *Keeper) lease() store.Lease {
	return store.Lease{Holder: k.holder, Until: k.config.Now().Add(LeaseTime)}
}

func (k *Keeper) setTenure(t *tenure) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.tenure = t; t != nil {
		close(k.opened)
	} else {
		k.opened = make(chan struct{})
	}
}

// Enter brings an account's hero into the world, and puts out any player who
// has it now. It waits for this instance to hold the world, and fails with
// [ErrClosed] if ctx ends first. The caller must call [Player.Leave].
func (k *Keeper) Enter(ctx context.Context, account store.Account) (*Player, error) {
	for {
		k.mu.Lock()
		t, opened := k.tenure, k.opened
		k.mu.Unlock()
		if t != nil {
			return t.enter(ctx, account)
		}
		select {
		case <-opened:
		case <-ctx.Done():
			return nil, ErrClosed
		}
	}
}
