package wilds

import (
	"slices"
	"strings"

	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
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

	DoLoot    mode.Verb = "loot"    // Corpse, or 0 for the newest
	DoScrap   mode.Verb = "scrap"   // Corpse, or 0 for the newest
	DoReforge mode.Verb = "reforge" // Slot
	DoNeed    mode.Verb = "need"
	DoGreed   mode.Verb = "greed"
	DoPass    mode.Verb = "pass"

	DoAccept  mode.Verb = "accept"
	DoDecline mode.Verb = "decline"
	DoReplace mode.Verb = "replace" // Trait: the one to lose

	DoSay   mode.Verb = "say"   // Text
	DoEmote mode.Verb = "emote" // Text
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
}

// Verb implements [mode.Choice].
func (c Choice) Verb() mode.Verb { return c.Do }

// Step is the choice to walk one tile.
func Step(d land.Direction) Choice { return Choice{Do: DoWalk, Path: string(rune(d))} }

// Wait is the choice to let from 1 to MaxPath ticks pass, in or out of a fight. Only a [Run] takes it.
func Wait(ticks Ticks) Choice {
	return Choice{Do: DoWalk, Path: strings.Repeat(string(standStill), int(min(max(ticks, 1), MaxPath)))}
}

// trimmed returns the choice without the fields that its verb does not take, or false for an unknown verb.
func (c Choice) trimmed() (Choice, bool) {
	t := Choice{Do: c.Do}
	switch c.Do {
	case DoClass:
		t.Class = c.Class
	case DoPoints:
		t.Points = c.Points
	case DoWalk:
		t.Path = c.Path
	case DoLoot, DoScrap:
		t.Corpse = c.Corpse
	case DoReforge:
		t.Slot = c.Slot
	case DoReplace:
		t.Trait = c.Trait
	case DoSay, DoEmote:
		t.Text = c.Text
	}
	_, known := actions[c.Do]
	return t, known
}

// Apply implements [mode.Run].
func (r *Run) Apply(choice mode.Choice, _ mode.Loadout) ([]mode.Event, error) {
	c, err := modekit.Own[Choice](choice)
	if err == nil {
		err = r.Check(c)
	}
	if err != nil {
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

// Check returns the reason for which Apply would refuse a choice, or nil.
func (r *Run) Check(c Choice) error {
	switch trimmed, _ := c.trimmed(); {
	case r.Hero().Stage == Dead:
		return mode.ErrOver
	case c.Do == DoWalk && c == trimmed:
		return r.checkWalk(c.Path)
	}
	return r.world.Check(Wanderer, c)
}

// Choices implements [mode.Run]. It leaves out chat, and paths other than one step or a wait for the next timer.
func (r *Run) Choices(mode.Loadout) []mode.Choice { return modekit.Accepted(r.candidates(), r.Check) }

func (r *Run) candidates() []Choice {
	var all []Choice
	h := r.Hero()
	if h.Stage == SpendingPoints {
		eachAllocation(Scores{}, Abilities(), func(points Scores) { all = append(all, Choice{Do: DoPoints, Points: points}) })
	}
	for _, class := range Classes {
		all = append(all, Choice{Do: DoClass, Class: class.ID})
	}
	for _, d := range land.Directions() {
		all = append(all, Step(d))
	}
	if r.world.FightOf(h) == nil {
		all = append(all, Wait(r.world.UntilPulse()))
	} else if h.Auto != "" {
		all = append(all, Wait(AutoDelay))
	}
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		all = append(all, Choice{Do: DoReplace, Trait: t.ID})
	}
	for _, c := range r.world.CorpsesAt(h.At) {
		all = append(all, Choice{Do: DoLoot, Corpse: c.Number}, Choice{Do: DoScrap, Corpse: c.Number})
	}
	for _, item := range h.Gear {
		all = append(all, Choice{Do: DoReforge, Slot: item.Info().Slot})
	}
	for _, verb := range []mode.Verb{
		DoAttack, DoDefend, DoFlee, DoAccept, DoDecline, DoRest, DoMeditate, DoAutoAttack, DoAutoDefend, DoRetire, mode.Abandon,
	} {
		all = append(all, Choice{Do: verb})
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
