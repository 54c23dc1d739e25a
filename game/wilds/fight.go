package wilds

import (
	"slices"

	"emberdeep/game/dice"
)

// Fight is a monster and the heroes on its tile. A monster's turn takes no time.
type Fight struct {
	Monster Monster   `json:"monster"`
	Order   []Fighter `json:"order"` // by initiative, the highest first
	Turn    int       `json:"turn"`  // an index of Order
	Since   Ticks     `json:"since"` // when the turn began, or the last hero left

	// The rest is zero for a monster with no habit.
	Intent  Intent `json:"intent,omitempty"`
	Mark    Name   `json:"mark,omitempty"`  // whom the intent is aimed at, among several heroes
	Beat    int    `json:"beat,omitempty"`  // the place in its moves of the one after
	Phase   int    `json:"phase,omitempty"` // of a boss, from 0
	Helpers int    `json:"helpers,omitempty"`
}

// Fighter is a place in the order of a fight. A hero who is away keeps its place, and is passed over.
type Fighter struct {
	Hero       Name           `json:"hero,omitempty"` // empty for the monster
	Initiative int            `json:"initiative"`
	Cooling    [MaxSkills]int `json:"cooling,omitzero"` // turns until each skill is ready
	Primed     int            `json:"primed,omitempty"` // percent more damage for its next attack
}

// Whose returns the hero whose turn it is.
func (f *Fight) Whose() Name { return f.Order[f.Turn].Hero }

func (f *Fight) placeOf(name Name) int {
	return slices.IndexFunc(f.Order, func(x Fighter) bool { return x.Hero == name })
}

func (f *Fight) fighter(h *Hero) *Fighter { return &f.Order[f.placeOf(h.Name)] }

// FightOf returns the fight that a hero is in, or nil.
func (w *World) FightOf(h *Hero) *Fight {
	if s := w.sites[h.At]; s != nil && s.Fight != nil && s.Fight.placeOf(h.Name) >= 0 {
		return s.Fight
	}
	return nil
}

// fighters returns the heroes of a fight who are present, in its order.
func (w *World) fighters(f *Fight) []*Hero {
	present := make([]*Hero, 0, len(f.Order))
	for _, x := range f.Order {
		if h := w.Hero(x.Hero); h != nil {
			present = append(present, h)
		}
	}
	return present
}

// engage starts a fight on a hero's tile, with everyone there, or brings the hero into the one under way.
func (w *World) engage(h *Hero, m Monster, spawned bool) {
	s := w.site(h.At)
	if s.Fight != nil && len(s.Fight.Order) > 1 {
		if len(w.fighters(s.Fight)) == 0 || s.Fight.Whose() == h.Name {
			s.Fight.Since = w.now
		}
		if s.Fight.placeOf(h.Name) < 0 {
			w.enlist(s.Fight, h, w.dice(h))
			for _, follower := range w.rally(h) {
				if s.Fight.placeOf(follower.Name) < 0 {
					w.enlist(s.Fight, follower, w.dice(follower))
				}
			}
		}
		w.proceed(s)
		return
	}

	if !m.Unreal {
		w.rally(h)
	}
	d := w.dice(h)
	present := w.HeroesAt(h.At)
	initiative := w.yieldToTheStill(die(d, 20)+m.Stats().Agility, present)
	f := &Fight{Monster: m, Order: []Fighter{{Initiative: initiative}}, Since: w.now}
	s.Fight = f
	met := Encountered{Scene: w.public(h), Monster: m, Spawned: spawned, Initiative: initiative}
	if spawned {
		met.Sanity = spawnDread(h.At)
	}
	w.emit(met)
	for _, each := range present {
		w.shiftSanity(each, -met.Sanity)
		w.enlist(f, each, d)
	}
	f.Turn = 0
	if m.Habit != "" {
		w.openHabit(s, d)
	}
	w.proceed(s)
}

// enlist rolls a hero's initiative. In a tie it goes before the monster, and after heroes already there.
func (w *World) enlist(f *Fight, h *Hero, d *dice.Stream) {
	w.withdrawConfirmation(h)
	rolled := Fighter{Hero: h.Name, Initiative: die(d, 20) + h.Stats().Initiative}
	place := slices.IndexFunc(f.Order, func(x Fighter) bool {
		return x.Initiative < rolled.Initiative || x.Initiative == rolled.Initiative && x.Hero == ""
	})
	if place < 0 {
		place = len(f.Order)
	}
	f.Order = slices.Insert(f.Order, place, rolled)
	if place <= f.Turn {
		f.Turn++
	}
	f.scaleToParty()
	its := f.placeOf("")
	w.emit(Joined{Scene: w.public(h), Initiative: rolled.Initiative, First: place < its, Against: f.Order[its].Initiative})
}

// dismiss takes a hero out of a fight. If the turn was its own, that passes to the next.
func (w *World) dismiss(f *Fight, h *Hero) {
	place := f.placeOf(h.Name)
	f.Order = slices.Delete(f.Order, place, place+1)
	if place < f.Turn {
		f.Turn--
	}
	f.Turn %= len(f.Order)
	f.Since = w.now
	h.Defending, h.Stirred = false, w.now
}

func (w *World) nextTurn(f *Fight) { f.Turn, f.Since = (f.Turn+1)%len(f.Order), w.now }

// proceed plays a fight on until it is a present hero's turn, or there is none.
func (w *World) proceed(s *Site) {
	defer w.settle(s)
	f := s.Fight
	for present := w.fighters(f); len(present) > 0; present = w.fighters(f) {
		if h := w.Hero(f.Whose()); h != nil {
			h.Defending = false
			w.touch(h)
			return
		}
		monsters := f.Whose() == ""
		w.nextTurn(f)
		if monsters {
			w.monsterActs(s, present)
		}
		if s.Fight == nil {
			return
		}
	}
	if len(f.Order) == 1 && (f.Monster.Unreal || f.Monster.Habit == bossHabit) { // a boss that is left alone is whole again
		s.Fight = nil
	}
}

// fightDue returns when a fight next moves by itself.
func (w *World) fightDue(f *Fight) Ticks {
	switch h := w.Hero(f.Whose()); {
	case len(f.Order) == 1:
		return f.Since + monsterLingers
	case h != nil && h.Auto != "":
		return f.Since + AutoDelay
	case h != nil && w.settings.Shared:
		return f.Since + TurnLimit
	}
	return never
}

// UntilTurnEnds returns the time until the turn is played automatically or skipped, if it will be.
func (w *World) UntilTurnEnds(f *Fight) (Ticks, bool) {
	due := w.fightDue(f)
	return max(0, due-w.now), due != never
}

func (w *World) attendFight(s *Site) {
	f := s.Fight
	if f == nil || w.fightDue(f) > w.now {
		return
	}
	switch h := w.Hero(f.Whose()); {
	case h == nil:
		s.Fight = nil
		w.emit(Faded{Scene: w.onTile(s.At)})
	case h.Auto == AutoAttack:
		w.attack(h, Choice{})
	case h.Auto == AutoDefend:
		w.defend(h, Choice{})
	default:
		w.emit(Hesitated{Scene: w.public(h)})
		w.nextTurn(f)
		w.proceed(s)
	}
}
