package wilds

import (
	"math"

	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// ambushPercent is the chance of a monster on each step, and on each pulse spent still.
const ambushPercent = 8

// Refusals of a step that a front end may prefer to keep quiet about, since a held key repeats them.
var (
	ErrTooSoon    = msg.Text("you cannot walk that fast")
	ErrImpassable = msg.Text("the mountains cannot be crossed")
)

func (w *World) checkStep(h *Hero, c Choice) error {
	if len(c.Path) != 1 || h.At.Step(land.Direction(c.Path[0])) == h.At {
		return msg.New("a step is n, e, s or w, not %.20q", c.Path)
	}
	if !w.land.Biome(h.At.Step(land.Direction(c.Path[0]))).Passable() {
		return ErrImpassable
	}
	if w.sealed(h, h.At.Step(land.Direction(c.Path[0]))) {
		return ErrSealed
	}
	if w.now < h.NextStep {
		return ErrTooSoon
	}
	return nil
}

// step takes along the followers on the hero's tile who can keep up.
func (w *World) step(h *Hero, c Choice) {
	from, to := h.At, h.At.Step(land.Direction(c.Path[0]))
	party := w.party(h, to, func(other *Hero) bool { return other.At == from && w.now >= other.NextStep })
	for _, each := range party {
		each.NextStep = w.now + each.stepTicks()
		w.move(each, to, party)
	}
	if _, occupied := w.MonsterAt(to); !occupied && w.ambush(h) {
		return
	}
	w.arrive(h, party)
	for _, follower := range party[1:] {
		if follower.Stage == Alive && w.FightOf(follower) == nil {
			w.arrive(follower, party)
		}
	}
}

// milestoneEvery is the distance between the milestones of a journey, up to lastMilestone.
const (
	milestoneEvery = 50
	lastMilestone  = 500
)

// move takes the party, if any, that is going the same way.
func (w *World) move(h *Hero, to land.Pos, party []*Hero) {
	if left, seen := w.apart(h, party); seen {
		w.emit(Departed{Scene: left, Heading: h.At.Toward(to)})
	}
	w.count(h, -1)
	h.From, h.At, h.Stirred = h.At, to, w.now
	w.count(h, +1)
	w.emit(Moved{Scene: w.private(h), From: h.From})
	if distance := to.Distance(); distance > h.Furthest {
		h.Furthest = distance
		if distance%milestoneEvery == 0 && distance <= lastMilestone {
			w.remember(h, Milestone{Kind: WentFar})
		}
	}
}

// arrive draws a hero into whatever fight its tile holds, or else tells those who are there.
func (w *World) arrive(h *Hero, party []*Hero) {
	m, occupied := w.MonsterAt(h.At)
	if occupied {
		w.engage(h, m, false)
	} else if scene, seen := w.apart(h, party); seen {
		w.emit(Arrived{Scene: scene})
	}
}

// Safe reports whether nothing ever appears on a tile.
func (w *World) Safe(p land.Pos) bool {
	landmark := w.land.Landmark(p)
	return p.Distance() <= land.SafeRadius || landmark == land.Campfire || landmark == land.Seat
}

// ambush reports whether a monster appeared. Only a hero with no company hallucinates.
func (w *World) ambush(h *Hero) bool {
	if w.Safe(h.At) {
		return false
	}
	s := w.dice(h)
	if !chance(s, ambushPercent+h.effects().Ambush) {
		return false
	}
	m := w.native(h.At, uint64(s.Pick(math.MaxInt64)), chance(s, rarePercent))
	m.Unreal = chance(s, h.Mind().Info().Hallucination) && len(w.HeroesAt(h.At)) == 1
	w.engage(h, m, true)
	return true
}

// Regeneration returns the HP that a wounded hero regains at each pulse where it stands.
func (w *World) Regeneration(h *Hero) int {
	root := 1
	for (root+1)*(root+1) <= h.Level {
		root++
	}
	base := max(1, min(h.Level/5, root)+Modifier(h.Scores.CON)) + h.effects().Regeneration
	switch {
	case w.land.Landmark(h.At) == land.Campfire:
		return 3 * base
	case w.land.Biome(h.At) == land.Forest:
		return 2 * base
	}
	return base
}

// mending returns what the next pulse would restore.
func (w *World) mending(h *Hero) (hp, sanity int) {
	if w.land.Biome(h.At).Calm() {
		sanity = h.sanityGain(pulseSanity)
	}
	return min(w.Regeneration(h), h.MaxHP-h.HP), sanity
}

func (w *World) pulse(h *Hero) {
	if w.atLeisure(h) != nil {
		return
	}
	if hp, sanity := w.mending(h); hp+sanity > 0 {
		h.HP += hp
		w.emit(Mended{Scene: w.private(h), HP: hp, Sanity: sanity})
		w.shiftSanity(h, sanity)
		if hp > 0 && h.HP == h.MaxHP {
			w.emit(Healed{Scene: w.public(h)})
		}
	}
	if w.now-h.Stirred >= PulseEvery {
		w.ambush(h)
	}
}

// maxRest bounds the work of one choice. It is enough to bring a mind back from nothing.
const maxRest = 30 * Minute

func (w *World) checkRest(h *Hero, _ Choice) error {
	switch hp, sanity := w.mending(h); {
	case hp+sanity > 0:
		return nil
	case h.Sanity < h.MaxSanity():
		return msg.New("your body is whole, and no mind mends in the desert")
	}
	return msg.New("you are already whole")
}

// rest passes time until nothing more can mend here, and sums up the pulses in one event.
func (w *World) rest(h *Hero, c Choice) {
	rested, start := Rested{Scene: w.private(h)}, w.now
	var others []Event
	for w.now-start < maxRest && w.FightOf(h) == nil && w.checkRest(h, c) == nil {
		w.pass(w.UntilPulse())
		for _, e := range w.takeEvents() {
			switch e := e.(type) {
			case Mended:
				rested.HP += e.HP
				rested.Sanity += e.Sanity
			case Healed, Faded:
			default:
				others = append(others, e)
			}
		}
		if h.Stage != Alive {
			break
		}
	}
	rested.For = w.now - start
	w.events = append([]Event{rested}, others...)
}

// Route returns a shortest path to a tile within 60 of the hero, going round
// the monsters on the way. It is empty if there is none. Walk it a [Step] at a time.
func (w *World) Route(h *Hero, to land.Pos) string {
	const reach = 60
	return w.land.Route(h.At, h.At.Around(reach, reach),
		func(p land.Pos) bool { return p == to },
		func(p land.Pos) bool { _, occupied := w.MonsterAt(p); return occupied })
}
