package world

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/store"
)

// tenure is one unbroken spell of holding the world. If a save fails it ends,
// and what was not saved is never seen.
type tenure struct {
	keeper   *Keeper
	requests chan request
	over     chan struct{}
	sweeps   sync.WaitGroup

	// mu is held for writing from the start of a round until it is committed.
	mu      sync.RWMutex
	world   *wilds.World
	players map[wilds.Name]*Player
	stirred map[land.Pos]bool // where something has happened since the last tick
	deaths  []store.Death     // not yet saved
	urgent  bool              // something must be saved before it is seen
	fault   error
}

// request is a change for the tenure's goroutine to make. Once it is committed, done is closed.
type request struct {
	change func()
	done   chan struct{}
}

// maxRound is the most requests in one round.
const maxRound = 256

func newTenure(k *Keeper, w *wilds.World) *tenure {
	return &tenure{
		keeper: k, world: w, requests: make(chan request, maxRound), over: make(chan struct{}),
		players: map[wilds.Name]*Player{}, stirred: map[land.Pos]bool{},
	}
}

func (t *tenure) run(ctx context.Context) (err error) {
	defer t.sweeps.Wait()
	defer close(t.over)
	for err == nil {
		select {
		case r := <-t.requests:
			err = t.round(r)
		case <-t.keeper.config.Ticks:
			err = t.round(request{change: t.tick, done: make(chan struct{})})
		case <-ctx.Done():
			t.mu.Lock()
			defer t.mu.Unlock()
			t.save()
			t.dismissAll()
			return t.fault
		}
	}
	return err
}

// round makes a change and all that are waiting behind it, with one commit.
func (t *tenure) round(first request) (err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the world's rules failed: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
			t.dismissAll()
		}
	}()
	requests := []request{first}
	for range len(t.requests) {
		requests = append(requests, <-t.requests)
	}
	for _, r := range requests {
		r.change()
	}
	if t.urgent {
		t.save()
	}
	if t.fault == nil {
		for _, r := range requests {
			close(r.done)
		}
	}
	return t.fault
}

// ask has a change made, and waits until its result may be seen.
func (t *tenure) ask(change func() error) error {
	var result error
	r := request{change: func() { result = change() }, done: make(chan struct{})}
	select {
	case t.requests <- r:
	case <-t.over:
	}
	select {
	case <-r.done:
		return result
	case <-t.over:
		return ErrInterrupted
	}
}

func (t *tenure) tick() {
	t.tell(t.world.Tick(), nil)
	for _, h := range t.world.Heroes() {
		t.players[h.Name].takeWaitingStep()
	}
	onTheSecond := t.world.Now()%wilds.Second == 0
	for _, p := range t.players {
		p.refresh(onTheSecond)
	}
	clear(t.stirred)
	t.urgent = t.urgent || onTheSecond
	if t.world.Now()%sweepEvery == 0 {
		away := t.world.Away()
		t.sweeps.Go(func() { t.sweep(away) })
	}
}

// tell passes events to those who see them. The asker, if any, is waiting and needs no waking.
func (t *tenure) tell(events []wilds.Event, asker *Player) {
	for _, e := range events {
		scene := e.Where()
		t.stirred[scene.At] = true
		t.urgent = t.urgent || !plain(e)
		if _, ended := e.(wilds.Ended); ended {
			t.bury(t.players[scene.Hero])
		}
		for _, name := range scene.Audience {
			if p := t.players[name]; p != nil {
				if p.hear(e); p != asker {
					p.wake()
				}
			}
		}
	}
}

// plain reports whether an event gives no roll away, and so may be seen before it is saved.
func plain(e wilds.Event) bool {
	switch e.(type) {
	case wilds.Moved, wilds.Arrived, wilds.Departed, wilds.Mended, wilds.Healed, wilds.Faded, wilds.Spoke:
		return true
	}
	return false
}

func (t *tenure) bury(p *Player) {
	standing := p.hero.Standing()
	standing.Ended = t.keeper.config.Now().Unix()
	t.deaths = append(t.deaths, store.Death{Account: p.account, Life: p.hero.Life, Tick: t.world.Now(), Standing: standing})
}

// save commits all that has changed, and renews the lease. A failure is kept in t.fault.
func (t *tenure) save() {
	if t.fault != nil {
		return
	}
	changed := t.world.TakeChanges()
	changes := store.WorldChanges{
		Now: changed.Now, Heroes: map[store.AccountID]*wilds.Hero{}, Deaths: t.deaths, Sites: changed.Sites, Forgotten: changed.Forgotten,
	}
	for _, h := range changed.Heroes {
		changes.Heroes[t.players[h.Name].account] = h
	}
	ctx, cancel := storeContext()
	defer cancel()
	t.fault = t.keeper.config.Store.SaveWorld(ctx, t.keeper.lease(), changes)
	t.deaths, t.urgent = nil, false
}

func (t *tenure) dismissAll() {
	for _, p := range t.players {
		p.dismiss(ErrInterrupted)
	}
}
