// Package ability is the vocabulary in which the Descent's types, forms, marks, houses, pacts and
// bosses are written. It reads each part from its words, checks that the parts fit together, and
// makes the text that players see. Package combat carries abilities out.
//
// Three parties can take part in an ability. The owner has it. The subject is the demon that the
// trigger is about, which is the owner unless [Ability.Whose] says otherwise. The other party is
// whoever else the event involves, such as the target of a hit.
package ability

import (
	"errors"
	"fmt"

	"emberdeep/game/msg"
)

// Ability is one rule of battle: when something happens, do something to someone.
type Ability struct {
	When  Trigger   `yaml:"when"`
	Whose Subject   `yaml:"whose"`
	If    Condition `yaml:"if"`
	// To is the target of each effect that names none. If it finds nobody, the ability does not fire.
	To Target   `yaml:"to"`
	Do []Effect `yaml:"do"`
	// Uses is how often it may fire in one battle, or 0 for no limit.
	Uses int `yaml:"uses"`

	// Source is the row of content that the ability belongs to.
	Source Source `yaml:"-"`
}

// Source names a row of content as the cause of something in a battle.
type Source struct {
	Kind SourceKind
	ID   string
	Name msg.Text
}

// SourceKind is the kind of row that a [Source] names.
type SourceKind uint8

// The kinds of source.
const (
	FromBody     SourceKind = iota + 1 // a type, a form, a boss or a summon
	FromMark                           // a mark
	FromHouse                          // a house's bonus
	FromPact                           // a pact's gift or price
	FromModifier                       // a depth's rule, or a modifier of the day
	FromFloor                          // the burning floor
)

// Limits on one ability, far above what a card has room to say.
const (
	maxEffects = 6
	maxUses    = 99
)

// Check reports the first way in which the parts do not fit together.
// ofTeam says that a whole team owns the ability, so that it has no demon to call "self".
func (a *Ability) Check(ofTeam bool) error {
	switch {
	case a.When == 0:
		return errors.New(`the ability needs a "when"`)
	case len(a.Do) == 0 || len(a.Do) > maxEffects:
		return fmt.Errorf(`"do" needs 1 to %d effects`, maxEffects)
	case a.Uses < 0 || a.Uses > maxUses:
		return fmt.Errorf(`"uses" must be 1 to %d, or left out`, maxUses)
	case a.When == Start && a.Whose != Subject{}:
		return errors.New(`"start" happens to everyone at once, so it takes no "whose"`)
	case ofTeam && a.When != Start && a.Whose.Relation != AnyAlly && a.Whose.Relation != AnyEnemy:
		return errors.New(`a team's ability needs "whose: ally" or "whose: enemy"`)
	}
	if a.If.State != 0 {
		if err := a.checkParty(a.If.Party, ofTeam); err != nil {
			return err
		}
	}
	for _, effect := range a.Do {
		if err := a.checkEffect(effect, ofTeam); err != nil {
			return err
		}
	}
	return a.checkParty(shapes[a.To.Shape].from, ofTeam)
}

func (a *Ability) checkEffect(effect Effect, ofTeam bool) error {
	target := a.TargetOf(effect)
	switch {
	case effect.Action == Summon && effect.To.Shape != 0:
		return errors.New(`"summon" takes no target`)
	case effect.Action == Summon:
		return nil
	case target.Shape == 0:
		return fmt.Errorf(`"%s" needs a target: give the ability a "to"`, actions[effect.Action].word)
	case effect.Action != Revive && target.Shape == Fallen:
		return errors.New(`only "revive" can reach the fallen`)
	case effect.Amount.Of.Stat == EventAmount && !triggers[a.When].hasAmount:
		return fmt.Errorf(`"%s" has no amount to take a share of`, triggers[a.When].word)
	case effect.Amount.Per == PerNeighbour && ofTeam:
		return errors.New("a team has no neighbours")
	}
	if of := effect.Amount.Of; of.Stat != 0 && of.Stat != EventAmount {
		if err := a.checkParty(of.Party, ofTeam); err != nil {
			return err
		}
	}
	return a.checkParty(shapes[target.Shape].from, ofTeam)
}

func (a *Ability) checkParty(party Party, ofTeam bool) error {
	switch {
	case party == TheOther && triggers[a.When].other == "":
		return fmt.Errorf(`"%s" has no other party`, triggers[a.When].word)
	case ofTeam && (party == TheOwner || party == TheSubject && a.When == Start):
		return errors.New(`a team has no place or stats of its own: put this ability under "each"`)
	}
	return nil
}

// TargetOf returns the target of one of the ability's effects.
func (a *Ability) TargetOf(effect Effect) Target {
	if effect.To.Shape != 0 {
		return effect.To
	}
	return a.To
}

// Does reports whether any of the ability's effects is that action.
func (a *Ability) Does(action Action) bool {
	for _, effect := range a.Do {
		if effect.Action == action {
			return true
		}
	}
	return false
}

// Positional reports whether the owner's cell changes what the ability does.
func (a *Ability) Positional() bool {
	if relations[a.Whose.Relation].positional || states[a.If.State].positional {
		return true
	}
	for _, effect := range a.Do {
		if shapes[a.TargetOf(effect).Shape].positional || effect.Amount.Per == PerNeighbour {
			return true
		}
	}
	return false
}
