package battle_test

import (
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

// beat is the part of an event that a scenario pins down.
type beat struct {
	tick       int
	amount, hp int64
}

// scenario wants the first events of one kind in a battle under one pact.
type scenario struct {
	team, enemies []battle.Unit
	kind          battle.EventKind
	want          []beat
}

// solo is a side of one demon, in the front.
func solo(t demon.Type, hp, attack, speed int64) []battle.Unit {
	return []battle.Unit{unit(t, 0, hp, attack, speed)}
}

var (
	gnasher = solo(demon.Gnasher, 100, 100, 48) // acts every 3 ticks, or every 2 from speed 50
	nun     = solo(demon.MarrowNun, 1000, 100, 1)
	dummy   = solo(demon.Gnasher, 1000, 1, 1) // does nothing before tick 100
	brute   = solo(demon.Gnasher, 1000, 60, 10)
)

var scenarios = map[pact.ID]scenario{
	pact.RedTithe:      {gnasher, dummy, battle.Hit, []beat{{3, 112, 888}}},
	pact.BoneMail:      {nun, brute, battle.Hit, []beat{{10, 60, 1090}}},
	pact.RestlessBlood: {gnasher, dummy, battle.Hit, []beat{{2, 100, 900}}},
	pact.BlackBile:     {solo(demon.Blightmaw, 100, 10, 10), dummy, battle.Poison, []beat{{30, 15, 985}, {30, 15, 970}}},
	pact.AshStorm: {
		[]battle.Unit{unit(demon.Gnasher, 0, 100, 100, 10), unit(demon.Scythejaw, 1, 100, 100, 10), unit(demon.Cinderwail, 6, 100, 10, 10)},
		dummy, battle.Hit, []beat{{10, 100, 900}, {10, 120, 780}, {10, 12, 768}},
	},
	pact.BarbedHide:      {solo(demon.Briarback, 100, 10, 1), brute, battle.Thorns, []beat{{10, 14, 986}}},
	pact.GraveBalm:       {nun, brute, battle.Heal, []beat{{100, 130, 530}}},
	pact.WhettedClaws:    {gnasher, dummy, battle.Hit, []beat{{2, 108, 892}}},
	pact.CarrionInstinct: {gnasher, solo(demon.Gnasher, 400, 1, 1), battle.Hit, []beat{{3, 100, 300}, {6, 100, 200}, {9, 100, 100}, {12, 135, 0}}},
	pact.ToppleTheTall: {
		[]battle.Unit{unit(demon.Gnasher, 0, 999, 100, 10), unit(demon.Gnasher, 1, 1000, 100, 10)},
		dummy, battle.Hit, []beat{{10, 130, 870}, {10, 100, 770}},
	},
	pact.SlowRot: {solo(demon.Blightmaw, 100, 1, 10), dummy, battle.PoisonFaded, []beat{{206, 1, 910}}},
	pact.SoftFlesh: {
		[]battle.Unit{unit(demon.Gnasher, 0, 100, 100, 10), unit(demon.Blightmaw, 6, 100, 1, 10)},
		dummy, battle.Hit, []beat{{10, 100, 900}, {20, 115, 785}},
	},
	pact.StoneHeart:    {solo(demon.Gnasher, 100, 100, 10), brute, battle.Hit, []beat{{10, 60, 65}, {12, 100, 900}}},
	pact.Frenzy:        {solo(demon.Gnasher, 100, 100, 10), dummy, battle.Hit, []beat{{9, 90, 910}}},
	pact.UnblinkingEye: {gnasher, dummy, battle.Hit, []beat{{2, 118, 882}}},
	pact.BurningWick:   {solo(demon.Gnasher, 100, 100, 10), brute, battle.Hit, []beat{{10, 140, 860}, {10, 60, 15}}},
	pact.CruelRite:     {nun, brute, battle.Heal, []beat{{100, 90, 490}}},
	pact.BrimmingCup:   {solo(demon.MarrowNun, 100, 100, 9), brute, battle.Hit, []beat{{10, 60, 40}, {20, 60, 80}}},
	pact.DeathsDebt:    {solo(demon.Gnasher, 50, 1, 1), brute, battle.Death, []beat{{20, 0, 0}}},
	pact.BloodFeud: {
		[]battle.Unit{unit(demon.Gnasher, 0, 1, 1, 1), unit(demon.Gnasher, 1, 1, 1, 1), unit(demon.Gloomfang, 6, 100, 100, 9)},
		brute, battle.Hit, []beat{{10, 60, 0}, {12, 125, 875}, {20, 60, 0}, {24, 156, 719}},
	},
	pact.CorpseBloom: {
		gnasher, []battle.Unit{unit(demon.Gnasher, 0, 100, 1, 1), unit(demon.Gnasher, 1, 8, 1, 1), unit(demon.Gnasher, 2, 50, 1, 1)},
		battle.Splash, []beat{{3, 8, 0}, {3, 8, 42}},
	},
	pact.BorrowedLegion: {gnasher, dummy, battle.Hit, []beat{{3, 100, 900}}}, // it works outside battle
}

func TestEachPact(t *testing.T) {
	for _, id := range pact.All() {
		t.Run(string(id), func(t *testing.T) {
			s, ok := scenarios[id]
			if !ok {
				t.Fatal("every pact needs a scenario")
			}
			if got := s.play(id); !slices.Equal(got, s.want) {
				t.Errorf("%s events: got %v, want %v", s.kind, got, s.want)
			}
			if id != pact.BorrowedLegion && slices.Equal(s.play(), s.want) {
				t.Error("the scenario passes without the pact")
			}
		})
	}
}

func (s scenario) play(pacts ...pact.ID) []beat {
	var beats []beat
	for _, event := range battle.NewEngine(pacts).Record(s.team, s.enemies, nil).Events {
		if event.Kind == s.kind && len(beats) < len(s.want) {
			beats = append(beats, beat{event.Tick, event.Amount, event.HP})
		}
	}
	return beats
}
