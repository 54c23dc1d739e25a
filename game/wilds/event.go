package wilds

import (
	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

// Event is something that happened in a world. It is one of the structs of this file, by value.
type Event interface {
	mode.Event
	Where() Scene
}

// Scene is the part that every event has.
type Scene struct {
	Hero Name     `json:"hero,omitempty"` // whom it is about, if anyone
	At   land.Pos `json:"at"`
	Tick Ticks    `json:"tick"`
	// Audience is who is told: the hero alone, or everyone on the tile.
	Audience []Name `json:"-"`
}

// Where implements [Event].
func (s Scene) Where() Scene { return s }

// ClassChosen is a class picked; the points come next.
type ClassChosen struct {
	Scene
	Class Class `json:"class"`
}

// Born is a hero waking at the origin.
type Born struct {
	Scene
	Class Class `json:"class"`
}

// Reborn is a dead hero wiped clean, to choose a class again.
type Reborn struct{ Scene }

// Moved is a step, or a flight, to Scene.At.
type Moved struct {
	Scene
	From land.Pos `json:"from"`
}

// Blocked is a path cut short by a mountain or a seal.
type Blocked struct{ Scene }

// Arrived is a hero coming to a tile where others are, with no fight there.
type Arrived struct{ Scene }

// Departed is a hero leaving others on Scene.At, on foot or by leaving the world.
type Departed struct {
	Scene
	Heading land.Heading `json:"heading,omitzero"` // zero if it left the world
}

// Mended is one pulse of regeneration.
type Mended struct {
	Scene
	HP     int `json:"hp"`
	Sanity int `json:"sanity"`
}

// Healed is a hero regenerating to full health.
type Healed struct{ Scene }

// Rested sums up a rest. An ambush that cut it short follows.
type Rested struct {
	Scene
	For    Ticks `json:"for"`
	HP     int   `json:"hp"`
	Sanity int   `json:"sanity"`
}

// Meditated is sanity regained at a landmark.
type Meditated struct {
	Scene
	Landmark land.Landmark `json:"landmark"`
	Sanity   int           `json:"sanity"`
}

// Faded is a change to the map at Scene.At: a corpse or a monster gone, or a lair refilled.
type Faded struct{ Scene }

// Encountered is the start of a fight. A Joined follows for each hero.
type Encountered struct {
	Scene
	Monster    Monster `json:"monster"`
	Spawned    bool    `json:"spawned,omitzero"` // it appeared, rather than being walked into
	Sanity     int     `json:"sanity"`           // lost by everyone there
	Initiative int     `json:"initiative"`       // the monster's
}

// Joined is a hero's roll for initiative.
type Joined struct {
	Scene
	Initiative int  `json:"initiative"`
	First      bool `json:"first,omitzero"` // ahead of the monster
	Against    int  `json:"-"`              // the monster's initiative, as in Encountered
}

// Attacked is a hero's attack.
type Attacked struct {
	Scene
	Monster Monster `json:"monster"` // after the blow
	Blow
}

// Mauled is a monster's attack on Scene.Hero.
type Mauled struct {
	Scene
	Monster Monster `json:"monster"`
	Blow
	Opportunity bool   `json:"opportunity,omitzero"` // provoked by a failed flight
	Save        D20    `json:"save,omitzero"`        // zero unless a tagged monster or a spell hit
	Sanity      int    `json:"sanity"`               // lost
	HP          int    `json:"hp"`                   // left
	Intent      Intent `json:"intent,omitzero"`      // that the blow is part of
	Parried     bool   `json:"parried,omitzero"`
}

// Defended is a hero's guard going up until its next turn.
type Defended struct {
	Scene
	Guard int `json:"guard"`
}

// Fled is an attempt to flee. If the roll passed, a Moved follows. It is zero, and passes, if none was needed.
type Fled struct {
	Scene
	Monster Monster `json:"monster"`
	Roll    D20     `json:"roll"`
}

// Hesitated is a turn that timed out.
type Hesitated struct{ Scene }

// AutoChanged is an automatic action turned on or off.
type AutoChanged struct {
	Scene
	Auto Auto `json:"auto"`
}

// Slain is a monster killed by Scene.Hero. A Rewarded follows for each who fought.
type Slain struct {
	Scene
	Monster Monster `json:"monster"`
}

// Dispelled is a hallucination found out, by beating or fleeing it. A bane follows.
type Dispelled struct {
	Scene
	Monster Monster `json:"monster"`
}

// Rewarded is one hero's share of a kill.
type Rewarded struct {
	Scene
	XP     int64 `json:"xp"`
	Poor   int   `json:"poor,omitzero"` // percent of it lost to hunted ground
	Sanity int   `json:"sanity"`
}

// Levelled is a level gained.
type Levelled struct {
	Scene
	Level  int     `json:"level"`
	HP     int     `json:"hp"`              // gained
	Raised Ability `json:"raised,omitzero"` // empty if none rose
}

// MindChanged is sanity crossing into another tier.
type MindChanged struct {
	Scene
	From Mind `json:"from"`
	To   Mind `json:"to"`
}

// TraitGained is a new boon or bane or, with a degree above 1, a bane worsening.
type TraitGained struct {
	Scene
	Trait    Trait `json:"trait"`
	Replaced Trait `json:"replaced,omitzero"` // zero if there was room
}

// Dropped is loot on a new corpse.
type Dropped struct {
	Scene
	Item      Item `json:"item"`
	Contested bool `json:"contested,omitzero"` // those who fought must need, greed or pass
}

// Called is a hero's answer in a loot roll.
type Called struct {
	Scene
	Call mode.Verb `json:"call"`
	Item Item      `json:"item"`
}

// Awarded is the end of a loot roll, won by Scene.Hero. If that is empty, all passed and the loot is anyone's.
type Awarded struct {
	Scene
	Item   Item      `json:"item"`
	Call   mode.Verb `json:"call"`
	Rounds [][]Throw `json:"rounds"` // more than one after a tie
}

// Asked is a new prompt, which may wait behind another.
type Asked struct {
	Scene
	Prompt Prompt `json:"prompt"`
}

// Declined is a prompt refused or withdrawn.
type Declined struct {
	Scene
	Prompt Prompt `json:"prompt"`
}

// Equipped is loot put on.
type Equipped struct {
	Scene
	Item     Item `json:"item"`
	Replaced Item `json:"replaced,omitzero"` // zero if the slot was empty
	Scrap    int  `json:"scrap"`
}

// Scrapped is loot broken up.
type Scrapped struct {
	Scene
	Item  Item `json:"item"`
	Scrap int  `json:"scrap"`
}

// Reforged is an item's new bonuses kept.
type Reforged struct {
	Scene
	Item Item `json:"item"`
}

// Spoke is chat or an emote. Its text is printable.
type Spoke struct {
	Scene
	Text  string `json:"text"`
	Emote bool   `json:"emote,omitzero"`
	Shout bool   `json:"shout,omitzero"`
	To    Name   `json:"to,omitzero"` // the only hearer of a tell
}

// Intended is a monster showing what it will do on its next turn.
type Intended struct {
	Scene
	Monster Monster `json:"monster"`
	Intent  Intent  `json:"intent"`
	Mark    Name    `json:"mark,omitzero"` // at whom, among several heroes
}

// Manoeuvred is a monster calling a helper, mending, or leaving the fight.
type Manoeuvred struct {
	Scene
	Monster Monster `json:"monster"` // afterwards
	Intent  Intent  `json:"intent"`
	HP      int     `json:"hp,omitzero"`      // regained
	Helpers int     `json:"helpers,omitzero"` // in all
}

// Staggered is a monster left reeling by Scene.Hero.
type Staggered struct {
	Scene
	Monster Monster `json:"monster"`
	Lost    Intent  `json:"lost"`
}

// PhaseBegan is a boss changing its ways.
type PhaseBegan struct {
	Scene
	Monster Monster `json:"monster"`
	Phase   int     `json:"phase"` // from 0
}

// Felled is a hero's first kill of a boss.
type Felled struct {
	Scene
	Monster Monster `json:"monster"`
	Victory bool    `json:"victory,omitzero"`
}

// Used is a skill or a supply. Its blows follow.
type Used struct {
	Scene
	Skill  SkillID  `json:"skill,omitzero"`
	Supply SupplyID `json:"supply,omitzero"`
	HP     int      `json:"hp,omitzero"`     // gained, or if negative paid
	Sanity int      `json:"sanity,omitzero"` // likewise
}

// Recovered is health regained by fighting.
type Recovered struct {
	Scene
	HP int `json:"hp"`
}

// Learned is a new skill.
type Learned struct {
	Scene
	Skill SkillID `json:"skill"`
}

// Supplied is a supply found.
type Supplied struct {
	Scene
	Supply SupplyID `json:"supply"`
	Scrap  int      `json:"scrap,omitzero"` // what it became, if the belt was full
}

// Dealt is a deal taken at a place. What it brings by chance follows.
type Dealt struct {
	Scene
	Place  land.Landmark `json:"place"`
	Number int           `json:"number"`
	Option Option        `json:"-"`
}

// Followed is a hero beginning to follow a leader or, with none, stopping.
type Followed struct {
	Scene
	Leader Name `json:"leader,omitzero"`
}

// Ignored is a player's chat turned off or on again.
type Ignored struct {
	Scene
	Whom Name `json:"whom"`
	On   bool `json:"on,omitzero"`
}

// Ended is the end of a life.
type Ended struct {
	Scene
	Ending
	Score int64 `json:"score"`
}
