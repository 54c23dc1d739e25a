package wilds

import (
	"fmt"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

// Wanderer is the name of the hero of a [Run].
const Wanderer Name = "Wanderer"

// Run is one life, alone in a world of its own. Its events are all [Event].
type Run struct {
	kind  mode.Kind
	world *World
}

// World returns the run's world, for reading.
func (r *Run) World() *World { return r.world }

// Hero returns the run's hero, for reading.
func (r *Run) Hero() *Hero { return r.world.heroes[0] }

// Kind returns how the run counts.
func (r *Run) Kind() mode.Kind { return r.kind }

// Can returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Can(c Choice) error {
	switch {
	case r.Hero().Stage == Dead:
		return mode.ErrOver
	case c.Do == DoWalk && c == c.trimmed():
		return r.canWalk(c.Path)
	}
	return r.world.Can(Wanderer, c)
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, _ mode.Loadout) ([]mode.Event, error) {
	c, ours := choice.(Choice)
	if !ours {
		return nil, fmt.Errorf("%T is not a choice in the Wilds", choice)
	}
	if err := r.Can(c); err != nil {
		return nil, err
	}
	if c.Do == DoWalk {
		r.walk(c.Path)
	} else {
		actions[c.Do].do(r.world, r.Hero(), c)
	}
	happened := r.world.takeEvents()
	events := make([]mode.Event, len(happened))
	for i, e := range happened {
		events[i] = e
	}
	return events, nil
}

// Choices implements [mode.Run]. It leaves out chat, and paths other than one step or a wait for the next timer.
func (r *Run) Choices(mode.Loadout) []mode.Choice {
	var open []mode.Choice
	offer := func(c Choice) {
		if r.Can(c) == nil {
			open = append(open, c)
		}
	}
	h := r.Hero()
	if h.Stage == SpendingPoints {
		eachAllocation(Scores{}, Abilities(), func(points Scores) { offer(Choice{Do: DoPoints, Points: points}) })
	}
	for _, class := range Classes {
		offer(Choice{Do: DoClass, Class: class.ID})
	}
	for _, d := range land.Directions() {
		offer(Step(d))
	}
	if r.world.FightOf(h) == nil {
		offer(Wait(r.world.UntilPulse()))
	} else if h.Auto != "" {
		offer(Wait(AutoDelay))
	}
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		offer(Choice{Do: DoReplace, Trait: t.ID})
	}
	for _, c := range r.world.CorpsesAt(h.At) {
		offer(Choice{Do: DoLoot, Corpse: c.Number})
		offer(Choice{Do: DoScrap, Corpse: c.Number})
	}
	for _, item := range h.Gear {
		offer(Choice{Do: DoReforge, Slot: item.Info().Slot})
	}
	for _, verb := range []mode.Verb{
		DoAttack, DoDefend, DoFlee, DoAccept, DoDecline, DoRest, DoMeditate, DoAutoAttack, DoAutoDefend, DoRetire, mode.Abandon,
	} {
		offer(Choice{Do: verb})
	}
	return open
}

// eachAllocation visits every way to spend the points that are left on some abilities.
func eachAllocation(spent Scores, among []Ability, visit func(Scores)) {
	if spent.Sum() == BonusPoints {
		visit(spent)
		return
	}
	for i, a := range among {
		eachAllocation(spent.Plus(a, 1), among[i:], visit)
	}
}

// Result implements [mode.Run].
func (r *Run) Result() mode.Result {
	h := r.Hero()
	result := mode.Result{Score: h.Score(), Tallies: h.tallies()}
	if h.Ending != nil {
		result.Outcome = h.Ending.Outcome
		if result.Outcome != mode.Abandoned {
			result.Payout = r.stake()
		}
	}
	return result
}

// stake is what dying or retiring now would pay.
func (r *Run) stake() mode.Payout {
	if r.kind == mode.Practice {
		return mode.Payout{}
	}
	return r.Hero().payout()
}

// Briefing implements [mode.Run].
func (r *Run) Briefing() mode.Briefing {
	h := r.Hero()
	b := mode.Briefing{Chapter: fmt.Sprintf("Level %d", h.Level), Next: "Walk on", Stake: r.stake()}
	switch f := r.world.FightOf(h); {
	case h.Stage == Dead:
		b.Next, b.Stake = "", mode.Payout{}
	case h.Stage == ChoosingClass:
		b.Next = "Choose a class"
	case h.Stage == SpendingPoints:
		b.Next = "Spend your points"
	case f != nil:
		b.Next = "Face the " + f.Monster.Name()
	case len(h.Prompts) > 0:
		b.Next = promptTitles[h.Prompts[0].Kind]
	}
	return b
}

var promptTitles = map[PromptKind]string{
	ConfirmEquip:   "Equip it or leave it",
	ConfirmReforge: "Reforge it or leave it",
	KeepReforged:   "Keep the new or the old",
	ReplaceBoon:    "Make room for a boon",
	ReplaceBane:    "Make room for a bane",
}
