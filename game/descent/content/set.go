package content

import (
	"slices"

	"emberdeep/game/demon"
	"emberdeep/game/descent/ability"
	"emberdeep/game/msg"
)

// lists is what one file holds. Any file may hold any of the lists.
type lists struct {
	Types    []*Type     `yaml:"types"`
	Summons  []*Body     `yaml:"summons"`
	Houses   []*House    `yaml:"houses"`
	Marks    []*Mark     `yaml:"marks"`
	Pacts    []*Pact     `yaml:"pacts"`
	Warbands []*Warband  `yaml:"warbands"`
	Bosses   []*Boss     `yaml:"bosses"`
	Rooms    []*Room     `yaml:"rooms"`
	Acts     []*Act      `yaml:"acts"`
	Depths   []*Modifier `yaml:"depths"` // depth N has the first N
	Omens    []*Modifier `yaml:"omens"`  // the daily draws two
}

// Set is checked content. Nothing changes it once it is loaded, so runs share it.
// Each lookup returns nil for an ID that the set lacks.
type Set struct {
	lists

	files  Files
	bodies map[ID]*Body
	types  map[ID]*Type
	marks  map[ID]*Mark
	pacts  map[ID]*Pact
}

// Body returns a type's, a form's, a boss's or a summon's body.
func (s *Set) Body(id ID) *Body { return s.bodies[id] }

// Type returns a type.
func (s *Set) Type(id ID) *Type { return s.types[id] }

// Mark returns a mark.
func (s *Set) Mark(id ID) *Mark { return s.marks[id] }

// Pact returns a pact.
func (s *Set) Pact(id ID) *Pact { return s.pacts[id] }

// House returns a house.
func (s *Set) House(id ID) *House { return lookUp(s.Houses, id) }

// Boss returns a boss.
func (s *Set) Boss(id ID) *Boss { return lookUp(s.Bosses, id) }

// Warband returns a warband.
func (s *Set) Warband(id ID) *Warband { return lookUp(s.Warbands, id) }

// Room returns a room.
func (s *Set) Room(id ID) *Room { return lookUp(s.Rooms, id) }

// Omen returns one of the daily's modifiers.
func (s *Set) Omen(id ID) *Modifier { return lookUp(s.Omens, id) }

// TypeOf returns the type that a demon of the collection has here.
func (s *Set) TypeOf(collection demon.Type) *Type {
	for _, row := range s.Types {
		if row.Collection == collection {
			return row
		}
	}
	return nil
}

// Bodies returns every summon, then each type with its forms, then the bosses.
func (s *Set) Bodies() []*Body {
	bodies := slices.Clone(s.Summons)
	for _, kind := range s.Types {
		bodies = append(append(bodies, &kind.Body), kind.Forms...)
	}
	for _, boss := range s.Bosses {
		bodies = append(bodies, &boss.Body)
	}
	return bodies
}

// Floor returns a floor, counted from 1 to [FloorCount].
func (s *Set) Floor(floor int) Floor {
	return s.Acts[ActOf(floor)-1].Floors[(floor-1)%FloorsPerAct]
}

// ActOf returns the act of a floor. Both count from 1.
func ActOf(floor int) int { return (floor-1)/FloorsPerAct + 1 }

// Describe returns the body's rules, a sentence for each.
func (b *Body) Describe(wearer ability.Wearer) []msg.Message {
	sentences := ability.DescribeAll(b.Abilities, wearer)
	if b.Ward != "" {
		sentences = append(sentences, msg.New("Takes no damage while a %s of its side stands.", b.WardName))
	}
	return sentences
}

// Does reports whether any of the body's abilities has that action.
func (b *Body) Does(action ability.Action) bool {
	for i := range b.Abilities {
		if b.Abilities[i].Does(action) {
			return true
		}
	}
	return false
}

// Melee reports whether the body must lead its lane to do all that it does.
func (b *Body) Melee() bool {
	for i := range b.Abilities {
		if b.Abilities[i].If == (ability.Condition{Party: ability.TheOwner, State: ability.Unblocked}) {
			return true
		}
	}
	return false
}

// CanUse reports whether a mark can ever fire on the body. One that answers hits needs a body that hits.
func (b *Body) CanUse(mark *Mark) bool {
	for i := range mark.Abilities {
		if a := &mark.Abilities[i]; a.When != ability.Hits || a.Whose.Relation != ability.Own {
			return true
		}
	}
	return b.Does(ability.Hit)
}

// Describe returns the boss's rules, a sentence for each.
func (b *Boss) Describe(wearer ability.Wearer) []msg.Message {
	sentences := b.Body.Describe(wearer)
	if b.Mirrors > 0 {
		sentences = append(sentences, msg.Count(b.Mirrors, "Wears a copy of your %d most worn mark.", "Wears copies of your %d most worn marks."))
	}
	return sentences
}

type labelled interface{ label() *Label }

func lookUp[R labelled](rows []R, id ID) (none R) {
	for _, row := range rows {
		if row.label().ID == id {
			return row
		}
	}
	return none
}

func index[R labelled](rows []R) map[ID]R {
	byID := make(map[ID]R, len(rows))
	for _, row := range rows {
		byID[row.label().ID] = row
	}
	return byID
}
