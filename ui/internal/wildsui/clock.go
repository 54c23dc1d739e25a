package wildsui

import (
	"time"

	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

const (
	tick = wilds.TickMillis * time.Millisecond
	// idleLimit is how long the world goes on without the player.
	idleLimit = time.Minute
)

// clock ties the world's time to the window's.
type clock struct {
	// synced is the instant that the world's present tick stands for. A step
	// passes its ticks at once, which puts it in the future.
	synced  time.Time
	stirred time.Time // the player's last act
	running bool
}

// stir notes an act of the player's, from which the present tick begins afresh.
func (c *clock) stir(now time.Time) {
	if c.stirred = now; now.After(c.synced) {
		c.synced = now
	}
}

// timePasses reports whether the world moves without a choice of the player's.
func (s *screen) timePasses(f *kit.Frame) bool {
	hero := s.hero()
	switch {
	case !s.session.Live(), f.Covered(), hero.Stage != wilds.Alive:
		return false
	case s.fight() != nil:
		return hero.Auto != "" && s.host.Now().Sub(s.clock.stirred) < idleLimit
	}
	return len(hero.Prompts) == 0 && s.host.Now().Sub(s.clock.stirred) < idleLimit
}

// keepTime takes the step or the wait that is due, and asks to be woken for the next.
func (s *screen) keepTime(f *kit.Frame) {
	c, now := &s.clock, s.host.Now()
	wasRunning := c.running
	if c.running = s.timePasses(f); !c.running {
		s.walk.halt()
		return
	}
	if !wasRunning && now.After(c.synced) {
		c.synced = now
	}

	switch idle := s.world().Idle(); {
	case now.Before(c.synced):
	case s.wantsToWalk():
		s.catchUp(now)
		s.stride(now)
	case !now.Before(c.synced.Add(s.realTime(idle))):
		c.synced = now
		s.session.Choose(wilds.Wait(idle))
	}

	if s.wantsToWalk() {
		f.WakeIn(c.synced.Sub(now))
	} else if s.timePasses(f) {
		f.WakeIn(c.synced.Add(s.realTime(s.world().Idle())).Sub(now))
	}
}

// realTime is how long some ticks last. The battle speed hurries an automatic fight.
func (s *screen) realTime(ticks wilds.Ticks) time.Duration {
	if s.fight() != nil {
		return s.hurried(time.Duration(ticks) * tick)
	}
	return time.Duration(ticks) * tick
}

// catchUp passes the whole ticks for which the hero has stood still, short of the next in which anything happens.
func (s *screen) catchUp(now time.Time) {
	if stood := min(wilds.Ticks(now.Sub(s.clock.synced)/tick), s.world().Idle()-1); stood > 0 {
		s.session.Choose(wilds.Wait(stood))
	}
	// A late frame is made up for, so that a walk keeps its pace; a pause is not.
	if now.Sub(s.clock.synced) >= tick/2 {
		s.clock.synced = now
	}
}
