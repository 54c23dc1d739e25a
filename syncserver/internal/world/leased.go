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

// leasedWorld is the world while this instance holds its lease. If a save fails it ends,
// and what was not saved is never seen.
type leasedWorld struct {
	host     *Host
	requests chan request
	over     chan struct{}
	sweeps   sync.WaitGroup

	// mu is held for writing from the start of a round until it is committed.
	mu        sync.RWMutex
	world     *wilds.World
	players   map[wilds.Name]*Player
	changedAt map[land.Pos]bool // where something has happened since the last tick
	deaths    []store.Death     // not yet saved
	urgent    bool              // something must be saved before it is seen
	fault     error
}

// request is a change for the leased world's goroutine to make. Once it is committed, done is closed.
type request struct {
	change func()
	done   chan struct{}
}

// maxRound is the most requests in one round.
const maxRound = 256

func newLeasedWorld(h *Host, w *wilds.World) *leasedWorld {
	return &leasedWorld{
		host: h, world: w, requests: make(chan request, maxRound), over: make(chan struct{}),
		players: map[wilds.Name]*Player{}, changedAt: map[land.Pos]bool{},
	}
}

func (l *leasedWorld) run(ctx context.Context) (err error) {
	defer l.sweeps.Wait()
	defer close(l.over)
	for err == nil {
		select {
		case r := <-l.requests:
			err = l.round(r)
		case <-l.host.config.Ticks:
			err = l.round(request{change: l.tick, done: make(chan struct{})})
		case <-ctx.Done():
			l.mu.Lock()
			defer l.mu.Unlock()
			l.save()
			l.dismissAll()
			return l.fault
		}
	}
	return err
}

// round makes a change and all that are waiting behind it, with one commit.
func (l *leasedWorld) round(first request) (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the world's rules failed: %v\n%s", cause, debug.Stack())
		}
		if err != nil {
			l.dismissAll()
		}
	}()
	requests := []request{first}
	for range len(l.requests) {
		requests = append(requests, <-l.requests)
	}
	for _, r := range requests {
		r.change()
	}
	if l.urgent {
		l.save()
	}
	if l.fault == nil {
		for _, r := range requests {
			close(r.done)
		}
	}
	return l.fault
}

// ask has a change made, and waits until its result may be seen.
func (l *leasedWorld) ask(change func() error) error {
	var result error
	r := request{change: func() { result = change() }, done: make(chan struct{})}
	select {
	case l.requests <- r:
	case <-l.over:
	}
	select {
	case <-r.done:
		return result
	case <-l.over:
		return ErrInterrupted
	}
}

func (l *leasedWorld) tick() {
	l.removeIdle()
	l.tell(l.world.Tick(), nil)
	for _, h := range l.world.Heroes() {
		l.players[h.Name].takeWaitingStep()
	}
	onTheSecond := l.world.Now()%wilds.Second == 0
	for _, p := range l.players {
		p.refresh(onTheSecond)
	}
	clear(l.changedAt)
	l.urgent = l.urgent || onTheSecond
	if l.world.Now()%sweepEvery == 0 {
		away := l.world.Away()
		l.sweeps.Go(func() { l.sweep(away) })
	}
}

// tell passes events to those who see them. The asker, if any, is waiting and needs no waking.
func (l *leasedWorld) tell(events []wilds.Event, asker *Player) {
	for _, e := range events {
		scene := e.Where()
		l.changedAt[scene.At] = true
		l.urgent = l.urgent || !revealsNoRoll(e)
		switch e.(type) {
		case wilds.Ended:
			l.recordDeath(l.players[scene.Hero])
		case wilds.Hesitated:
			l.players[scene.Hero].skipped++
		}
		for _, name := range scene.Audience {
			if p := l.players[name]; p != nil {
				if p.hear(e); p != asker {
					p.wake()
				}
			}
		}
	}
}

// revealsNoRoll reports whether an event gives no roll away, and so may be seen before it is saved.
func revealsNoRoll(e wilds.Event) bool {
	switch e.(type) {
	case wilds.Moved, wilds.Arrived, wilds.Departed, wilds.Mended, wilds.Healed, wilds.Faded, wilds.Spoke, wilds.Followed, wilds.Ignored:
		return true
	}
	return false
}

func (l *leasedWorld) recordDeath(p *Player) {
	standing := p.hero.Summary()
	standing.Ended = l.host.config.Now().Unix()
	l.deaths = append(l.deaths, store.Death{Account: p.account, Life: p.hero.Life, Tick: l.world.Now(), Standing: standing})
}

// save commits all that has changed, and renews the lease. A failure is kept in l.fault.
func (l *leasedWorld) save() {
	if l.fault != nil {
		return
	}
	changed := l.world.TakeChanges()
	changes := store.WorldChanges{
		Now: changed.Now, Heroes: map[store.AccountID]*wilds.Hero{}, Deaths: l.deaths, Sites: changed.Sites, Forgotten: changed.Forgotten,
	}
	for _, h := range changed.Heroes {
		changes.Heroes[l.players[h.Name].account] = h
	}
	ctx, cancel := storeContext()
	defer cancel()
	l.fault = l.host.config.Store.SaveWorld(ctx, l.host.lease(), changes)
	l.deaths, l.urgent = nil, false
}

func (l *leasedWorld) dismissAll() {
	for _, p := range l.players {
		p.dismiss(ErrInterrupted)
	}
}
