// Package content reads, checks and indexes the Descent's content files, and those of mods.
// docs/mods.md describes the files.
package content

import (
	"emberdeep/game/demon"
	"emberdeep/game/descent/ability"
	"emberdeep/game/msg"
)

// The shape of a run and of the field, which no content changes.
const (
	Acts         = 3
	FloorsPerAct = 6
	FloorCount   = Acts * FloorsPerAct
	Lanes        = 3
	LaneDepth    = 3
)

// ID names a row in files, saves and pictures: lower-case words joined by hyphens.
type ID string

// Label is what every row has.
type Label struct {
	ID   ID       `yaml:"id"`
	Name msg.Text `yaml:"name"`
	Lore msg.Text `yaml:"lore"` // flavour or advice, never a rule
}

func (l *Label) label() *Label { return l }

// Stats are a demon's three numbers. Speed 10 is a turn a second.
type Stats struct {
	Health int `yaml:"health" json:"health"`
	Attack int `yaml:"attack" json:"attack"`
	Speed  int `yaml:"speed" json:"speed"`
}

// Body is what stands in a cell: a type, a form, a boss or a summon. Its stats are those of rank I.
type Body struct {
	Label     `yaml:",inline"`
	Stats     `yaml:",inline"`
	Front     bool              `yaml:"front"` // automatic placement puts it at the front
	Abilities []ability.Ability `yaml:"abilities"`
	// Ward names a body. This one takes no damage while an ally with that body stands, save from the floor.
	Ward ID `yaml:"ward"`

	Kind     BodyKind `yaml:"-"`
	WardName msg.Text `yaml:"-"`
}

// BodyKind is the list that a [Body] comes from.
type BodyKind uint8

// The kinds of body.
const (
	TypeBody BodyKind = iota + 1
	FormBody
	BossBody
	SummonBody
)

// Type is a kind of demon that a player can own.
type Type struct {
	Body `yaml:",inline"`
	// Collection is the same type in the camp's collection.
	Collection demon.Type `yaml:"collection"`
	// Weight is how often it is drawn for the draft and to make up a band, against the other types.
	Weight int `yaml:"weight"`
	// Forms are the two that it can take at rank III. A form's missing stats are the type's.
	Forms []*Body `yaml:"forms"`
}

// Mark is a set of abilities that any demon can wear.
type Mark struct {
	Label     `yaml:",inline"`
	House     ID                `yaml:"house"`
	Role      Role              `yaml:"role"`
	Bridges   ID                `yaml:"bridges"` // the other house that a bridge serves
	Abilities []ability.Ability `yaml:"abilities"`

	HouseIndex int `yaml:"-"` // in [Set.Houses]
	Index      int `yaml:"-"` // in [Set.Marks]
}

// Role is a mark's part in its house's plan.
type Role string

// The roles.
const (
	Starter Role = "starter" // good by itself, and sets the plan going
	Payoff  Role = "payoff"  // strong once the plan is going
	Bridge  Role = "bridge"  // serves another house's plan too
)

// Positional reports whether the wearer's cell changes what the mark does.
func (m *Mark) Positional() bool {
	for i := range m.Abilities {
		if m.Abilities[i].Positional() {
			return true
		}
	}
	return false
}

// House is a family of marks.
type House struct {
	Label   `yaml:",inline"`
	Bonuses []*Bonus `yaml:"bonuses"` // in rising order of Marks
}

// Bonus is what a house does for a team that has enough of its different marks on the field.
type Bonus struct {
	Marks         int `yaml:"marks"`
	ability.Terms `yaml:",inline"`
}

// Pact is a gift with a price, both for the rest of the run.
type Pact struct {
	Label `yaml:",inline"`
	Gift  ability.Terms `yaml:"gift"`
	Price ability.Terms `yaml:"price"`
	Suits ID            `yaml:"suits"` // the house that it is made for, if any
}

// Modifier is a depth's rule, or one of those that the daily draws from.
type Modifier struct {
	Label         `yaml:",inline"`
	ability.Terms `yaml:",inline"`
}

// Warband is a plan for a team of enemies. Its lore tells the plan.
type Warband struct {
	Label `yaml:",inline"`
	Act   int `yaml:"act"`
	House ID  `yaml:"house"` // supplies the marks that a floor has room for beyond the members' own
	// Members are in order of importance: a floor takes as many as it holds, and makes up the rest.
	Members []Member `yaml:"members"`
}

// Member is one enemy of a warband, or a boss's escort.
type Member struct {
	Type  ID   `yaml:"type"` // a type, or a summon
	Form  ID   `yaml:"form"` // what it becomes at rank III
	Lane  int  `yaml:"lane"` // 1 to 3 from the top; the members of a lane stand in the order listed
	Marks []ID `yaml:"marks"`
}

// Boss ends an act. It stands in the middle lane.
type Boss struct {
	Body `yaml:",inline"`
	Act  int `yaml:"act"`
	// Advice tells the player what its rule asks of a team.
	Advice msg.Text `yaml:"advice"`
	// Behind puts it behind the escorts of the middle lane, and not ahead of them.
	Behind bool `yaml:"behind"`
	// Mirrors is how many of the player's most worn marks it wears.
	Mirrors int      `yaml:"mirrors"`
	House   ID       `yaml:"house"`
	Escorts []Member `yaml:"escorts"`
}

// Floor is how large the two sides are on one floor.
type Floor struct {
	Field    int `yaml:"field"`    // the player's demons on the field
	Enemies  int `yaml:"enemies"`  // not counting a boss
	Strength int `yaml:"strength"` // percent of the enemies' health and attack
	RankUps  int `yaml:"rank-ups"`
	Marks    int `yaml:"marks"`
	Gilded   int `yaml:"gilded"` // how many of the marks
}

// Act is one third of a run, with a place of its own.
type Act struct {
	Label  `yaml:",inline"`
	Floors []Floor `yaml:"floors"`
	// Rule holds for the length of the act. It may be nil.
	Rule *Modifier `yaml:"rule"`
}

// Room is a door with deals behind it, in place of a fight.
type Room struct {
	Label  `yaml:",inline"`
	Weight int    `yaml:"weight"` // how often it is drawn, against the other rooms
	Limit  int    `yaml:"limit"`  // deals that one visit may take, or 0 for all
	Deals  []Deal `yaml:"deals"`
}

// Deal is one thing that a room offers.
type Deal struct {
	Gives  Gift `yaml:"gives"`
	Amount int  `yaml:"amount"`
	Costs  Cost `yaml:"costs"`
	// Suited draws a demon from the team's types, or a mark from its leading house.
	Suited bool `yaml:"suited"`
}

// Gift is what a [Deal] gives.
type Gift string

// The gifts, and what the deal's amount means for each.
const (
	GiveDemon     Gift = "demon" // its rank, and so its number of marks
	GiveMark      Gift = "mark"
	GivePact      Gift = "pact"
	GiveMeals     Gift = "meals" // whole meals for one demon
	GiveAsh       Gift = "ash"
	GiveLife      Gift = "life"
	GiveGilding   Gift = "gilding"  // of one worn mark
	GiveStrength  Gift = "strength" // percent of one demon's health and attack
	GiveOtherForm Gift = "other form"
	GiveShift     Gift = "shift"      // moves a mark between demons, as often as wanted
	GiveBossWound Gift = "boss wound" // tenths off the side of this act's boss
)

// Cost is what a [Deal] costs.
type Cost string

// The costs.
const (
	CostAsh      Cost = "" // nothing for the first deal of a visit, and ash for each later one
	CostNothing  Cost = "nothing"
	CostLife     Cost = "life"
	CostDemon    Cost = "demon"
	CostStrength Cost = "strength"
)
