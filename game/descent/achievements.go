package descent

import (
	"slices"

	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
)

// The tallies of a run.
const (
	TallyFloors    mode.Tally = "descent.floors"     // cleared
	TallyVictories mode.Tally = "descent.victories"  // 1 for a victory
	TallyDepthsWon mode.Tally = "descent.depths_won" // the depth of a victory, plus 1
	TallyElites    mode.Tally = "descent.elites"
	TallyHouse     mode.Tally = "descent.house" // the most marks of one house in a won fight
	TallyForms     mode.Tally = "descent.forms" // the most on the field in a won fight
	TallyGilded    mode.Tally = "descent.gilded"
	TallyPacts     mode.Tally = "descent.pacts"
	tallyLosses    mode.Tally = "descent.losses"
	TallyFlawless  mode.Tally = "descent.flawless"
	TallyLastLife  mode.Tally = "descent.last_life"
	TallyUnbound   mode.Tally = "descent.unbound"
	TallyTwoHouses mode.Tally = "descent.two_houses"
)

// TallyFamily is what the names of some tallies start with, one tally for each row of content. Each is 1 in a run that earns it.
type TallyFamily mode.Tally

// The player's own record.
const (
	MarkFielded TallyFamily = "descent.mark."
	MarkWon     TallyFamily = "descent.mark_won." // on the field at a victory
	FormFielded TallyFamily = "descent.form."
	FormWon     TallyFamily = "descent.form_won."
	PactSealed  TallyFamily = "descent.pact."
	PactWon     TallyFamily = "descent.pact_won."
	BossMet     TallyFamily = "descent.boss_met."
	BossBeaten  TallyFamily = "descent.boss."
	HouseWon    TallyFamily = "descent.house_won." // it led the field at a victory
)

// Of returns the tally for one row.
func (f TallyFamily) Of(id content.ID) mode.Tally { return mode.Tally(f) + mode.Tally(id) }

// tallyFight is given the state in which the battle began.
func (r *Run) tallyFight(before *State, team *combat.Team, outcome combat.Outcome) {
	forms, gilded := r.tallyField(MarkFielded, FormFielded, PactSealed)
	if before.BossFloor() {
		r.Tallies.Raise(BossMet.Of(before.Act.Boss), 1)
	}
	if !outcome.Won {
		r.Tallies.Add(tallyLosses, 1)
		return
	}
	if before.BossFloor() {
		r.Tallies.Raise(BossBeaten.Of(before.Act.Boss), 1)
	}
	houses := team.Houses()
	slices.Sort(houses[:])
	r.Tallies.Raise(TallyHouse, int64(houses[len(houses)-1]))
	r.Tallies.Raise(TallyTwoHouses, int64(houses[len(houses)-2]))
	r.Tallies.Raise(TallyForms, forms)
	r.Tallies.Raise(TallyGilded, gilded)
}

// tallyField records each mark and form on the field, and each pact. It counts the forms and gilded marks.
func (r *Run) tallyField(marks, forms, pacts TallyFamily) (formCount, gildedCount int64) {
	for _, d := range InCellOrder(r.Team) {
		if d.Form != "" {
			r.Tallies.Raise(forms.Of(d.Form), 1)
			formCount++
		}
		for _, mark := range d.Marks {
			if r.Tallies.Raise(marks.Of(mark.ID), 1); mark.Gilded {
				gildedCount++
			}
		}
	}
	for _, pact := range r.Pacts {
		r.Tallies.Raise(pacts.Of(pact), 1)
	}
	return formCount, gildedCount
}

func (r *Run) tallyEnd() {
	r.Tallies.Raise(TallyFloors, int64(r.Cleared))
	r.Tallies.Raise(TallyElites, int64(r.Elites))
	r.Tallies.Raise(TallyPacts, int64(len(r.Pacts)))
	if r.Outcome != mode.Victory {
		return
	}
	r.Tallies.Raise(TallyVictories, 1)
	r.Tallies.Raise(TallyDepthsWon, int64(r.Depth+1))
	r.Tallies.Raise(HouseWon.Of(r.Set.Houses[r.Houses().Leading()].ID), 1)
	r.tallyField(MarkWon, FormWon, PactWon)
	for tally, earned := range map[mode.Tally]bool{TallyFlawless: r.Tallies[tallyLosses] == 0, TallyLastLife: r.Lives == 1, TallyUnbound: len(r.Pacts) == 0} {
		if earned {
			r.Tallies.Raise(tally, 1)
		}
	}
}

var achievements = []mode.Achievement{
	{ID: "descent.gaol-break", Name: "Gaol Break", Text: "Beat the boss of the Descent's first act.", Tally: TallyFloors, Goal: 6},
	{ID: "descent.dry-land", Name: "Dry Land", Text: "Beat the boss of the Descent's second act.", Tally: TallyFloors, Goal: 12},
	{ID: "descent.ember-bearer", Name: "Ember Bearer", Text: "Win the Descent.", Tally: TallyVictories, Goal: 1},
	{ID: "descent.deeper-still", Name: "Deeper Still", Text: "Win the Descent at depth 3.", Tally: TallyDepthsWon, Goal: 4},
	{ID: "descent.no-daylight", Name: "No Daylight", Text: "Win the Descent at depth 6.", Tally: TallyDepthsWon, Goal: 7},
	{ID: "descent.bedrock", Name: "Bedrock", Text: "Win the Descent at depth 10.", Tally: TallyDepthsWon, Goal: 11},
	{ID: "descent.well-fed", Name: "Well Fed", Text: "Win a fight with a demon that has taken a form.", Tally: TallyForms, Goal: 1},
	{ID: "descent.menagerie", Name: "Menagerie", Text: "Win a fight with five forms on the field.", Tally: TallyForms, Goal: 5},
	{ID: "descent.full-house", Name: "Full House", Text: "Win a fight with six marks of one house.", Tally: TallyHouse, Goal: 6},
	{ID: "descent.alliance", Name: "Alliance", Text: "Win a fight with four marks each of two houses.", Tally: TallyTwoHouses, Goal: 4},
	{ID: "descent.gold-leaf", Name: "Gold Leaf", Text: "Win a fight with five gilded marks on the field.", Tally: TallyGilded, Goal: 5},
	{ID: "descent.big-game", Name: "Big Game", Text: "Beat six elites in one Descent.", Tally: TallyElites, Goal: 6},
	{ID: "descent.small-print", Name: "Small Print", Text: "Seal seven pacts in one Descent.", Tally: TallyPacts, Goal: 7},
	{ID: "descent.unbound", Name: "Unbound", Text: "Win the Descent without a pact.", Tally: TallyUnbound, Goal: 1},
	{ID: "descent.unscathed", Name: "Unscathed", Text: "Win the Descent without losing a fight.", Tally: TallyFlawless, Goal: 1},
	{ID: "descent.last-breath", Name: "Last Breath", Text: "Win the Descent on your last life.", Tally: TallyLastLife, Goal: 1},
	{ID: "descent.regicide", Name: "Regicide", Text: "Beat all nine bosses.", Tally: mode.Tally(BossBeaten), Goal: 9, Different: true},
	{ID: "descent.every-house", Name: "Welcome in Every House", Text: "Win the Descent with each of the six houses leading.", Tally: mode.Tally(HouseWon), Goal: 6, Different: true},
	{ID: "descent.shapes-of-things", Name: "The Shapes of Things", Text: "Field all 22 forms.", Tally: mode.Tally(FormFielded), Goal: 22, Different: true},
	{ID: "descent.well-marked", Name: "Well Marked", Text: "Field all 48 marks.", Tally: mode.Tally(MarkFielded), Goal: 48, Different: true},
}
