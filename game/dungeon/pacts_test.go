package dungeon_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/demon"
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
	foreseen := d.NextEnemies()
	d.sealAny()
	want(t, "Terror", d.Terror(), dungeon.Terror{Level: 1, HP: 70, Attack: 55, Speed: 20})
	want(t, "the enemies shown beside the offer are those met", slices.Equal(foreseen, d.NextEnemies()), true)
	d.must(extract)
}

func TestEachRecastOfARunCostsMoreOfTheCampsSouls(t *testing.T) {
	d := begin(t, mode.Standard).clear(3)
	stake := d.Stake(dungeon.NoMember)
	d.camp.Souls = 9
	d.mustRefuse(recast, "costs 10 Souls, and the camp has 9")
	for n := range int64(20) {
		d.camp.Souls = 10 + 10*n
		want(t, "price", d.RecastCost(), d.camp.Souls)
		before := d.Offer
		d.must(recast)
		want(t, "offered", len(d.Offer), 3)
		want(t, "offered again", slices.ContainsFunc(d.Offer, func(id pact.ID) bool { return slices.Contains(before, id) }), false)
	}
	want(t, "stake", d.Stake(dungeon.NoMember), stake)
	d.clear(6).mustRefuse(recast, "costs 210 Souls")
	d.sealAny()
	d.lose()
	want(t, "spent, though lost", d.Result().Spent, 2100)
}

func TestRecastsAreFreeInPracticeAndAbsentFromTheDaily(t *testing.T) {
	practice := begin(t, mode.Practice).clear(3)
	practice.must(recast)
	want(t, "spent", practice.Result().Spent, 0)

	daily := begin(t, mode.Daily).clear(3)
	daily.camp.Souls = 100
	daily.mustRefuse(recast, "no recasts")
}

func (d *trialRun) sealGiven(id pact.ID) {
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

func TestAtMostOnePactOfAnOfferIsUseless(t *testing.T) {
	for n := range 40 {
		d := &trialRun{Run: dungeon.New(mode.Practice, seed(n)), t: t}
		d.clear(3)
		for i := range 2 {
			d.Roster[i].Demon = owned("", demon.Types()[(n+i*n/demon.TypeCount)%demon.TypeCount], demon.Common).Demon
		}
		for range 20 {
			d.must(recast)
			useful := slices.DeleteFunc(slices.Clone(d.Offer), func(id pact.ID) bool { return d.FitOf(id).Useless != dungeon.Useful })
			if len(useful) < 2 {
				t.Fatalf("%v is offered %v", d.Team(), d.Offer)
			}
		}
	}
}

// The battles are the judge: a pact is useless if it changes nothing for the better in any of them.
func TestAPactIsCalledUselessOnlyIfItDoesNothing(t *testing.T) {
	for _, typ := range demon.Types() {
		for _, id := range pact.All() {
			run := facing("TEST", 12, nil, typ, typ)
			if p := id.Pact(); p.ExtraDemons > 0 || p.Speed != 0 || p.HP < 0 || p.Healing < 0 {
				continue // room, the order of turns and drawbacks change a battle without helping
			}
			changed := false
			for n := range 12 {
				plain := dungeon.Fight{Seed: seed(n), Team: run.Team(), Enemies: dungeon.Enemies(seed(n), 5+n)[:1+n%6]}
				sealed := plain
				sealed.Pacts = []pact.ID{id}
				before, _ := plain.Log().Recap()
				after, _ := sealed.Log().Recap()
				changed = changed || !slices.Equal(before, after)
			}
			if useless := run.FitOf(id).Useless != dungeon.Useful; useless && changed {
				t.Errorf("%s is called useless to two of %s, but changes their battles", id, typ)
			}
		}
	}
}

func TestWhyAPactIsUseless(t *testing.T) {
	for id, why := range map[pact.ID]dungeon.Uselessness{
		pact.RedTithe: dungeon.Useful, pact.BlackBile: dungeon.NoPoisoner, pact.SlowRot: dungeon.NoPoisoner, pact.SoftFlesh: dungeon.NoPoisoner,
		pact.GraveBalm: dungeon.NoHealer, pact.BrimmingCup: dungeon.NoHealer, pact.BarbedHide: dungeon.NoThorns, pact.AshStorm: dungeon.NoSweeper,
		pact.DeathsDebt: dungeon.AlreadyHeld, pact.BloodFeud: dungeon.NoAlly, pact.BorrowedLegion: dungeon.NoRecruit,
	} {
		want(t, string(id), facing("TEST", 12, []pact.ID{pact.DeathsDebt}, demon.Gnasher).FitOf(id).Useless, why)
	}
	want(t, "hits, for a poisoner", facing("TEST", 12, nil, demon.Blightmaw).FitOf(pact.RedTithe).Useless, dungeon.NoAttacker)
}

func TestASpeedBonusCountsOnlyIfTurnsComeSooner(t *testing.T) {
	run := facing("TEST", 12, nil, demon.Gnasher, demon.Briarback)
	run.Roster[1].Speed = 9
	for speed, fit := range map[int64]dungeon.PactFit{9: {Faster: 1}, 10: {Useless: dungeon.TooSmall}} {
		run.Roster[0].Speed = speed // 9 becomes 10, a turn every 10 ticks and not 12; 10 becomes 11, still every 10
		want(t, fmt.Sprint("10% on a speed of ", speed), run.FitOf(pact.RestlessBlood), fit)
	}
}
