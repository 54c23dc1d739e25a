package wilds

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// LootRoll is the contest for what a shared kill dropped.
type LootRoll struct {
	Until Ticks `json:"until"` // whoever has not answered by then passes
	Bids  []Bid `json:"bids"`
}

// Bid is one eligible hero's answer.
type Bid struct {
	Hero Name      `json:"hero"`
	Call mode.Verb `json:"call,omitempty"` // [DoNeed], [DoGreed] or [DoPass]; empty until it answers
}

// Throw is one hero's d100.
type Throw struct {
	Hero Name `json:"hero"`
	Die  int  `json:"die"`
}

// awaits reports whether the corpse's loot roll is waiting for a hero's answer.
func (c *Corpse) awaits(name Name) bool {
	return c.Roll != nil && slices.Contains(c.Roll.Bids, Bid{Hero: name})
}

// RollFor returns the corpse on the hero's tile whose roll its next bid would answer, or nil.
func (w *World) RollFor(h *Hero) *Corpse { return w.corpseFor(h, 0, (*Corpse).awaits) }

func (w *World) checkBid(h *Hero, _ Choice) error {
	if w.RollFor(h) == nil {
		return msg.New("no loot here is waiting for your roll")
	}
	return nil
}

func (w *World) bid(h *Hero, c Choice) {
	s, corpse := w.site(h.At), w.RollFor(h)
	bids := corpse.Roll.Bids
	bids[slices.Index(bids, Bid{Hero: h.Name})].Call = c.Do
	w.emit(Called{Scene: w.public(h), Call: c.Do, Item: corpse.Loot})
	if !slices.ContainsFunc(bids, func(b Bid) bool { return b.Call == "" }) {
		w.award(s, corpse)
	}
	w.settle(s)
}

// award closes a roll. Need beats greed, and if all passed the loot is anyone's.
func (w *World) award(s *Site, c *Corpse) {
	e := Awarded{Scene: w.onTile(s.At), Item: c.Loot}
	for _, call := range []mode.Verb{DoNeed, DoGreed} {
		var rivals []Name
		for _, b := range c.Roll.Bids {
			if b.Call == call {
				rivals = append(rivals, b.Hero)
			}
		}
		if len(rivals) > 0 {
			d := dice.New(w.seed, "wilds loot roll", int64(s.At.X), int64(s.At.Y), int64(c.Until), int64(c.Number))
			e.Call = call
			e.Hero, e.Rounds = contest(d, rivals)
			break
		}
	}
	if w.Hero(e.Hero) != nil && !slices.Contains(e.Audience, e.Hero) {
		e.Audience = append(e.Audience, e.Hero)
	}
	c.Owner, c.Roll = e.Hero, nil
	w.emit(e)
}

// contest has the rivals throw a d100, and those who tie for the highest throw again.
func contest(d *dice.Stream, rivals []Name) (winner Name, rounds [][]Throw) {
	for len(rounds) == 0 || len(rivals) > 1 {
		var round []Throw
		best := 0
		for _, name := range rivals {
			throw := Throw{Hero: name, Die: die(d, 100)}
			round, best = append(round, throw), max(best, throw.Die)
		}
		rounds, rivals = append(rounds, round), nil
		for _, throw := range round {
			if throw.Die == best {
				rivals = append(rivals, throw.Hero)
			}
		}
	}
	return rivals[0], rounds
}
