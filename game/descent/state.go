package descent

import (
	"slices"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Phase is what the player is being asked.
type Phase string

// The phases.
const (
	Drafting   Phase = "draft"   // take two of the demons on offer
	AtDoors    Phase = "doors"   // choose a door
	Arranging  Phase = "arrange" // place the team, and fight
	Looting    Phase = "spoils"  // take from the beaten
	InRoom     Phase = "room"    // take a room's deals
	Bargaining Phase = "pact"    // seal a pact, or refuse all three
	AtStairs   Phase = "stairs"  // an act is won: extract, or descend
	Victorious Phase = "victory" // the last boss is beaten: extract
	Over       Phase = "over"
)

// The numbers of a run that no content changes.
const (
	MaxLives     = 3
	DraftSize    = 5
	DraftPicks   = 2
	DoorCount    = 3
	PactsOffered = 3
	usualSpoils  = 2
	usualBench   = 3
)

// State is all that the player sees of a run. Its slices are replaced and never changed in
// place, so a copy of a State is a cheap and independent one.
type State struct {
	Set *content.Set `json:"-"`

	Kind    mode.Kind    `json:"kind"`
	Depth   int          `json:"depth"`
	Omens   []content.ID `json:"omens,omitempty"` // the daily's modifiers
	Phase   Phase        `json:"phase"`
	Floor   int          `json:"floor"`
	Cleared int          `json:"cleared"` // floors got past, won or not
	Elites  int          `json:"elites"`  // beaten
	Lives   int          `json:"lives"`
	Ash     int          `json:"ash"`
	Team    []Demon      `json:"team"` // the field and the bench
	Pacts   []content.ID `json:"pacts,omitempty"`

	Act     Act    `json:"act,omitzero"`
	Doors   []Door `json:"doors,omitempty"`
	Door    int    `json:"door,omitempty"` // the one chosen, from 1
	Redraws int    `json:"redraws,omitempty"`

	// Spoils are the demons on offer after a fight or in the draft. Picks more of them may be taken.
	Spoils []Demon `json:"spoils,omitempty"`
	Picks  int     `json:"picks,omitempty"`
	// Lost says that this floor's last fight was lost.
	Lost bool `json:"lost,omitempty"`
	// Heirloom is the mark that a starter from the collection would wear. It is empty once one has been called.
	Heirloom content.ID   `json:"heirloom,omitempty"`
	Offer    []content.ID `json:"offer,omitempty"` // pacts
	LastID   DemonID      `json:"last_id"`
}

// Act is what is on show from the start of an act.
type Act struct {
	Boss content.ID `json:"boss"`
	Foes []Demon    `json:"foes"` // the boss and its escorts, before wounds and mirrored marks
	// Wounds is how many tenths of its strength the boss's side has lost.
	Wounds int `json:"wounds,omitempty"`
	// Rooms and Elites are the floors that have such a door.
	Rooms  []int `json:"rooms"`
	Elites []int `json:"elites"`
	// Met is the warbands that have stood behind a door, which do not come again.
	Met []content.ID `json:"met,omitempty"`
}

// ActNumber returns the act, from 1.
func (s *State) ActNumber() int { return content.ActOf(s.Floor) }

// BossFloor reports whether the floor is the last of its act.
func (s *State) BossFloor() bool { return s.Floor%content.FloorsPerAct == 0 }

// Modifiers returns the rules of the depth, of the day and of the act.
func (s *State) Modifiers() []*content.Modifier {
	modifiers := append(make([]*content.Modifier, 0, MaxDepth+dailyOmens+1), s.Set.Depths[:s.Depth]...)
	for _, id := range s.Omens {
		modifiers = append(modifiers, s.Set.Omen(id))
	}
	if rule := s.Set.Acts[s.ActNumber()-1].Rule; rule != nil {
		modifiers = append(modifiers, rule)
	}
	return modifiers
}

// terms appends those of the modifiers and then of the pacts, which is the order in which they fire.
func (s *State) terms(all []*ability.Terms) []*ability.Terms {
	for _, modifier := range s.Modifiers() {
		all = append(all, &modifier.Terms)
	}
	for _, id := range s.Pacts {
		pact := s.Set.Pact(id)
		all = append(all, &pact.Gift, &pact.Price)
	}
	return all
}

// Rule returns the sum of a rule over the run's modifiers and pacts.
func (s *State) Rule(rule ability.Rule) int {
	var sum ability.Rules
	for _, terms := range s.terms(make([]*ability.Terms, 0, 32)) {
		sum[rule] += terms.Sum[rule]
	}
	return sum.Get(rule)
}

// FieldSize is how many demons may fight.
func (s *State) FieldSize() int { return s.Set.Floor(s.Floor).Field + s.Rule(ability.FieldSize) }

// NextFieldSize is how many demons may fight on the next floor, or on the last.
func (s *State) NextFieldSize() int {
	return s.Set.Floor(min(s.Floor+1, content.FloorCount)).Field + s.Rule(ability.FieldSize)
}

// BenchSize is how many demons may wait.
func (s *State) BenchSize() int { return usualBench + s.Rule(ability.BenchSize) }

// MarkSlots is how many marks a demon of a rank can wear.
func (s *State) MarkSlots(rank int) int { return rank + s.Rule(ability.MarkSlots) }

// Fielded is how many demons are on the field.
func (s *State) Fielded() (count int) {
	for _, d := range s.Team {
		if d.Fielded() {
			count++
		}
	}
	return count
}

// Member returns one of the player's demons.
func (s *State) Member(id DemonID) (Demon, bool) {
	if i := indexOf(s.Team, id); i >= 0 {
		return s.Team[i], true
	}
	return Demon{}, false
}

// At returns the player's demon at a place on the field.
func (s *State) At(place Place) (Demon, bool) {
	for _, d := range s.Team {
		if d.Place == place && place != Bench {
			return d, true
		}
	}
	return Demon{}, false
}

const errNoMember msg.Text = "that demon is not in the team"

// update replaces the team's demon that has the same ID.
func (s *State) update(d Demon) {
	s.Team = slices.Clone(s.Team)
	s.Team[indexOf(s.Team, d.ID)] = d
}

func (s *State) newID() DemonID {
	s.LastID++
	return s.LastID
}

// InCellOrder returns those of the demons that are on the field, from the front column's top.
// It is the order in which they join a battle.
func InCellOrder(demons []Demon) []Demon {
	fielded := make([]Demon, 0, len(demons))
	for _, d := range demons {
		if d.Fielded() {
			fielded = append(fielded, d)
		}
	}
	slices.SortFunc(fielded, func(a, b Demon) int { return int(a.Place - b.Place) })
	return fielded
}

// Lineup returns the player's field as it would enter a battle.
func (s *State) Lineup() combat.Team {
	team := s.EnemyLineup(s.Team)
	team.Terms, team.Ash = s.terms(nil), s.Ash
	return team
}

// EnemyLineup returns enemies as they would enter a battle.
func (s *State) EnemyLineup(foes []Demon) combat.Team {
	team := combat.Team{Act: s.ActNumber(), Demons: make([]combat.Demon, 0, len(foes))}
	for _, d := range InCellOrder(foes) {
		team.Demons = append(team.Demons, s.Fighter(d))
	}
	return team
}

// Houses counts the marks on the player's field towards each house.
func (s *State) Houses() combat.HouseMarks {
	team := s.Lineup()
	return team.Houses()
}
