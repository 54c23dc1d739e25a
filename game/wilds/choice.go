package wilds

import (
	"slices"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// The verbs, besides [mode.Abandon], with the field of [Choice] that each takes.
const (
	DoClass   mode.Verb = "class"  // Class
	DoPoints  mode.Verb = "points" // Points
	DoRebirth mode.Verb = "rebirth"

	DoWalk     mode.Verb = "walk" // Path
	DoRest     mode.Verb = "rest"
	DoMeditate mode.Verb = "meditate"
	DoRetire   mode.Verb = "retire"

	DoAttack     mode.Verb = "attack"
	DoDefend     mode.Verb = "defend"
	DoFlee       mode.Verb = "flee"
	DoAutoAttack mode.Verb = "autoattack" // turns it on or off
	DoAutoDefend mode.Verb = "autodefend" // turns it on or off
	DoSkill      mode.Verb = "skill"      // Number: of the hero's skills
	DoUse        mode.Verb = "use"        // Number: on the belt
	DoPick       mode.Verb = "pick"       // Number: of the [Offer]'s options

	DoLoot    mode.Verb = "loot"    // Corpse, or 0 for the newest
	DoScrap   mode.Verb = "scrap"   // Corpse, or 0 for the newest
	DoReforge mode.Verb = "reforge" // Slot
	DoNeed    mode.Verb = "need"
	DoGreed   mode.Verb = "greed"
	DoPass    mode.Verb = "pass"

	DoAccept  mode.Verb = "accept"
	DoDecline mode.Verb = "decline"
	DoReplace mode.Verb = "replace" // Trait: the one to lose

	DoSay    mode.Verb = "say"    // Text
	DoEmote  mode.Verb = "emote"  // Text
	DoShout  mode.Verb = "shout"  // Text
	DoTell   mode.Verb = "tell"   // Hero and Text
	DoIgnore mode.Verb = "ignore" // Hero; turns it on or off
	DoFollow mode.Verb = "follow" // Hero, or none to stop
)

// Choice is one thing that a hero does.
type Choice struct {
	Do mode.Verb `json:"do"`
	// Path is one [land.Direction]. A [Run] takes up to MaxPath of them, with a
	// full stop for each tick of standing still, and stops where something happens.
	Path   string  `json:"path,omitempty"`
	Class  Class   `json:"class,omitempty"`
	Points Scores  `json:"points,omitzero"`
	Corpse int     `json:"corpse,omitempty"`
	Slot   Slot    `json:"slot,omitempty"`
	Trait  TraitID `json:"trait,omitempty"`
	Text   string  `json:"text,omitempty"`
	Number int     `json:"number,omitempty"` // from 1
	Hero   Name    `json:"hero,omitempty"`
}

// Verb implements [mode.Choice].
func (c Choice) Verb() mode.Verb { return c.Do }

// Step is the choice to walk one tile.
func Step(d land.Direction) Choice { return Choice{Do: DoWalk, Path: string(rune(d))} }

// Wait is the choice to let from 1 to MaxPath ticks pass, in or out of a fight. Only a [Run] takes it.
func Wait(ticks Ticks) Choice {
	return Choice{Do: DoWalk, Path: strings.Repeat(string(standStill), int(min(max(ticks, 1), MaxPath)))}
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, loadout mode.Loadout) ([]mode.Event, error) {
	if err := loneVerbs.Apply(r.actor(), choice, loadout); err != nil {
		return nil, err
	}
	happened := r.world.takeEvents()
	events := make([]mode.Event, len(happened))
	for i, e := range happened {
		events[i] = e
	}
	return events, nil
}

// Check returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Check(c Choice) error { return loneVerbs.Check(r.actor(), c, mode.Loadout{}) }

// Choices implements [mode.Run]. It leaves out chat, and paths other than one step or a wait for the next timer.
func (r *Run) Choices(loadout mode.Loadout) []mode.Choice {
	return loneVerbs.Choices(r.actor(), loadout)
}

func (r *Run) actor() actor { return actor{r.world, r.Hero()} }

// Check returns the reason for which Act would refuse a choice, or nil.
func (w *World) Check(name Name, c Choice) error {
	a, err := w.actor(name)
	if err != nil {
		return err
	}
	return worldVerbs.Check(a, c, mode.Loadout{})
}

// Act makes a hero's choice at the present tick. A refused choice changes
// nothing, and the error tells the player why.
func (w *World) Act(name Name, c Choice) ([]Event, error) {
	a, err := w.actor(name)
	if err == nil {
		err = worldVerbs.Take(a, c, mode.Loadout{})
	}
	if err != nil {
		return nil, err
	}
	return w.takeEvents(), nil
}

func (w *World) actor(name Name) (actor, error) {
	h := w.Hero(name)
	if h == nil {
		return actor{}, msg.New("%.40q is not in the Wilds", name)
	}
	return actor{w, h}, nil
}

func (*World) classChoices(*Hero) (all []Choice) {
	for _, class := range classes {
		all = append(all, Choice{Class: class.ID})
	}
	return all
}

func (*World) allocations(h *Hero) (all []Choice) {
	if h.Stage == SpendingPoints {
		eachAllocation(Scores{}, Abilities(), func(points Scores) { all = append(all, Choice{Points: points}) })
	}
	return all
}

// eachAllocation visits every way to spend the points that are left on some abilities.
func eachAllocation(spent Scores, among []Ability, visit func(Scores)) {
	if spent.Sum() == BonusPoints {
		visit(spent)
		return
	}
	for i, a := range among {
		eachAllocation(spent.plus(a, 1), among[i:], visit)
	}
}

func (w *World) paths(h *Hero) (all []Choice) {
	for _, d := range land.Directions() {
		all = append(all, Step(d))
	}
	if w.FightOf(h) == nil {
		all = append(all, Wait(w.UntilPulse()))
	} else if h.Auto != "" {
		all = append(all, Wait(AutoDelay))
	}
	return all
}

func (*World) traitChoices(h *Hero) (all []Choice) {
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		all = append(all, Choice{Trait: t.ID})
	}
	return all
}

func (w *World) corpseChoices(h *Hero) (all []Choice) {
	for _, c := range w.CorpsesAt(h.At) {
		all = append(all, Choice{Corpse: c.Number})
	}
	return all
}

func (*World) numberChoices(*Hero) (all []Choice) {
	for n := range MaxSkills {
		all = append(all, Choice{Number: n + 1})
	}
	return all
}

func (*World) slotChoices(h *Hero) (all []Choice) {
	for _, item := range h.Gear {
		all = append(all, Choice{Slot: item.Info().Slot})
	}
	return all
}
