package wilds

import (
	"errors"
	"fmt"

	"emberdeep/game/internal/modekit"
	"emberdeep/game/mode"
)

// action is the rule of one verb. Its checks change nothing, and do cannot fail.
type action struct {
	lone  bool // not in a shared world
	when  func(*World, *Hero) error
	check func(*World, *Hero, Choice) error
	do    func(*World, *Hero, Choice)
}

var actions = map[mode.Verb]action{
	DoClass:      {check: (*World).checkPickClass, do: (*World).pickClass},
	DoPoints:     {check: (*World).checkSpendPoints, do: (*World).spendPoints},
	DoRebirth:    {check: (*World).checkBeReborn, do: (*World).rebirth},
	mode.Abandon: {lone: true, do: (*World).abandon},

	DoWalk:     {when: (*World).atLeisure, check: (*World).checkStep, do: (*World).step},
	DoRest:     {lone: true, when: (*World).atLeisure, check: (*World).checkRest, do: (*World).rest},
	DoMeditate: {when: (*World).atLeisure, check: (*World).checkMeditate, do: (*World).meditate},
	DoRetire:   {lone: true, when: (*World).atLeisure, check: (*World).checkRetire, do: (*World).retire},

	DoAttack:     {when: (*World).onTurn, check: (*World).checkAttack, do: (*World).attack},
	DoDefend:     {when: (*World).onTurn, do: (*World).defend},
	DoFlee:       {when: (*World).onTurn, do: (*World).flee},
	DoAutoAttack: {when: (*World).living, check: (*World).checkToggleAuto, do: (*World).toggleAuto},
	DoAutoDefend: {when: (*World).living, do: (*World).toggleAuto},

	DoLoot:    {when: (*World).atLeisure, check: (*World).checkLoot, do: (*World).loot},
	DoScrap:   {when: (*World).atLeisure, check: (*World).checkLoot, do: (*World).scrap},
	DoReforge: {when: (*World).atLeisure, check: (*World).checkReforge, do: (*World).reforge},
	DoNeed:    {when: (*World).living, check: (*World).checkBid, do: (*World).bid},
	DoGreed:   {when: (*World).living, check: (*World).checkBid, do: (*World).bid},
	DoPass:    {when: (*World).living, check: (*World).checkBid, do: (*World).bid},

	DoAccept:  {when: (*World).living, check: (*World).checkAnswer, do: (*World).accept},
	DoDecline: {when: (*World).living, check: (*World).checkAnswer, do: (*World).decline},
	DoReplace: {when: (*World).living, check: (*World).checkAnswer, do: (*World).replace},

	DoSay:   {when: (*World).living, check: (*World).checkSpeak, do: (*World).speak},
	DoEmote: {when: (*World).living, check: (*World).checkSpeak, do: (*World).speak},
}

// Check returns the reason for which Act would refuse a choice, or nil.
func (w *World) Check(name Name, c Choice) error {
	h := w.Hero(name)
	a := actions[c.Do]
	switch trimmed, known := c.trimmed(); {
	case h == nil:
		return fmt.Errorf("%.40q is not in the Wilds", name)
	case !known:
		return modekit.UnknownVerb(c.Do)
	case c != trimmed:
		return modekit.StrayField(c.Do)
	case a.lone && w.settings.Shared:
		return fmt.Errorf("nobody can %s in a shared world", c.Do)
	}
	if a.when != nil {
		if err := a.when(w, h); err != nil {
			return err
		}
	}
	if a.check != nil {
		return a.check(w, h, c)
	}
	return nil
}

// Act makes a hero's choice at the present tick. A refused choice changes
// nothing, and the error tells the player why.
func (w *World) Act(name Name, c Choice) ([]Event, error) {
	if err := w.Check(name, c); err != nil {
		return nil, err
	}
	actions[c.Do].do(w, w.Hero(name), c)
	return w.takeEvents(), nil
}

// Refusals that depend on what the hero is in the middle of.
var (
	ErrFighting  = errors.New("you are in a fight: attack, defend or flee")
	errPrompted  = errors.New("there is a question to answer first")
	errNotMyTurn = errors.New("it is not your turn")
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
		return errPrompted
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
		return errNotMyTurn
	}
	return nil
}
