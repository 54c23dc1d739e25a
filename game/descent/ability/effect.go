package ability

import (
	"errors"
	"fmt"
	"strings"

	"emberdeep/game/msg"
)

// Action is what an effect does.
type Action uint8

// The actions. Those that give a status are in the order of [Status].
const (
	Hit  Action = iota + 1 // damage that sets off "hits" and "is hit"
	Hurt                   // damage that does not
	Heal
	GiveBurn
	GivePoison
	GiveShield
	GiveHaste
	GiveChill
	GiveStun
	GiveExposed
	RaiseAttack
	RaiseSpeed
	RaiseHealth
	Summon
	Revive
	Pull // the target swaps cells with the foremost demon of its lane
	Push // the target swaps cells with the rearmost
	Act  // the target takes a turn now
)

// Status returns the status that the action gives, if it gives one.
func (a Action) Status() (Status, bool) {
	return Status(a - GiveBurn), a >= GiveBurn && a <= GiveExposed
}

// measure is what follows an action's word.
type measure uint8

const (
	nothing measure = iota
	points
	seconds
	summonID
)

type actionRow struct {
	word    string
	measure measure
	text    msg.Text // takes the target, then the amount if there is one
	own     msg.Text // takes the amount if there is one; replaces text when the target is the owner
	stat    msg.Text // what the amount is of, where the texts do not say
}

func (r actionRow) spelling() string { return r.word }

// Translators: what a card's demon does. The first %s is the target, as in "all enemies", and the last an amount:
// "3", "2/3/4", "14 (65% of its attack)", "2 for each neighbour", "1.5 s" or, after give and gain, "+3 attack".
var actions = [...]actionRow{
	Hit:         {word: "hit", measure: points, text: "hit %s for %s"},
	Hurt:        {word: "hurt", measure: points, text: "hurt %s for %s"},
	Heal:        {word: "heal", measure: points, text: "heal %s for %s"},
	GiveBurn:    {word: "burn", measure: points, text: "burn %s for %s"},
	GivePoison:  {word: "poison", measure: points, text: "poison %s for %s"},
	GiveShield:  {word: "shield", measure: points, text: "shield %s for %s"},
	GiveHaste:   {word: "haste", measure: seconds, text: "haste %s for %s"},
	GiveChill:   {word: "chill", measure: seconds, text: "chill %s for %s"},
	GiveStun:    {word: "stun", measure: seconds, text: "stun %s for %s"},
	GiveExposed: {word: "expose", measure: seconds, text: "expose %s for %s"},
	RaiseAttack: {word: "attack", measure: points, text: "give %s %s", own: "gain %s", stat: "attack"},
	RaiseSpeed:  {word: "speed", measure: points, text: "give %s %s", own: "gain %s", stat: "speed"},
	RaiseHealth: {word: "health", measure: points, text: "give %s %s", own: "gain %s", stat: "health"},
	Summon:      {word: "summon", measure: summonID},
	Revive:      {word: "revive", measure: points, text: "bring %s back with %s", own: "rise again with %s"},
	Pull:        {word: "pull", text: "drag %s to the front"},
	Push:        {word: "push", text: "throw %s to the rear"},
	Act:         {word: "act", text: "give %s a turn at once", own: "take a turn at once"},
}

// Effect is one thing that an ability does.
type Effect struct {
	Action Action
	Amount Amount
	To     Target    // overrides the ability's target
	Summon Summoning // for the action Summon
}

// Summoning names what an effect summons. The content that holds the effect fills in all but the ID.
type Summoning struct {
	ID    string
	Name  msg.Text
	Index int // among the content's summons
}

// UnmarshalText reads an effect: an action, its amount if it takes one, and optionally "to" and a
// target. Examples: "burn 2/3/4", "haste 1.5s to neighbours", "summon husk", "act".
func (e *Effect) UnmarshalText(text []byte) (err error) {
	*e = Effect{}
	words := strings.Replace(tidy(text), " up to ", " up-to ", 1)
	words, target, hasTarget := strings.Cut(words, " to ")
	if hasTarget {
		if err := e.To.UnmarshalText([]byte(target)); err != nil {
			return err
		}
	}
	word, rest, _ := strings.Cut(words, " ")
	if e.Action, err = parse[Action](actions[:], "an effect", word); err != nil {
		return err
	}
	switch measure := actions[e.Action].measure; {
	case measure == nothing && rest != "":
		return fmt.Errorf("%q takes no amount", word)
	case measure == summonID && rest == "":
		return errors.New(`"summon" needs to know what, as in "summon husk"`)
	case measure == summonID:
		e.Summon.ID = rest
	case measure == seconds:
		e.Amount, err = parseSeconds(rest)
	case measure == points:
		e.Amount, err = parsePoints(rest)
	}
	return err
}
