package battle

import "fmt"

// Side is one of the two teams. It travels as its name.
type Side int

// The sides.
const (
	Player Side = iota
	Enemy
)

var sideNames = [...]string{Player: "player", Enemy: "enemy"}

// MarshalText writes "player" or "enemy".
func (s Side) MarshalText() ([]byte, error) {
	if s != Player && s != Enemy {
		return nil, fmt.Errorf("there is no side %d", int(s))
	}
	return []byte(sideNames[s]), nil
}

// UnmarshalText reads a side's name.
func (s *Side) UnmarshalText(text []byte) error {
	for side, name := range sideNames {
		if name == string(text) {
			*s = Side(side)
			return nil
		}
	}
	return fmt.Errorf("there is no side called %.20q", text)
}

// Ref names a demon by its index in the team or in the enemies.
type Ref struct {
	Side  Side `json:"side"`
	Index int  `json:"index"`
}

// EventKind says what happened.
type EventKind string

// The kinds of event. Where only one demon is named, it is both Actor and Target.
const (
	Act         EventKind = "act"          // Actor's meter filled and dropped to 0
	Hit         EventKind = "hit"          // Actor hit Target directly
	Thorns      EventKind = "thorns"       // Actor struck back at Target
	Poisoned    EventKind = "poisoned"     // Actor's stack landed on Target; it will deal Amount each time
	Poison      EventKind = "poison"       // one stack, made by Actor, hurt Target
	PoisonFaded EventKind = "poison_faded" // Amount of Target's stacks expired
	Heal        EventKind = "heal"         // Actor healed Target
	Splash      EventKind = "splash"       // Actor's corpse burst on Target
	Spared      EventKind = "spared"       // Target, just brought to 0 HP by Actor, stays at 1
	Feud        EventKind = "feud"         // Actor's death strengthened its living allies
	Death       EventKind = "death"        // Actor's damage killed Target
	Unblocked   EventKind = "unblocked"    // Target's meter starts to fill
)

// Event is one thing that happened in a battle.
type Event struct {
	Tick   int       `json:"tick"`
	Kind   EventKind `json:"kind"`
	Actor  Ref       `json:"actor"`
	Target Ref       `json:"target"`
	// Amount is the full damage, overkill included, or the healing that was not wasted.
	Amount int64 `json:"amount,omitempty"`
	// Absorbed is the part of Amount that a shield took or, in a Heal, gained.
	Absorbed int64 `json:"absorbed,omitempty"`

	// HP, Shield and Stacks are the target's, afterwards.
	HP     int64 `json:"hp"`
	Shield int64 `json:"shield,omitempty"`
	Stacks int   `json:"stacks,omitempty"`
}
