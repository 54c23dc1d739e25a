package wilds

import (
	"errors"
	"fmt"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

// The verbs, each with the field of [Choice] that it takes.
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

// trimmed returns the choice without the fields that its verb does not take.
func (c Choice) trimmed() Choice {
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
	return t
}

// action is the rule of one verb. Its checks change nothing, and do cannot fail.
type action struct {
	lone bool // not in a shared world
	when func(*World, *Hero) error
	can  func(*World, *Hero, Choice) error
	do   func(*World, *Hero, Choice)
}

var actions = map[mode.Verb]action{
	DoClass:      {can: (*World).canPickClass, do: (*World).pickClass},
	DoPoints:     {can: (*World).canSpendPoints, do: (*World).spendPoints},
	DoRebirth:    {can: (*World).canBeReborn, do: (*World).rebirth},
	mode.Abandon: {lone: true, do: (*World).abandon},

	DoWalk:     {when: (*World).atLeisure, can: (*World).canStep, do: (*World).step},
	DoRest:     {lone: true, when: (*World).atLeisure, can: (*World).canRest, do: (*World).rest},
	DoMeditate: {when: (*World).atLeisure, can: (*World).canMeditate, do: (*World).meditate},
	DoRetire:   {lone: true, when: (*World).atLeisure, can: (*World).canRetire, do: (*World).retire},

	DoAttack:     {when: (*World).onTurn, can: (*World).canAttack, do: (*World).attack},
	DoDefend:     {when: (*World).onTurn, do: (*World).defend},
	DoFlee:       {when: (*World).onTurn, do: (*World).flee},
	DoAutoAttack: {when: (*World).living, can: (*World).canToggleAuto, do: (*World).toggleAuto},
	DoAutoDefend: {when: (*World).living, do: (*World).toggleAuto},

	DoLoot:    {when: (*World).atLeisure, can: (*World).canLoot, do: (*World).loot},
	DoScrap:   {when: (*World).atLeisure, can: (*World).canLoot, do: (*World).scrap},
	DoReforge: {when: (*World).atLeisure, can: (*World).canReforge, do: (*World).reforge},
	DoNeed:    {when: (*World).living, can: (*World).canBid, do: (*World).bid},
	DoGreed:   {when: (*World).living, can: (*World).canBid, do: (*World).bid},
	DoPass:    {when: (*World).living, can: (*World).canBid, do: (*World).bid},

	DoAccept:  {when: (*World).living, can: (*World).canAnswer, do: (*World).accept},
	DoDecline: {when: (*World).living, can: (*World).canAnswer, do: (*World).decline},
	DoReplace: {when: (*World).living, can: (*World).canAnswer, do: (*World).replace},

	DoSay:   {when: (*World).living, can: (*World).canSpeak, do: (*World).speak},
	DoEmote: {when: (*World).living, can: (*World).canSpeak, do: (*World).speak},
}

// Can returns the reason for which Act would refuse a choice, or nil.
func (w *World) Can(name Name, c Choice) error {
	h := w.Hero(name)
	a, known := actions[c.Do]
	switch {
	case h == nil:
		return fmt.Errorf("%.40q is not in the Wilds", name)
	case !known:
		return fmt.Errorf("there is no choice called %.20q in the Wilds", c.Do)
	case c != c.trimmed():
		return fmt.Errorf("%q was given a field that it does not take", c.Do)
	case a.lone && w.settings.Shared:
		return fmt.Errorf("nobody can %s in a shared world", c.Do)
	}
	if a.when != nil {
		if err := a.when(w, h); err != nil {
			return err
		}
	}
	if a.can != nil {
		return a.can(w, h, c)
	}
	return nil
}

// Act makes a hero's choice at the present tick. A refused choice changes
// nothing, and the error tells the player why.
func (w *World) Act(name Name, c Choice) ([]Event, error) {
	if err := w.Can(name, c); err != nil {
		return nil, err
	}
	actions[c.Do].do(w, w.Hero(name), c)
	return w.takeEvents(), nil
}

// Refusals that depend on what the hero is in the middle of.
var (
	ErrFighting  = errors.New("you are in a fight: attack, defend or flee")
	ErrPrompted  = errors.New("there is a question to answer first")
	ErrNotMyTurn = errors.New("it is not your turn")
)

func (w *World) living(h *Hero) error {
	switch h.Stage {
	case ChoosingClass:
		return errors.New("choose a class first")
	case SpendingPoints:
		return errors.New("spend your points first")
	case Dead:
		return errors.New("you are dead")
	}
	return nil
}

func (w *World) atLeisure(h *Hero) error {
	switch {
	case h.Stage != Alive:
		return w.living(h)
	case w.FightOf(h) != nil:
		return ErrFighting
	case len(h.Prompts) > 0:
		return ErrPrompted
	}
	return nil
}

func (w *World) onTurn(h *Hero) error {
	switch f := w.FightOf(h); {
	case h.Stage != Alive:
		return w.living(h)
	case f == nil:
		return errors.New("there is nothing here to fight")
	case f.Whose() != h.Name:
		return ErrNotMyTurn
	}
	return nil
}
