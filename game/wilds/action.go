package wilds

import (
	"slices"

	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// actor is a hero in its world.
type actor struct {
	world *World
	hero  *Hero
}

// action is the rule of one verb. Its checks change nothing, and do cannot fail.
type action struct {
	verb   mode.Verb
	lone   bool // not in a shared world
	shared bool // only in one
	field  field
	when   func(*World, *Hero) error
	check  func(*World, *Hero, Choice) error
	do     func(*World, *Hero, Choice)
}

// field is the part of a [Choice] that a verb takes. The zero field is none.
type field struct {
	only func(Choice) Choice
	// values returns the choices to list, without their verb. If nil, none is listed.
	values func(*World, *Hero) []Choice
}

var (
	classField  = field{func(c Choice) Choice { return Choice{Do: c.Do, Class: c.Class} }, (*World).classChoices}
	pointsField = field{func(c Choice) Choice { return Choice{Do: c.Do, Points: c.Points} }, (*World).allocations}
	pathField   = field{func(c Choice) Choice { return Choice{Do: c.Do, Path: c.Path} }, (*World).paths}
	traitField  = field{func(c Choice) Choice { return Choice{Do: c.Do, Trait: c.Trait} }, (*World).traitChoices}
	corpseField = field{func(c Choice) Choice { return Choice{Do: c.Do, Corpse: c.Corpse} }, (*World).corpseChoices}
	slotField   = field{func(c Choice) Choice { return Choice{Do: c.Do, Slot: c.Slot} }, (*World).slotChoices}
	textField   = field{func(c Choice) Choice { return Choice{Do: c.Do, Text: c.Text} }, nil}
	numberField = field{func(c Choice) Choice { return Choice{Do: c.Do, Number: c.Number} }, (*World).numberChoices}
	heroField   = field{func(c Choice) Choice { return Choice{Do: c.Do, Hero: c.Hero} }, nil}
	letterField = field{func(c Choice) Choice { return Choice{Do: c.Do, Hero: c.Hero, Text: c.Text} }, nil}
)

// actions are in the order in which choices are listed.
var actions = []action{
	{verb: DoPoints, field: pointsField, check: (*World).checkSpendPoints, do: (*World).spendPoints},
	{verb: DoClass, field: classField, check: (*World).checkPickClass, do: (*World).pickClass},
	{verb: DoRebirth, check: (*World).checkBeReborn, do: (*World).rebirth},

	{verb: DoWalk, field: pathField, when: (*World).atLeisure, check: (*World).checkStep, do: (*World).step},
	{verb: DoReplace, field: traitField, when: (*World).living, check: (*World).checkAnswer, do: (*World).replace},
	{verb: DoLoot, field: corpseField, when: (*World).atLeisure, check: (*World).checkLoot, do: (*World).loot},
	{verb: DoScrap, field: corpseField, when: (*World).atLeisure, check: (*World).checkLoot, do: (*World).scrap},
	{verb: DoReforge, field: slotField, when: (*World).atLeisure, check: (*World).checkReforge, do: (*World).reforge},

	{verb: DoAttack, when: (*World).onTurn, check: (*World).checkAttack, do: (*World).attack},
	{verb: DoDefend, when: (*World).onTurn, do: (*World).defend},
	{verb: DoFlee, when: (*World).onTurn, do: (*World).flee},
	{verb: DoSkill, field: numberField, when: (*World).onTurn, check: (*World).checkSkill, do: (*World).useSkill},
	{verb: DoUse, field: numberField, when: (*World).living, check: (*World).checkUse, do: (*World).useSupply},
	{verb: DoPick, field: numberField, when: (*World).atLeisure, check: (*World).checkPick, do: (*World).pick},

	{verb: DoAccept, when: (*World).living, check: (*World).checkAnswer, do: (*World).accept},
	{verb: DoDecline, when: (*World).living, check: (*World).checkAnswer, do: (*World).decline},
	{verb: DoNeed, when: (*World).living, check: (*World).checkBid, do: (*World).bid},
	{verb: DoGreed, when: (*World).living, check: (*World).checkBid, do: (*World).bid},
	{verb: DoPass, when: (*World).living, check: (*World).checkBid, do: (*World).bid},

	{verb: DoRest, lone: true, when: (*World).atLeisure, check: (*World).checkRest, do: (*World).rest},
	{verb: DoMeditate, when: (*World).atLeisure, check: (*World).checkMeditate, do: (*World).meditate},
	{verb: DoAutoAttack, when: (*World).living, check: (*World).checkToggleAuto, do: (*World).toggleAuto},
	{verb: DoAutoDefend, when: (*World).living, do: (*World).toggleAuto},
	{verb: DoSay, field: textField, when: (*World).living, check: (*World).checkSpeak, do: (*World).speak},
	{verb: DoEmote, field: textField, when: (*World).living, check: (*World).checkSpeak, do: (*World).speak},
	{verb: DoShout, shared: true, field: textField, when: (*World).living, check: (*World).checkSpeak, do: (*World).speak},
	{verb: DoTell, shared: true, field: letterField, when: (*World).living, check: (*World).checkTell, do: (*World).speak},
	{verb: DoIgnore, shared: true, field: heroField, when: (*World).living, check: (*World).checkIgnore, do: (*World).ignore},
	{verb: DoFollow, shared: true, field: heroField, when: (*World).living, check: (*World).checkFollow, do: (*World).follow},

	{verb: DoRetire, lone: true, when: (*World).atLeisure, check: (*World).checkRetire, do: (*World).retire},
	{verb: mode.Abandon, lone: true, do: (*World).abandon},
}

// A [World] takes the actions as they stand. A [Run] ends with its hero, and
// walks whole paths, which pass its time.
var (
	worldVerbs = verbsOf(actions, func(actor, mode.Verb) error { return nil })
	loneVerbs  = verbsOf(withPaths(actions), func(a actor, _ mode.Verb) error {
		if a.hero.Stage == Dead {
			return mode.ErrOver
		}
		return nil
	})
)

func withPaths(actions []action) []action {
	actions = slices.Clone(actions)
	walk := slices.IndexFunc(actions, func(a action) bool { return a.verb == DoWalk })
	actions[walk] = action{verb: DoWalk, field: pathField, check: (*World).checkWalk, do: (*World).walk}
	return actions
}

func verbsOf(actions []action, open func(actor, mode.Verb) error) modekit.Verbs[actor, Choice] {
	verbs := modekit.Verbs[actor, Choice]{Bare: func(verb mode.Verb) Choice { return Choice{Do: verb} }, Open: open}
	for _, a := range actions {
		verbs.Rows = append(verbs.Rows, modekit.Verb[actor, Choice]{
			Name: a.verb, Takes: a.field.only, Check: a.refusal, Candidates: a.candidates,
			Do: func(by actor, c Choice, _ mode.Loadout) { a.do(by.world, by.hero, c) },
		})
	}
	return verbs
}

func (a *action) refusal(by actor, c Choice, _ mode.Loadout) error {
	if a.lone && by.world.settings.Shared {
		return msg.New("nobody can %s in a shared world", msg.Verbatim(a.verb))
	}
	if a.shared && !by.world.settings.Shared {
		return msg.New("there is nobody else in this world")
	}
	if a.when != nil {
		if err := a.when(by.world, by.hero); err != nil {
			return err
		}
	}
	if a.check != nil {
		return a.check(by.world, by.hero, c)
	}
	return nil
}

func (a action) candidates(by actor, _ mode.Loadout) (all []Choice) {
	switch {
	case a.field.only == nil:
		all = []Choice{{}}
	case a.field.values != nil:
		all = a.field.values(by.world, by.hero)
	}
	for i := range all {
		all[i].Do = a.verb
	}
	return all
}

// Refusals that depend on what the hero is in the middle of.
var (
	ErrFighting  = msg.Text("you are in a fight: attack, defend or flee")
	errPrompted  = msg.Text("there is a question to answer first")
	errNotMyTurn = msg.Text("it is not your turn")
)

func (w *World) living(h *Hero) error {
	switch h.Stage {
	case ChoosingClass:
		return msg.New("choose a class first")
	case SpendingPoints:
		return msg.New("spend your points first")
	case Dead:
		return msg.New("you are dead")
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
		return errPrompted
	}
	return nil
}

func (w *World) onTurn(h *Hero) error {
	switch f := w.FightOf(h); {
	case h.Stage != Alive:
		return w.living(h)
	case f == nil:
		return msg.New("there is nothing here to fight")
	case f.Whose() != h.Name:
		return errNotMyTurn
	}
	return nil
}
