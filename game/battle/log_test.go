package battle_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

func lastStand() battle.Log {
	team := []battle.Unit{unit(demon.Briarback, 0, 20, 3, 1), unit(demon.Gnasher, 3, 20, 40, 20)}
	pacts := []pact.ID{pact.BoneMail, pact.DeathsDebt, pact.BloodFeud}
	return battle.NewEngine(pacts).Record(team, solo(demon.Gnasher, 50, 30, 10), nil)
}

func TestRecordTellsTheWholeBattle(t *testing.T) {
	front, back := battle.Ref{Side: battle.Player}, battle.Ref{Side: battle.Player, Index: 1}
	foe := battle.Ref{Side: battle.Enemy}
	want := []battle.Event{
		{Tick: 10, Kind: battle.Act, Actor: foe, Target: foe, HP: 50},
		{Tick: 10, Kind: battle.Hit, Actor: foe, Target: front, Amount: 30},
		{Tick: 10, Kind: battle.Spared, Actor: foe, Target: front, HP: 1},
		{Tick: 10, Kind: battle.Thorns, Actor: front, Target: foe, Amount: 3, HP: 47},
		{Tick: 20, Kind: battle.Act, Actor: foe, Target: foe, HP: 47},
		{Tick: 20, Kind: battle.Hit, Actor: foe, Target: front, Amount: 30},
		{Tick: 20, Kind: battle.Death, Actor: foe, Target: front},
		{Tick: 20, Kind: battle.Feud, Actor: front, Target: front},
		{Tick: 20, Kind: battle.Unblocked, Actor: back, Target: back, HP: 23},
		{Tick: 25, Kind: battle.Act, Actor: back, Target: back, HP: 23},
		{Tick: 25, Kind: battle.Hit, Actor: back, Target: foe, Amount: 50},
		{Tick: 25, Kind: battle.Death, Actor: back, Target: foe},
	}
	if got := lastStand().Events; !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestAtOutsideTheBattleGivesTheNearerEnd(t *testing.T) {
	log := lastStand()
	for outside, end := range map[int]int{-1: 0, 5000: log.Result.Ticks} {
		got, _ := log.At(outside)
		if want, _ := log.At(end); !slices.Equal(got, want) {
			t.Errorf("tick %d: got %+v, want %+v", outside, got, want)
		}
	}
}

func TestLogSurvivesJSON(t *testing.T) {
	want := lastStand()
	text, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got battle.Log
	if err := json.Unmarshal(text, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestUnknownSidesAreRefused(t *testing.T) {
	if _, err := json.Marshal(battle.Side(2)); err == nil {
		t.Error("side 2 was written")
	}
	if err := json.Unmarshal([]byte(`"neutral"`), new(battle.Side)); err == nil {
		t.Error("a neutral side was read")
	}
}
