package world

import (
	"context"
	"errors"

	"emberdeep/assets/narrate"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/store"
)

const (
	// Sight is how many tiles away a happening can be, in either direction, and still wake a player.
	Sight = 64
	// maxNews is how many lines wait for a player who is not reading. Older ones are dropped.
	maxNews = 200
)

// Player is one login's hold on a hero. Call [Player.Look] from one goroutine at a time.
type Player struct {
	leased  *leasedWorld
	account store.AccountID
	changed chan struct{}
	present context.Context
	dismiss context.CancelCauseFunc

	// These are guarded by the leased world's lock.
	hero    *wilds.Hero
	news    News
	waiting land.Direction // a step that came too soon, or 0
	behind  bool           // something in sight has changed since it was last woken
	heard   bool           // it has been told of something since the last tick
	choseAt wilds.Ticks    // when it last asked for anything, or entered
	skipped int            // the turns that its hero has lost since then
}

// News is what has happened to a player since it last looked.
type News struct {
	Lines  []narrate.Line
	Mended bool // its hero has regained HP
}

func newPlayer(l *leasedWorld, account store.AccountID) *Player {
	p := &Player{leased: l, account: account, changed: make(chan struct{}, 1)}
	p.present, p.dismiss = context.WithCancelCause(context.Background())
	return p
}

// Changed yields when there is something new to look at, other than the result of the player's own call.
func (p *Player) Changed() <-chan struct{} { return p.changed }

// Gone is closed once the player is out of the world.
func (p *Player) Gone() <-chan struct{} { return p.present.Done() }

// Err returns why the player is out of the world, or nil.
func (p *Player) Err() error { return context.Cause(p.present) }

// Look calls see with the world, the player's hero and its news, unless the
// player is gone. The world stands still meanwhile, so see must not wait for
// anything, and must neither change nor keep the world or the hero.
func (p *Player) Look(see func(*wilds.World, *wilds.Hero, News)) {
	p.leased.mu.RLock()
	defer p.leased.mu.RUnlock()
	if p.Err() == nil {
		news := p.news
		p.news = News{}
		see(p.leased.world, p.hero, news)
	}
}

// Do makes a choice, or returns why it was refused.
func (p *Player) Do(c wilds.Choice) error {
	return p.ask(func() error { return p.act(c, p) })
}

// Walk takes a step. One that comes too soon is taken when its time comes, unless another step comes first.
func (p *Player) Walk(d land.Direction) error {
	return p.ask(func() error { return p.step(d, p) })
}

// Leave takes the hero out of the world and saves it, unless the player is already gone.
func (p *Player) Leave() {
	_ = p.ask(func() error { // it fails only if there is nothing left to do
		p.leased.remove(p)
		return nil
	})
}

func (p *Player) ask(change func() error) error {
	return p.leased.ask(func() error {
		if err := p.Err(); err != nil {
			return err
		}
		p.choseAt, p.skipped = p.leased.world.Now(), 0
		return change()
	})
}

func (p *Player) act(c wilds.Choice, asker *Player) error {
	if c.Do == wilds.DoWalk {
		p.waiting = 0
	}
	events, err := p.leased.world.Act(p.hero.Name, c)
	p.leased.tell(events, asker)
	return err
}

func (p *Player) step(d land.Direction, asker *Player) error {
	err := p.act(wilds.Step(d), asker)
	if errors.Is(err, wilds.ErrTooSoon) {
		p.waiting = d
		return nil
	}
	return err
}

func (p *Player) takeWaitingStep() {
	if p.waiting != 0 {
		_ = p.step(p.waiting, nil) // whatever now stands in its way has been told already
	}
}

func (p *Player) hear(e wilds.Event) {
	w := p.leased.world
	lines := append(p.news.Lines, narrate.Event(w, p.hero, e)...) //nolint:gocritic // It is cut to length on the way back.
	lines = append(lines, narrate.Warning(w, p.hero, e)...)
	p.news.Lines = lines[max(0, len(lines)-maxNews):]
	if mended, is := e.(wilds.Mended); is && mended.HP > 0 {
		p.news.Mended = true
	}
	p.heard = true
}

func (p *Player) wake() {
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// refresh wakes a player, once a tick at most, for what it sees without being
// told: others' doings and countdowns. One that is busy sees those anyway.
func (p *Player) refresh(onTheSecond bool) {
	l := p.leased
	counting := l.world.FightOf(p.hero) != nil || l.world.RollFor(p.hero) != nil
	p.behind = p.behind || counting && onTheSecond || p.seesAny(l.changedAt)
	if p.behind && !p.heard {
		p.behind = false
		p.wake()
	}
	p.heard = false
}

func (p *Player) seesAny(places map[land.Pos]bool) bool {
	sight := p.hero.At.Around(Sight, Sight)
	for at := range places {
		if sight.Holds(at) {
			return true
		}
	}
	return false
}
