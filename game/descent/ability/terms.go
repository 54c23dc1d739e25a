package ability

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"emberdeep/game/msg"
)

// Terms are what a house, a pact, a depth or a modifier of the day does for the team that has it.
type Terms struct {
	Each      []Ability    `yaml:"each"`       // every demon of the team has these, summons apart
	Team      []Ability    `yaml:"team"`       // the team has these once, with amounts by act
	EachEnemy []Ability    `yaml:"each enemy"` // as Each, for the opposing team
	EnemyTeam []Ability    `yaml:"enemy team"` // as Team, for the opposing team
	Rules     map[Rule]int `yaml:"rules"`

	// Sum is Rules in the form that is quick to add up. [Terms.Prepare] sets it.
	Sum Rules `yaml:"-"`
}

// Prepare checks the rules, and sets Sum.
func (t *Terms) Prepare() error {
	if len(t.Each)+len(t.Team)+len(t.EachEnemy)+len(t.EnemyTeam)+len(t.Rules) == 0 {
		return errors.New(`it does nothing: give it "each", "team", "each enemy", "enemy team" or "rules"`)
	}
	for _, rule := range slices.Sorted(maps.Keys(t.Rules)) {
		row, value := rules[rule], t.Rules[rule]
		if value == 0 || value < row.least || value > row.most {
			return fmt.Errorf("%q must be from %d to %d, and not 0", row.word, row.least, row.most)
		}
		t.Sum[rule] = int16(value)
	}
	return nil
}

// Rule is a way in which terms change the game that no ability could. Rules of one kind add up.
type Rule uint8

// The rules. Those up to FloorMercy act in battle, and the rest between battles.
const (
	BurnLasts Rule = iota + 1
	PoisonTwice
	ShieldsHold
	WoundedFury
	HasteLasts
	SummonsInherit
	DeathsTwice
	StartsTwice
	LongArms
	Overflow
	NoHealing
	Zeal
	OneHouse
	FloorSooner
	FloorMercy

	ExtraSpoils
	EliteSpoils
	NoAsh
	FieldSize
	BenchSize
	MarkSlots
	WholeMeals
	ExtraMeals
	RecruitMeals
	Tempering
	Prices
	NoBossLife
	EnemyStrength
	EliteStrength
	EnemyMarks
	GildedMarks

	ruleCount
)

// Rules holds the sum of each rule over some terms.
type Rules [ruleCount]int16

// Add adds more to r.
func (r *Rules) Add(more *Rules) {
	for rule, value := range more {
		r[rule] += value
	}
}

// Get returns a rule's sum, kept within what one row of content could ask for.
func (r *Rules) Get(rule Rule) int {
	return min(max(int(r[rule]), rules[rule].least), rules[rule].most)
}

// Has reports whether a rule is in force.
func (r *Rules) Has(rule Rule) bool { return r[rule] != 0 }

type ruleRow struct {
	word        string
	least, most int
	text        func(n int) msg.Message
}

func (r ruleRow) spelling() string { return r.word }

// onOff is a rule that is either in force or not. Content gives it the value 1.
func onOff(word string, text msg.Text) ruleRow {
	return ruleRow{word: word, most: 1, text: func(int) msg.Message { return msg.New(text) }}
}

func numbered(word string, least, most int, text msg.Text) ruleRow {
	return ruleRow{word, least, most, func(n int) msg.Message { return msg.New(text, n) }}
}

func describeRecruitMeals(n int) msg.Message {
	return msg.Count(n, "Each recruit arrives with %d meal eaten, which it never passes on.", "Each recruit arrives with %d meals eaten, which it never passes on.")
}

var rules = [ruleCount]ruleRow{
	BurnLasts:      onOff("burn lasts", "Burn on enemies never fades."),
	PoisonTwice:    onOff("poison twice", "Poison on enemies works twice a second."),
	ShieldsHold:    onOff("shields hold", "A blow that breaks an ally's shield goes no further."),
	WoundedFury:    numbered("wounded fury", 0, 300, "Allies under half health hit %d%% harder."),
	HasteLasts:     onOff("haste lasts", "Haste on allies never ends."),
	SummonsInherit: onOff("summons inherit", "A summon wears the marks of the demon that summoned it."),
	DeathsTwice:    onOff("deaths twice", "Your marks and demons answer each death twice."),
	StartsTwice:    onOff("starts twice", "What your marks and demons do at the start, they do twice."),
	LongArms:       onOff("long arms", "Every ally counts as leading its lane."),
	Overflow:       onOff("overflow", "Healing beyond an ally's full health becomes shield."),
	NoHealing:      onOff("no healing", "Allies cannot be healed."),
	Zeal:           numbered("zeal", 0, 4, "Your leading house counts %+d marks."),
	OneHouse:       onOff("one house", "No house wakes but your leading one."),
	FloorSooner:    numbered("floor sooner", 0, 28, "The floor starts to burn %d s sooner."),
	FloorMercy:     numbered("floor mercy", 0, 90, "The burning floor hurts allies %d%% less."),

	ExtraSpoils:   numbered("spoils", -1, 3, "Spoils after a win: %+d."),
	EliteSpoils:   numbered("elite spoils", 0, 3, "Spoils after an elite or a boss: %+d."),
	NoAsh:         onOff("no ash", "The spoils that you leave give no ash."),
	FieldSize:     numbered("field", -2, 2, "Demons on the field: %+d."),
	BenchSize:     numbered("bench", -3, 2, "Demons on the bench: %+d."),
	MarkSlots:     numbered("mark slots", 0, 1, "Marks that each demon can wear: %+d."),
	WholeMeals:    onOff("whole meals", "A demon of another type is a whole meal too."),
	ExtraMeals:    numbered("meals", 0, 3, "Meals needed for rank III: %+d."),
	RecruitMeals:  {"recruit meals", 0, 4, describeRecruitMeals},
	Tempering:     numbered("tempering", 0, 30, "Each demon that is eaten adds %d%% to the eater's health and attack, at any rank."),
	Prices:        numbered("prices", -2, 6, "Ash for each ware and each redraw: %+d."),
	NoBossLife:    onOff("no boss life", "Beating a boss gives no life back."),
	EnemyStrength: numbered("enemy strength", -50, 200, "Enemies' health and attack: up to %+d%%, reached on floor 12."),
	EliteStrength: numbered("elite strength", -10, 100, "Elites' health and attack: %+d%%."),
	EnemyMarks:    numbered("enemy marks", 0, 6, "Marks on each team of enemies: %+d."),
	GildedMarks:   numbered("gilded marks", 0, 4, "Gilded marks to be won from each team of enemies: %+d."),
}

// UnmarshalText reads a rule's name, as in "burn lasts".
func (r *Rule) UnmarshalText(text []byte) (err error) {
	*r, err = parse[Rule](rules[:], "a rule", tidy(text))
	return err
}
