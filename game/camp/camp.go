// Package camp holds the rules for spending Souls: training and summoning.
package camp

import (
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
)

// The levels at which the camp's rites open.
const (
	summoningLevel = 2
	awakeningLevel = 3
)

// What the camp counts in each purchase.
const (
	TallySteps     mode.Tally = "camp.steps"
	TallyTrained   mode.Tally = "camp.trained" // demons brought to their training caps
	TallyAwakened  mode.Tally = "camp.awakened"
	TallySummoning mode.Tally = "camp.summonings"
)

// Achievements lists those earned at camp, or across the modes.
func Achievements() []mode.Achievement {
	return []mode.Achievement{
		{ID: "camp.kindling", Name: "Kindling", Text: "Reach level 2.", Tally: profile.TallyLevel, Goal: 2},
		{ID: "camp.keeper-of-the-flame", Name: "Keeper of the Flame", Text: "Reach level 10.", Tally: profile.TallyLevel, Goal: 10},
		{ID: "camp.good-company", Name: "Good Company", Text: "Fill 5 slots of the collection.", Tally: profile.TallyDemons, Goal: 5},
		{ID: "camp.half-the-host", Name: "Half the Host", Text: "Fill 33 slots of the collection.", Tally: profile.TallyDemons, Goal: 33},
		{ID: "camp.pandemonium", Name: "Pandemonium", Text: "Fill all 66 slots.", Tally: profile.TallyDemons, Goal: int64(demon.KindCount)},
		{ID: "camp.one-of-each", Name: "One of Each", Text: "Own all 11 types.", Tally: profile.TallyTypes, Goal: int64(demon.TypeCount)},
		{ID: "camp.a-myth-of-your-own", Name: "A Myth of Your Own", Text: "Own a mythic demon.", Tally: profile.TallyMythics, Goal: 1},
		{ID: "camp.drillmaster", Name: "Drillmaster", Text: "Take 100 training steps.", Tally: TallySteps, Goal: 100, Lifetime: true},
		{ID: "camp.honed", Name: "Honed", Text: "Train a demon to its caps.", Tally: TallyTrained, Goal: 1},
		{ID: "camp.wide-awake", Name: "Wide Awake", Text: "Awaken a demon to its very top.", Tally: TallyAwakened, Goal: 1},
		{ID: "camp.say-its-name", Name: "Say Its Name", Text: "Summon a demon.", Tally: TallySummoning, Goal: 1},
		{ID: "camp.well-worn-circle", Name: "Well-Worn Circle", Text: "Summon 10 demons.", Tally: TallySummoning, Goal: 10, Lifetime: true},
	}
}

// Purchase is what a summoning or a step of training costs and gives.
type Purchase struct {
	Price   Price
	After   demon.Demon
	Tallies mode.Tallies
}

// Price is what a purchase asks for.
type Price struct {
	Souls int64
	Needs profile.Requirement
}

// check returns the reason for which a profile cannot pay the price, or nil.
func (price Price) check(p *profile.Profile) error {
	switch {
	case p.Level() < price.Needs.Level:
		return msg.New("this opens at level %d", price.Needs.Level)
	case !p.Meets(price.Needs):
		return msg.Text("first finish a run in which you beat a demon of this rarity")
	case p.Souls() < price.Souls:
		return msg.Count(price.Souls, "this costs %d Soul, and you have %d", "this costs %d Souls, and you have %d", p.Souls())
	}
	return nil
}
