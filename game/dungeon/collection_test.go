package dungeon_test

import (
	"errors"
	"slices"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

var (
	gnasher = owned("gnasher", demon.Gnasher, demon.Mythic)
	babbler = owned("babbler", demon.Babbler, demon.Mythic)
	nun     = owned("nun", demon.MarrowNun, demon.Epic)
)

func withCollection(t *testing.T, kind mode.Kind) *trialRun {
	d := begin(t, kind)
	d.camp.Demons = []mode.Owned{gnasher, babbler, nun}
	return d
}

func TestBothStartersMayComeFromTheCollection(t *testing.T) {
	d := withCollection(t, mode.Standard)
	d.must(call(gnasher, 0))
	d.mustRefuse(call(gnasher, 1), "already in the warband")
	d.mustRefuse(call(owned("stranger", demon.Gnasher, demon.Rare), 1), "not in the collection")
	d.must(call(babbler, 6))
	d.mustRefuse(call(nun, 7), "full at 2")
	d.win()
	want(t, "used", slices.Equal(d.Result().Used, []mode.Owned{gnasher, babbler}), true)

	called, _ := d.At(0)
	want(t, "stats", called.Demon, gnasher.Demon)
	d.mustRefuse(save(called.ID), "came from the collection")
	want(t, "savable", len(d.Savable()), 1)
}

func TestOnlyStandardRunsUseTheCollection(t *testing.T) {
	for _, kind := range []mode.Kind{mode.Daily, mode.Practice} {
		withCollection(t, kind).mustRefuse(call(gnasher, 0), "does not use the collection")
	}
}

func TestOneReinforcementFromFloorTensWinOn(t *testing.T) {
	d := withCollection(t, mode.Standard)
	d.must(call(gnasher, 0), place(1, 1))
	d.clear(9).sealAny()
	d.mustRefuse(call(babbler, 6), "only after floor 10")
	d.clear(10)
	want(t, "callable after floor 10", slices.Equal(d.Callable(d.camp), []mode.Owned{babbler, nun}), true)

	d.clear(11)
	trained := gnasher
	trained.Record, trained.Steps = "trained since", 1
	d.camp.Demons[0] = trained
	d.mustRefuse(call(trained, 6), "already in the warband")
	d.must(call(babbler, 6))
	d.mustRefuse(call(nun, 7), "has been called")

	// Until the fight, the call can be taken back.
	called, _ := d.At(6)
	d.must(bench(called.ID), call(nun, 7))
	d.clear(13)
	d.mustRefuse(call(babbler, 6), "has been called")
}

func TestReplacingAStrongerDemonAsksFirst(t *testing.T) {
	for _, c := range []struct {
		heldHP int64 // beside the demon to save
		worth  dungeon.Worth
	}{{-1, dungeon.Stronger}, {0, dungeon.Equal}, {+1, dungeon.Weaker}} {
		d := begin(t, mode.Standard).clear(1)
		found := d.Roster[0].Demon
		want(t, "worth to an empty slot", dungeon.WorthOf(found, d.camp), dungeon.Missing)
		held := mode.Owned{Demon: found, Record: "held", Origin: "held"}
		held.HP += c.heldHP
		d.camp.Demons = []mode.Owned{held}

		want(t, "worth", dungeon.WorthOf(found, d.camp), c.worth)
		want(t, "asks", errors.Is(d.Check(save(1), d.camp), dungeon.ErrStrongerInSlot), c.worth == dungeon.Weaker)
		d.must(choice{Do: dungeon.DoExtract, Demon: 1, Replace: true})
		want(t, "saved", *d.Result().Payout.Demon, found)
	}
}

// A replay is lent only the used demons, and must not refuse what the run accepted.
func TestAUsedDemonAsksEvenAfterLosingItsSlot(t *testing.T) {
	d := begin(t, mode.Standard)
	used := mode.Owned{Demon: d.Roster[0].Demon, Record: "used", Origin: "used"}
	used.HP++
	d.camp.Demons = []mode.Owned{used}
	d.must(place(1, 0), call(used, 1))
	d.win()
	d.camp.Demons = nil
	d.mustRefuse(save(1), "stronger demon")
}

func TestSpeedDoesNotMakeABriarbackTheStronger(t *testing.T) {
	trained := owned("trained", demon.Briarback, demon.Common)
	fresh := trained.Demon
	trained.Speed, fresh.HP = 1, 190
	want(t, "worth", dungeon.WorthOf(fresh, mode.Loadout{Demons: []mode.Owned{trained}}), dungeon.Weaker)
}
