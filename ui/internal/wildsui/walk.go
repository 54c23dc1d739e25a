package wildsui

import (
	"errors"
	"slices"
	"time"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
)

// holdDelay is how long a key stays down before it takes a second step, so that a slow tap is one.
const holdDelay = 220 * time.Millisecond

// walk is where the player has asked to go.
type walk struct {
	route []land.Direction // the steps to come, from a tap or a click
	held  []heldKey        // the latest last
	goal  *land.Pos        // of the last click, until it is reached
}

type heldKey struct {
	name      kit.Key
	direction land.Direction
	since     time.Time
}

// halt stops the hero. A key that is still down must be pressed again.
func (w *walk) halt() { w.route, w.held = nil, nil }

// steer takes the keys that walk. In a fight they do nothing, since one is usually still down as it starts,
// but a stick that is pushed afresh moves the focus.
func (s *screen) steer(key kit.Input) bool {
	direction, walks := directionOf(s.host.Settings().Keys, key)
	_, asked := s.hero().Prompt()
	switch {
	case walks && key.Held:
		return !kit.Bindable(key.Key) // an arrow must not move the focus; a letter is not worth a redraw
	case !walks, asked, s.fight() != nil && key.Key.OnPad():
		return false
	case s.fight() == nil:
		now := s.host.Now()
		if key.Key.OnPad() {
			s.host.Focus(mapControl) // or the next press would go to a button that the player has forgotten
		}
		s.clock.stirred, s.walk.route = now, []land.Direction{direction}
		s.walk.held = append(slices.DeleteFunc(s.walk.held, func(k heldKey) bool { return k.name == key.Key }), heldKey{key.Key, direction, now})
	}
	return true
}

// travel sets off for a tile.
func (s *screen) travel(to land.Pos) {
	s.console.typing = false
	if s.walk.halt(); to == s.hero().At {
		return
	}
	route := s.world().Route(s.hero(), to)
	if route == "" {
		s.host.Refuse(msg.New("there is no way there from here"))
		return
	}
	s.clock.stirred, s.walk.route, s.walk.goal = s.host.Now(), []land.Direction(route), &to
}

func (s *screen) walkOnRefusal() error {
	switch {
	case s.fight() != nil:
		return wilds.ErrFighting
	case s.walk.goal == nil:
		return msg.New("click the map or the minimap first")
	}
	return s.run().Check(wilds.Wait(1))
}

func (s *screen) wantsToWalk() bool {
	s.walk.held = slices.DeleteFunc(s.walk.held, func(k heldKey) bool { return !s.host.Down(k.name) })
	return s.fight() == nil && len(s.walk.route)+len(s.walk.held) > 0
}

// stride takes the next step. Walking into a mountain costs a tick and says nothing.
func (s *screen) stride(now time.Time) {
	w := &s.walk
	var direction land.Direction
	if len(w.route) > 0 {
		direction, w.route = w.route[0], w.route[1:]
	} else if key := w.held[len(w.held)-1]; now.Sub(key.since) >= holdDelay {
		direction = key.direction
	} else {
		s.clock.synced = key.since.Add(holdDelay)
		return
	}

	step, before := wilds.Step(direction), s.world().Now()
	if errors.Is(s.run().Check(step), wilds.ErrImpassable) {
		step = wilds.Wait(1)
	}
	if !s.session.Choose(step) || s.fight() != nil {
		w.halt()
	}
	s.clock.stirred, s.clock.synced = now, s.clock.synced.Add(time.Duration(s.world().Now()-before)*tick)
	if w.goal != nil && *w.goal == s.hero().At {
		w.goal = nil
	}
}

func (s *screen) howToWalk() narrate.Line {
	if s.host.OnPad() {
		return narrate.Say(narrate.Faint, "Walk with the left stick, or pick a tile with the right stick. The D-pad reaches the buttons.")
	}
	return narrate.Say(narrate.Faint, "Walk with %s, or click a tile.", walkingKeys(s.host.Settings().Keys))
}
