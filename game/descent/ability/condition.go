package ability

import (
	"strings"

	"emberdeep/game/msg"
)

// Party is one of the demons that an ability can speak of.
type Party uint8

// The parties.
const (
	TheOwner Party = iota + 1
	TheSubject
	TheOther
	TheTarget // whoever an effect is being done to
)

// State is something that is true or false of a demon at a moment.
type State uint8

// The states.
const (
	Burning State = iota + 1
	Poisoned
	Shielded
	Hasted
	Slowed    // chilled or stunned
	Wounded   // under half health
	Summoned  // it joined during the battle
	Unblocked // no living ally, other than a summon, stands ahead of it
	Alone     // no other living ally is in its lane
	Lonely    // it has no living neighbour
	Flanked   // it has a living neighbour
	Middle    // it is in the middle lane
	Outer     // it is in the top or the bottom lane
)

type stateRow struct {
	word       string
	is         msg.Text // takes a party
	one        msg.Text // takes a noun, as in "enemy"
	those      msg.Text // takes a target
	positional bool
}

func (r stateRow) spelling() string { return r.word }

// Translators: "%s is…" follows "if", and takes a demon. "A … %s" takes ally, enemy or neighbour.
// The rest narrow a target of several demons, as in "all enemies".
var states = [...]stateRow{
	Burning:   {word: "burning", is: "%s is burning", one: "a burning %s", those: "%s that are burning"},
	Poisoned:  {word: "poisoned", is: "%s is poisoned", one: "a poisoned %s", those: "%s that are poisoned"},
	Shielded:  {word: "shielded", is: "%s has a shield", one: "a shielded %s", those: "%s that have a shield"},
	Hasted:    {word: "hasted", is: "%s is hasted", one: "a hasted %s", those: "%s that are hasted"},
	Slowed:    {word: "slowed", is: "%s is chilled or stunned", one: "a chilled or stunned %s", those: "%s that are chilled or stunned"},
	Wounded:   {word: "wounded", is: "%s is under half health", one: "a badly hurt %s", those: "%s under half health"},
	Summoned:  {word: "summoned", is: "%s was summoned", one: "a summoned %s", those: "%s that were summoned"},
	Unblocked: {word: "unblocked", is: "%s leads its lane", one: "a leading %s", those: "%s that lead a lane", positional: true},
	Alone:     {word: "alone", is: "%s is alone in its lane", one: "a lone %s", those: "%s alone in a lane", positional: true},
	Lonely:    {word: "lonely", is: "%s has no neighbour", one: "an isolated %s", those: "%s with no neighbour", positional: true},
	Flanked:   {word: "flanked", is: "%s has a neighbour", one: "a flanked %s", those: "%s with a neighbour", positional: true},
	Middle:    {word: "middle", is: "%s is in the middle lane", one: "a middle-lane %s", those: "%s in the middle lane", positional: true},
	Outer:     {word: "outer", is: "%s is in an outer lane", one: "an outer-lane %s", those: "%s in the outer lanes", positional: true},
}

// Condition must hold at the moment of the event. The zero Condition always holds.
type Condition struct {
	Party Party
	State State
}

// UnmarshalText reads a condition, as in "alone" (of the owner) or "other burning".
func (c *Condition) UnmarshalText(text []byte) (err error) {
	words := tidy(text)
	c.Party = TheOwner
	if rest, ok := strings.CutPrefix(words, "other "); ok {
		c.Party, words = TheOther, rest
	}
	c.State, err = parse[State](states[:], "a state", words)
	return err
}

// Positional reports whether the state depends only on where demons stand.
func (s State) Positional() bool { return states[s].positional }
