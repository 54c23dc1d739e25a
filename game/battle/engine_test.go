package battle_test

import (
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/pact"
)

// shape bounds one family of random battles.
type shape struct {
	name     string
	battles  int64
	minUnits int64
	top      demon.Stats
	types    []demon.Type // nil for all
	pacts    int64        // the most different pacts
	copies   int64        // the most copies of each
}

var shapes = []shape{
	{name: "ordinary", battles: 1500, minUnits: 1, top: demon.Stats{HP: 300, Attack: 50, Speed: 25}, pacts: 12, copies: 2},
	{name: "full of ties", battles: 1500, minUnits: 1, top: demon.Stats{HP: 6, Attack: 3, Speed: 4}, pacts: 12, copies: 1},
	{name: "nine a side", battles: 300, minUnits: 9, top: demon.Stats{HP: 300, Attack: 50, Speed: 25}, pacts: 22, copies: 2},
	{name: "very fast", battles: 1500, minUnits: 1, top: demon.Stats{HP: 300, Attack: 50, Speed: 180}, pacts: 12, copies: 2},
	{name: "timeouts", battles: 60, minUnits: 1, top: demon.Stats{HP: 9000, Attack: 8, Speed: 20}, pacts: 8, copies: 2},
	{name: "huge pact stacks", battles: 300, minUnits: 1, top: demon.Stats{HP: 9000, Attack: 900, Speed: 30}, pacts: 6, copies: 160},
	{
		name: "huge stats", battles: 200, minUnits: 1, pacts: 6, copies: 160,
		top: demon.Stats{HP: battle.MaxStat, Attack: battle.MaxStat, Speed: battle.MaxStat},
	},
	{
		name: "fading poison", battles: 300, minUnits: 1, top: demon.Stats{HP: 200, Attack: 6, Speed: 5}, pacts: 22, copies: 2,
		types: []demon.Type{demon.Blightmaw, demon.MarrowNun, demon.Gnasher},
	},
	{
		name: "sweeps into thorns", battles: 1000, minUnits: 3, top: demon.Stats{HP: 80, Attack: 30, Speed: 40}, pacts: 22, copies: 2,
		types: []demon.Type{demon.Cinderwail, demon.Scythejaw, demon.Briarback},
	},
}

func (s shape) setup(d *dice.Stream) battle.Setup {
	setup := battle.Setup{Team: s.side(d), Enemies: s.side(d)}
	ids := pact.All()
	dice.Shuffle(d, ids)
	for _, id := range ids[:d.Between(0, s.pacts)] {
		setup.Pacts = append(setup.Pacts, slices.Repeat([]pact.ID{id}, int(d.Between(1, s.copies)))...)
	}
	return setup
}

func (s shape) side(d *dice.Stream) []battle.Unit {
	types := s.types
	if types == nil {
		types = demon.Types()
	}
	slots := []battle.Slot{0, 1, 2, 3, 4, 5, 6, 7, 8}
	dice.Shuffle(d, slots)
	slots = slots[:d.Between(s.minUnits, battle.Slots)]
	slices.Sort(slots)
	units := make([]battle.Unit, len(slots))
	for i, slot := range slots {
		units[i] = unit(dice.OneOf(d, types), slot, d.Between(1, s.top.HP), d.Between(1, s.top.Attack), d.Between(1, s.top.Speed))
	}
	return units
}

func unit(t demon.Type, slot battle.Slot, hp, attack, speed int64) battle.Unit {
	return battle.Unit{Type: t, Slot: slot, Stats: demon.Stats{HP: hp, Attack: attack, Speed: speed}}
}

// mustMatchOracle checks the result, the state at every tick and the recap.
// newRolls must give the same rolls each time.
func mustMatchOracle(t *testing.T, setup battle.Setup, newRolls func() battle.Roller) battle.Result {
	t.Helper()
	if err := setup.Validate(); err != nil {
		t.Fatal(err)
	}
	engine := battle.NewEngine(setup.Pacts)
	// Another battle goes first, to show that none leaves anything behind.
	engine.Fight(setup.Enemies, setup.Team, dice.New("test", "other battle"))
	log := engine.Record(setup.Team, setup.Enemies, newRolls())

	o := newOracle(setup, newRolls())
	want := o.fight(func(tick int) {
		team, enemies := log.At(tick)
		if !slices.Equal(team, states(o.team)) || !slices.Equal(enemies, states(o.enemies)) {
			t.Fatalf("%+v\ntick %d:\n got %+v %+v\nwant %+v %+v", setup, tick, team, enemies, states(o.team), states(o.enemies))
		}
	})
	if got := engine.Fight(setup.Team, setup.Enemies, newRolls()); got != want || log.Result != want {
		t.Fatalf("%+v\n  fought %+v\nrecorded %+v\n    want %+v", setup, got, log.Result, want)
	}
	if team, enemies := log.Recap(); !slices.Equal(team, tallies(o.team)) || !slices.Equal(enemies, tallies(o.enemies)) {
		t.Fatalf("%+v\nrecap:\n got %+v %+v\nwant %+v %+v", setup, team, enemies, tallies(o.team), tallies(o.enemies))
	}
	return want
}

func TestRandomBattlesMatchTheOracle(t *testing.T) {
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			for n := range s.battles {
				setup := s.setup(dice.New("test", s.name, n))
				mustMatchOracle(t, setup, func() battle.Roller { return dice.New("test", "rolls", n) })
			}
		})
	}
}

// fullSide is nine demons of one type that act at every tick.
func fullSide(t demon.Type, hp, attack int64) []battle.Unit {
	units := make([]battle.Unit, battle.Slots)
	for i := range units {
		units[i] = unit(t, battle.Slot(i), hp, attack, battle.MaxStat)
	}
	return units
}

func TestBattlesAtTheLimitsMatchTheOracle(t *testing.T) {
	helpful := slices.DeleteFunc(pact.All(), func(id pact.ID) bool { return id == pact.BurningWick })
	strongest := slices.Repeat(helpful, battle.MaxPacts/len(helpful))
	setups := []battle.Setup{{
		Pacts: slices.Repeat([]pact.ID{pact.GraveBalm, pact.BrimmingCup, pact.BoneMail, pact.SlowRot}, battle.MaxPacts/4),
		Team:  fullSide(demon.MarrowNun, battle.MaxStat, battle.MaxStat), Enemies: fullSide(demon.Blightmaw, 1, battle.MaxStat),
	}, {
		Pacts: slices.Repeat([]pact.ID{pact.SlowRot}, battle.MaxPacts),
		Team:  fullSide(demon.Blightmaw, 1, 1), Enemies: fullSide(demon.Briarback, battle.MaxStat, 1)[:1],
	}}
	for _, kind := range demon.Types() {
		setups = append(setups, battle.Setup{
			Pacts: strongest,
			Team:  fullSide(kind, battle.MaxStat, battle.MaxStat), Enemies: fullSide(demon.Cinderwail, battle.MaxStat, battle.MaxStat),
		})
	}
	for i, setup := range setups {
		if err := setup.Validate(); err != nil {
			t.Fatal(err)
		}
		got := battle.NewEngine(setup.Pacts).Fight(setup.Team, setup.Enemies, dice.New("test", "rolls"))
		if want := newOracle(setup, dice.New("test", "rolls")).fight(func(int) {}); got != want {
			t.Errorf("setup %d: got %+v, want %+v", i, got, want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		name        string
		team, enemy battle.Unit
		won         bool
		ticks       int
	}{
		{"the player goes first at equal speed", unit(demon.Gnasher, 0, 5, 5, 10), unit(demon.Gnasher, 0, 5, 5, 10), true, 10},
		{"the faster goes first above 100", unit(demon.Gnasher, 0, 5, 5, 100), unit(demon.Gnasher, 0, 5, 5, 101), false, 1},
		{"a kill in the last tick wins", unit(demon.Gnasher, 0, 99, 1, 1), unit(demon.Briarback, 0, 10, 1, 1), true, 1000},
		{"running out of time loses", unit(demon.Gnasher, 0, 99, 1, 1), unit(demon.Briarback, 0, 11, 1, 1), false, 1000},
		{"dying together of poison loses", unit(demon.Blightmaw, 0, 1, 1, 10), unit(demon.Blightmaw, 0, 1, 1, 10), false, 30},
	} {
		t.Run(c.name, func(t *testing.T) {
			setup := battle.Setup{Team: []battle.Unit{c.team}, Enemies: []battle.Unit{c.enemy}}
			if got := mustMatchOracle(t, setup, func() battle.Roller { return nil }); got.Won != c.won || got.Ticks != c.ticks {
				t.Errorf("got %+v, want won %t at tick %d", got, c.won, c.ticks)
			}
		})
	}
}

func TestShownAppliesOnlyUnconditionalFactors(t *testing.T) {
	engine := battle.NewEngine([]pact.ID{
		pact.RedTithe, pact.AshStorm, pact.BlackBile, pact.BarbedHide, pact.GraveBalm, pact.StoneHeart,
		pact.CarrionInstinct, pact.ToppleTheTall, pact.SoftFlesh, pact.BloodFeud,
	})
	for kind, attack := range map[demon.Type]int64{
		demon.Gnasher: 112, demon.Babbler: 112, demon.Cinderwail: 134, demon.Scythejaw: 134,
		demon.Blightmaw: 144, demon.Briarback: 140, demon.MarrowNun: 130,
	} {
		want := demon.Stats{HP: 125, Attack: attack, Speed: 9}
		if got := engine.Shown(unit(kind, 0, 100, 100, 10)); got != want {
			t.Errorf("%v: got %+v, want %+v", kind, got, want)
		}
	}
}

func TestAReleasedEngineLeavesNothingToTheNext(t *testing.T) {
	side := []battle.Unit{{Type: demon.Blightmaw, Stats: demon.Stats{HP: 300, Attack: 20, Speed: 10}}}
	want := battle.NewEngine(nil).Fight(side, side, nil)
	used := battle.NewEngine([]pact.ID{"bone_mail", "black_bile"})
	if used.Fight(side, side, nil) == want {
		t.Fatal("the pacts made no difference")
	}
	used.Release()
	if got := battle.NewEngine(nil).Fight(side, side, nil); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
