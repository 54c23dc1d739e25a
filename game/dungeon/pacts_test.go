package dungeon_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

func TestEveryThirdWinOffersThreePacts(t *testing.T) {
	d := begin(t, mode.Standard)
	for floor, offered := range []int{0, 0, 3, 0, 0, 3, 0, 0, 3} {
		d.clear(floor + 1)
		want(t, fmt.Sprint("different pacts after floor ", floor+1), len(slices.Compact(slices.Sorted(slices.Values(d.Offer)))), offered)
	}
}

func TestAnOfferBlocksAllElse(t *testing.T) {
	d := begin(t, mode.Standard).clear(2)
	d.mustRefuse(recast, "no pact is on offer")
	d.clear(3)
	for _, blocked := range []choice{fight, extract, place(d.onOffer()[0].ID, 5), bench(1)} {
		d.mustRefuse(blocked, "seal one")
	}
	d.mustRefuse(choice{Do: dungeon.DoSeal, Pact: "nonsense"}, "not on offer")
	d.sealAny()
	want(t, "Terror", d.Terror(), dungeon.Terror{Level: 1, HP: 70, Attack: 55, Speed: 20})
	d.must(extract)
}

func TestARecastCostsTenOfTheCampsSouls(t *testing.T) {
	d := begin(t, mode.Standard).clear(3)
	stake := d.Stake(dungeon.NoMember)
	d.camp.Souls = 9
	d.mustRefuse(recast, "costs 10 Souls, and the camp has 9")
	d.camp.Souls = 10
	for range 20 {
		before := d.Offer
		d.must(recast)
		want(t, "offered", len(d.Offer), 3)
		want(t, "offered again", slices.ContainsFunc(d.Offer, func(id pact.ID) bool { return slices.Contains(before, id) }), false)
	}
	want(t, "stake", d.Stake(dungeon.NoMember), stake)
	d.sealAny()
	d.lose()
	want(t, "spent, though lost", d.Result().Spent, 200)
}

func TestRecastsAreFreeInPracticeAndAbsentFromTheDaily(t *testing.T) {
	practice := begin(t, mode.Practice).clear(3)
	practice.must(recast)
	want(t, "spent", practice.Result().Spent, 0)

	daily := begin(t, mode.Daily).clear(3)
	daily.camp.Souls = 100
	daily.mustRefuse(recast, "no recasts")
}

func (d *descent) sealGiven(id pact.ID) {
	d.t.Helper()
	d.Offer[0] = id
	d.sealAny()
}

func TestCopiesOfAPactStack(t *testing.T) {
	d := begin(t, mode.Standard)
	d.clear(3).sealGiven(pact.BoneMail)
	d.clear(6).sealGiven(pact.BoneMail)
	d.Roster[0].HP = 100
	want(t, "HP × 1.15 × 1.15", d.Matchup().Log().Team[0].HP, 132)
	want(t, "Terror", d.Terror().Level, 2)
}

func TestBorrowedLegionLastsOneBattle(t *testing.T) {
	d := begin(t, mode.Standard)
	d.clear(6).sealGiven(pact.BorrowedLegion)
	d.recruit(5)
	d.mustRefuse(place(d.onOffer()[0].ID, d.FreeSlot(1)), "full at 7")
	d.win()
	want(t, "fought", len(d.LastFight.Team), 7)
	want(t, "Terror, for good", d.Terror().Level, 2)
	d.mustRefuse(fight, "only 6")
	d.must(bench(1))
	d.win()
}
