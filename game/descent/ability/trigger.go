package ability

import (
	"strings"

	"emberdeep/game/msg"
)

// Trigger is something that happens to a demon in battle.
type Trigger uint8

// The triggers. Those for gaining a status are in the order of [Status].
const (
	Start Trigger = iota + 1
	Turn
	Hits
	IsHit
	IsHurt // loses health, to a hit or to anything else
	Kills
	Dies
	Heals
	IsHealed
	ShieldBreaks
	FallsUnderHalf
	IsSummoned
	GainsBurn
	GainsPoison
	GainsShield
	GainsHaste
	GainsChill
	GainsStun
	GainsExposed

	// TriggerCount is the length of an array indexed by Trigger.
	TriggerCount
)

type triggerRow struct {
	word      string
	own       msg.Text // when the subject is the owner
	another   msg.Text // takes the subject
	other     msg.Text // names the other party, if there is one
	hasAmount bool
}

func (r triggerRow) spelling() string { return r.word }

// Translators: what opens a card's text. "It" is the card's own demon, and %s another, as in "an ally".
// The nouns stand for a demon in the rest of the text, as its subject, object or possessor.
var triggers = [TriggerCount]triggerRow{
	Start:          {word: "start", own: "At the start"},
	Turn:           {word: "turn", own: "On its turn", another: "When %s takes a turn"},
	Hits:           {word: "hits", own: "When it hits", another: "When %s hits", other: "the target", hasAmount: true},
	IsHit:          {word: "is hit", own: "When it is hit", another: "When %s is hit", other: "the attacker", hasAmount: true},
	IsHurt:         {word: "is hurt", own: "When it loses health", another: "When %s loses health", other: "the attacker", hasAmount: true},
	Kills:          {word: "kills", own: "When it kills", another: "When %s kills", other: "the victim"},
	Dies:           {word: "dies", own: "When it dies", another: "When %s dies", other: "the killer"},
	Heals:          {word: "heals", own: "When it heals", another: "When %s heals", other: "the one healed", hasAmount: true},
	IsHealed:       {word: "is healed", own: "When it is healed", another: "When %s is healed", other: "the healer", hasAmount: true},
	ShieldBreaks:   {word: "shield breaks", own: "When its shield breaks", another: "When the shield of %s breaks", other: "the attacker"},
	FallsUnderHalf: {word: "falls under half", own: "When it falls under half health", another: "When %s falls under half health", other: "the attacker"},
	IsSummoned:     {word: "is summoned", own: "When it is summoned", another: "When %s is summoned", other: "the summoner"},
	GainsBurn:      {word: "gains burn", own: "When it is burned", another: "When %s is burned", hasAmount: true},
	GainsPoison:    {word: "gains poison", own: "When it is poisoned", another: "When %s is poisoned", hasAmount: true},
	GainsShield:    {word: "gains shield", own: "When it gains shield", another: "When %s gains shield", hasAmount: true},
	GainsHaste:     {word: "gains haste", own: "When it is hasted", another: "When %s is hasted"},
	GainsChill:     {word: "gains chill", own: "When it is chilled", another: "When %s is chilled"},
	GainsStun:      {word: "gains stun", own: "When it is stunned", another: "When %s is stunned"},
	GainsExposed:   {word: "gains exposed", own: "When it is exposed", another: "When %s is exposed"},
}

// UnmarshalText reads a trigger, as in "is hit".
func (t *Trigger) UnmarshalText(text []byte) (err error) {
	*t, err = parse[Trigger](triggers[:], "a trigger", tidy(text))
	return err
}

// Relation is how the subject of an event stands to the owner of an ability.
type Relation uint8

// The relations.
const (
	Own          Relation = iota // the subject is the owner
	AnyAlly                      // any other demon of the owner's side
	AllyAhead                    // the next one towards the front of the owner's lane
	AllyBehind                   // the next one towards the rear
	AnyNeighbour                 // an ally in a cell that shares an edge with the owner's
	AnyEnemy
)

type relationRow struct {
	word       string
	any, that  msg.Text
	noun       msg.Text // follows a state, as in "a burning enemy"; empty if it takes none
	positional bool
}

func (r relationRow) spelling() string { return r.word }

// Translators: a demon in a card's text, as the subject, object or possessor. A bare noun goes into "a burning %s".
var relations = [...]relationRow{
	Own:          {word: "self", that: "it"},
	AnyAlly:      {word: "ally", any: "an ally", that: "that ally", noun: "ally"},
	AllyAhead:    {word: "ahead", any: "the ally ahead", that: "that ally", positional: true},
	AllyBehind:   {word: "behind", any: "the ally behind", that: "that ally", positional: true},
	AnyNeighbour: {word: "neighbour", any: "a neighbour", that: "that neighbour", noun: "neighbour", positional: true},
	AnyEnemy:     {word: "enemy", any: "an enemy", that: "that enemy", noun: "enemy"},
}

// Subject says whose events an ability answers. The zero Subject is the owner.
type Subject struct {
	Relation Relation
	Only     State // what the subject must be, if anything
}

// UnmarshalText reads a subject, as in "ahead" or "burning enemy".
func (s *Subject) UnmarshalText(text []byte) (err error) {
	words := tidy(text)
	first, rest, _ := strings.Cut(words, " ")
	state, isState := find[State](states[:], first)
	relation, isRelation := find[Relation](relations[:], rest)
	if *s = (Subject{}); isState && isRelation && relations[relation].noun != "" {
		s.Only, words = state, rest
	}
	s.Relation, err = parse[Relation](relations[:], "someone whose events can be answered", words)
	return err
}

// Positional reports whether the relation depends on where demons stand.
func (r Relation) Positional() bool { return relations[r].positional }
