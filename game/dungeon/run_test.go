package dungeon_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

func TestARunStartsWithExactlyTwo(t *testing.T) {
	d := begin(t, mode.Standard)
	want(t, "enemies on show", len(d.NextEnemies()), 1)
	d.mustRefuse(fight, "exactly 2")
	d.must(place(1, 0))
	d.mustRefuse(fight, "exactly 2")
	d.must(place(2, 1))
	d.mustRefuse(place(3, 2), "full at 2")
	d.mustRefuse(extract, "before the first win")
	d.win()
	want(t, "roster: two, and the beaten one", len(d.Roster), 3)
}

func TestTheTeamGrowsByOneAFloorToSix(t *testing.T) {
	d := begin(t, mode.Standard)
	for _, size := range []int{3, 4, 5, 6, 6} {
		d.win()
		d.Offer = nil
		least, most := d.TeamSize()
		want(t, fmt.Sprint("floor ", d.Floor), [2]int{least, most}, [2]int{1, size})
		d.recruit(size - len(d.Team()))
		if offer := d.onOffer(); len(offer) > 0 {
			d.mustRefuse(place(offer[0].ID, d.FreeSlot(offer[0].Type)), "full")
		}
	}
}

func TestATeamNeedsOneDemon(t *testing.T) {
	d := begin(t, mode.Standard).clear(1)
	d.must(bench(1), bench(2))
	d.mustRefuse(fight, "at least 1")
	d.mustRefuse(choice{Do: dungeon.DoArrange}, "nobody")
	d.must(place(2, 4))
	d.win()
	want(t, "cleared", d.Cleared(), 2)
}

func TestPlacingSwaps(t *testing.T) {
	d := begin(t, mode.Standard)
	slots := func() [3]battle.Slot { return [3]battle.Slot{d.Roster[0].Slot, d.Roster[1].Slot, d.Roster[2].Slot} }
	d.must(place(1, 0), place(2, 8), place(1, 8))
	want(t, "on the grid", slots(), [3]battle.Slot{8, 0, dungeon.Benched})
	d.must(place(3, 8))
	want(t, "from the bench", slots(), [3]battle.Slot{dungeon.Benched, 0, 8})
	d.mustRefuse(place(3, 8), "already stands")
	d.mustRefuse(place(3, 9), "no slot 9")
	d.mustRefuse(place(1, dungeon.Benched), "no slot -1")
	d.mustRefuse(place(7, 1), "no demon 7")
	d.mustRefuse(bench(1), "not in the warband")
}

func TestArrangePutsEachWhereItPrefers(t *testing.T) {
	d := begin(t, mode.Standard)
	d.Roster[0].Type, d.Roster[1].Type = demon.NeedleEye, demon.Gnasher
	d.must(place(1, 1), place(2, 7), choice{Do: dungeon.DoArrange})
	want(t, "slots", [2]battle.Slot{d.Roster[0].Slot, d.Roster[1].Slot}, [2]battle.Slot{6, 0})
}

func TestTheBeatenAreOfferedWithoutTerror(t *testing.T) {
	d := begin(t, mode.Standard).clear(21)
	plain := dungeon.Enemies(d.Seed, 21)
	want(t, "Terror fought", d.LastFight.Terror().Level, 3+6)
	want(t, "fought with Terror", slices.Equal(d.LastFight.Enemies, dungeon.TerrorAt(21, 6).Raise(plain)), true)
	want(t, "offered", len(d.onOffer()), len(plain))
	for i, m := range d.onOffer() {
		want(t, "offered", m.Demon, plain[i].Demon)
	}
}

func TestChoicesNeverShiftAnotherFloorsDraws(t *testing.T) {
	plain, fickle := begin(t, mode.Practice).clear(6), begin(t, mode.Practice).clear(3)
	fickle.must(recast, recast)
	fickle.sealAny()
	fickle.recruit(2)
	fickle.clear(5)
	fickle.Roster = slices.DeleteFunc(fickle.Roster, func(m dungeon.Member) bool { return m.ID > 2 })
	fickle.Pacts = slices.Clone(plain.Pacts)
	fickle.clear(6)
	want(t, "same enemies", slices.Equal(plain.Foes, fickle.Foes), true)
	want(t, "same offer, to the same team", slices.Equal(plain.Offer, fickle.Offer), true)
}

func TestExtractingPaysTheStake(t *testing.T) {
	// Floors 1 to 4 stake 15 + 20 + 25 + 30 XP, and offer 1 + 3 + 4 + 5 demons.
	t.Run("a Soul for each demon passed over", func(t *testing.T) {
		d := begin(t, mode.Standard).clear(4)
		d.must(extract)
		want(t, "payout", d.Result().Payout, mode.Payout{XP: 90, Souls: 13})
		want(t, "outcome", d.Result().Outcome, dungeon.Extracted)
		want(t, "score", d.Result().Score, 4)
	})
	t.Run("none for a recruit or a dropped teammate", func(t *testing.T) {
		d := begin(t, mode.Standard).clear(2)
		d.recruit(2)
		d.must(bench(1))
		d.clear(4).must(extract)
		want(t, "payout", d.Result().Payout, mode.Payout{XP: 90, Souls: 11})
	})
	t.Run("none for a demon saved from the offer", func(t *testing.T) {
		d := begin(t, mode.Standard).clear(4)
		saved := d.onOffer()[0]
		d.must(save(saved.ID))
		want(t, "Souls", d.Result().Payout.Souls, 12)
		want(t, "demon, unscaled", *d.Result().Payout.Demon, dungeon.Enemies(d.Seed, 4)[0].Demon)
	})
	t.Run("all of them when a teammate is saved", func(t *testing.T) {
		d := begin(t, mode.Standard)
		drafted := d.Roster[0].Demon
		d.clear(4).must(save(1))
		want(t, "Souls", d.Result().Payout.Souls, 13)
		want(t, "demon, unscaled", *d.Result().Payout.Demon, drafted)
	})
	t.Run("a daily pays but saves no demon", func(t *testing.T) {
		d := begin(t, mode.Daily).clear(4)
		d.mustRefuse(save(1), "saves no demon")
		d.must(extract)
		want(t, "payout", d.Result().Payout, mode.Payout{XP: 90, Souls: 13})
	})
	t.Run("practice pays nothing", func(t *testing.T) {
		d := begin(t, mode.Practice).clear(4)
		d.must(extract)
		want(t, "payout", d.Result().Payout, mode.Payout{})
	})
}

func TestADefeatPaysHalfTheXPAndAbandoningNothing(t *testing.T) {
	for outcome, end := range map[mode.Outcome]func(*trialRun){
		dungeon.Defeated: (*trialRun).lose,
		mode.Abandoned:   func(d *trialRun) { d.must(choice{Do: mode.Abandon}) },
	} {
		d := begin(t, mode.Standard).clear(4)
		end(d)
		result := d.Result()
		want(t, "outcome", result.Outcome, outcome)
		want(t, "payout", result.Payout, map[mode.Outcome]mode.Payout{dungeon.Defeated: {XP: 45}}[outcome])
		want(t, "floor", result.MainScore, 4)
		want(t, "beat a common", result.Beaten.Has(demon.Common), true)
		want(t, "what extracting would have paid", d.Stake(dungeon.NoMember), mode.Payout{XP: 90, Souls: 13})
	}
}

func TestWinsAreTallied(t *testing.T) {
	d := begin(t, mode.Standard).clear(2)
	d.recruit(2)
	d.clear(7).must(extract)
	for tally, n := range map[mode.Tally]int64{
		dungeon.TallyWins: 7, dungeon.TallyRecruits: 2, dungeon.TallyFlawless: 7, dungeon.TallyPacts: 2,
		dungeon.TallyTerror: 2, dungeon.TallyExtracted: 7, dungeon.TallyEscapes: 1, dungeon.TallyLostStake: 0,
	} {
		want(t, string(tally), d.Result().Tallies[tally], n)
	}
}
