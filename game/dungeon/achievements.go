package dungeon

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

// What the Dungeon counts in each run.
const (
	TallyWins       mode.Tally = "dungeon.wins"
	TallyRecruits   mode.Tally = "dungeon.recruits"
	TallyFlawless   mode.Tally = "dungeon.flawless" // the deepest floor won with nobody fallen
	TallyLastStand  mode.Tally = "dungeon.stand"    // the largest team of which one demon survived a win
	TallyVariety    mode.Tally = "dungeon.variety"  // the most types in a winning team
	TallyPack       mode.Tally = "dungeon.pack"     // the most demons of one type in a winning team
	TallyTerror     mode.Tally = "dungeon.terror"   // the highest Terror beaten
	TallyPacts      mode.Tally = "dungeon.pacts"
	TallyPactCopies mode.Tally = "dungeon.copies"
	TallyExtracted  mode.Tally = "dungeon.extracted" // floors cleared by a run that got out
	TallyEscapes    mode.Tally = "dungeon.escapes"
	TallyLostStake  mode.Tally = "dungeon.lost" // XP at stake in a defeat
	TallyDailies    mode.Tally = "dungeon.dailies"
)

var achievements = []mode.Achievement{
	{ID: "dungeon.first-blood", Name: "First Blood", Text: "Win a battle.", Tally: TallyWins, Goal: 1},
	{ID: "dungeon.down-the-stair", Name: "Down the Stair", Text: "Clear floor 5.", Tally: TallyWins, Goal: 5},
	{ID: "dungeon.deep-enough", Name: "Deep Enough", Text: "Clear floor 10.", Tally: TallyWins, Goal: 10},
	{ID: "dungeon.where-terror-lives", Name: "Where Terror Lives", Text: "Clear floor 20.", Tally: TallyWins, Goal: 20},
	{ID: "dungeon.among-myths", Name: "Among Myths", Text: "Clear floor 30.", Tally: TallyWins, Goal: 30},
	{ID: "dungeon.warlord", Name: "Warlord", Text: "Win 250 battles.", Tally: TallyWins, Goal: 250, Lifetime: true},
	{ID: "dungeon.out-alive", Name: "Out Alive", Text: "Extract from a run.", Tally: TallyEscapes, Goal: 1},
	{ID: "dungeon.old-hand", Name: "Old Hand", Text: "Extract from 25 runs.", Tally: TallyEscapes, Goal: 25, Lifetime: true},
	{ID: "dungeon.the-long-climb", Name: "The Long Climb", Text: "Extract after floor 12 or deeper.", Tally: TallyExtracted, Goal: 12},
	{ID: "dungeon.one-more-floor", Name: "One More Floor", Text: "Fall with 200 XP or more at stake.", Tally: TallyLostStake, Goal: 200},
	{ID: "dungeon.press-gang", Name: "Press Gang", Text: "Win with 100 fresh recruits in all.", Tally: TallyRecruits, Goal: 100, Lifetime: true},
	{ID: "dungeon.not-a-scratch", Name: "Not a Scratch", Text: "Win floor 5 or deeper with nobody fallen.", Tally: TallyFlawless, Goal: 5},
	{ID: "dungeon.last-one-standing", Name: "Last One Standing", Text: "Win with one survivor of six.", Tally: TallyLastStand, Goal: 6},
	{ID: "dungeon.menagerie", Name: "Menagerie", Text: "Win with six different types.", Tally: TallyVariety, Goal: 6},
	{ID: "dungeon.litter", Name: "Litter", Text: "Win with five demons of one type.", Tally: TallyPack, Goal: 5},
	{ID: "dungeon.signed-in-blood", Name: "Signed in Blood", Text: "Seal a pact.", Tally: TallyPacts, Goal: 1},
	{ID: "dungeon.small-print", Name: "Small Print", Text: "Hold five pacts at once.", Tally: TallyPacts, Goal: 5},
	{ID: "dungeon.in-triplicate", Name: "In Triplicate", Text: "Hold three copies of one pact.", Tally: TallyPactCopies, Goal: 3},
	{ID: "dungeon.unafraid", Name: "Unafraid", Text: "Win a battle at Terror 10.", Tally: TallyTerror, Goal: 10},
	{ID: "dungeon.creature-of-habit", Name: "Creature of Habit", Text: "Extract from 7 daily runs.", Tally: TallyDailies, Goal: 7, Lifetime: true},
}

func (r *Run) tallyWin(f Fight, result battle.Result) {
	r.Tallies.Add(TallyWins, 1)
	r.Tallies.Add(TallyRecruits, int64(r.count(func(m Member) bool { return m.Source == FromOffer && m.Placed() })))
	r.Tallies.Raise(TallyTerror, f.Terror().Level)

	var survivors int
	var types int64
	for i, fighter := range f.Team {
		if result.TeamHP[i] > 0 {
			survivors++
		}
		if slices.IndexFunc(f.Team, func(other Fighter) bool { return other.Type == fighter.Type }) == i {
			types++
		}
		r.Tallies.Raise(TallyPack, int64(r.count(func(m Member) bool { return m.Placed() && m.Type == fighter.Type })))
	}
	r.Tallies.Raise(TallyVariety, types)
	if survivors == len(f.Team) {
		r.Tallies.Raise(TallyFlawless, int64(f.Floor))
	}
	if survivors == 1 {
		r.Tallies.Raise(TallyLastStand, int64(len(f.Team)))
	}
}

func (r *Run) tallyPact(sealed pact.ID) {
	var copies int64
	for _, id := range r.Pacts {
		if id == sealed {
			copies++
		}
	}
	r.Tallies.Add(TallyPacts, 1)
	r.Tallies.Raise(TallyPactCopies, copies)
}

func (r *Run) tallyEnd() {
	switch r.Outcome {
	case Defeated:
		r.Tallies.Raise(TallyLostStake, r.StakedXP)
	case Extracted:
		r.Tallies.Add(TallyEscapes, 1)
		r.Tallies.Raise(TallyExtracted, int64(r.Cleared()))
		if r.Kind == mode.Daily {
			r.Tallies.Add(TallyDailies, 1)
		}
	}
}
