package wilds

import (
	"encoding/json"
	"fmt"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

func TestBossesSitAtRisingDistancesOnOpenGround(t *testing.T) {
	for n := range 200 {
		w := latest().newWorld(dice.Seed(fmt.Sprint(n)), Settings{Danger: []Danger{Linear, Exponential}[n%2]})
		last := 0
		for i, boss := range bosses {
			seat := w.land.SeatAt(i)
			if m, _ := w.MonsterAt(seat); m != boss.Monster() || seat.Distance() <= last || !w.land.Biome(seat).Passable() {
				t.Fatalf("world %d has %+v at %v", n, m, seat)
			}
			last = seat.Distance()
		}
	}
}

func TestTheSteepRoadIsNeverTheGentler(t *testing.T) {
	for distance := range 1000 {
		if steep, long := Exponential.LevelAt(distance), Linear.LevelAt(distance); steep < long || distance >= 50 && steep == long {
			t.Fatalf("at %d tiles the levels are %d and %d", distance, steep, long)
		}
	}
}

// beside puts heroes next to a tile, and returns the step onto it.
func (s stage) beside(p land.Pos, heroes ...*Hero) Choice {
	for _, d := range land.Directions() {
		back := land.Pos{}.Step(d)
		if from := (land.Pos{X: p.X - back.X, Y: p.Y - back.Y}); s.land.Biome(from).Passable() {
			for _, h := range heroes {
				h.At, h.NextStep = from, 0
			}
			return Step(d)
		}
	}
	panic("it is walled in")
}

// fell has the heroes in a fight attack until it is over.
func (s stage) fell(h *Hero) (events []Event) {
	for f := s.FightOf(h); f != nil; f = s.FightOf(h) {
		attacker := s.Hero(f.Whose())
		attacker.Sanity = attacker.MaxSanity()
		events = append(events, s.do(attacker, DoAttack)...)
	}
	h.Prompts = nil
	return events
}

func TestFromTheFirstRumourToVictory(t *testing.T) {
	s := latestStage(t, false)
	h := s.born(Wanderer)
	run := &Run{Kind: mode.Standard, world: s.World}
	tough(h)
	h.Level, h.Mastery, h.Scores.STR = 20, "sunder", 30
	s.refuses(h, s.beside(s.land.SeatAt(len(bosses)-1), h))
	for i, boss := range bosses {
		seat := s.land.SeatAt(i)
		h.At = land.Pos{X: seat.X - 33, Y: seat.Y + 30}
		rumour, _ := s.Rumour(h)
		equal(t, "the rumour", rumour, Rumour{Boss: boss.ID, Level: boss.Level, Heading: land.Heading{X: 1, Y: -1}, Tiles: 70})
		s.refuses(h, Choice{Do: DoRetire})
		s.act(h, s.beside(seat, h))
		events := s.fell(h)
		equal(t, "changes of phase", len(all[PhaseBegan](events)), len(boss.Phases)-1)
		equal(t, "victory", only[Felled](t, events).Victory, i == len(bosses)-1)
		if only[Dropped](t, events).Item.Rarity() < Epic {
			t.Error("a boss left a poor thing")
		}
	}
	h.At = land.Pos{}
	s.wait(2 * lairRefills)
	if _, back := s.MonsterAt(s.land.SeatAt(0)); back || run.Result().Over() {
		t.Fatal("a warden is back, or the life is over")
	}
	h.At = s.nearest(land.Plains, "")
	must(t, run.Check(Choice{Do: DoRetire}))
	s.end(h, Ending{Outcome: Died})
	if result := run.Result(); result.Outcome != mode.Victory || result.Payout.XP != 10+3*levelCosts[h.Level-1]/10+400 {
		t.Errorf("a victor who walked on and died has %+v", result)
	}
}

func TestABossThatIsFledIsWholeAgain(t *testing.T) {
	s := latestStage(t, false)
	h := s.born("Ada")
	tough(h)
	s.act(h, s.beside(s.land.SeatAt(0), h))
	s.FightOf(h).Monster.HP, h.Belt = 1, []SupplyID{"smoke-egg"}
	s.act(h, UseSupply(0))
	m, _ := s.MonsterAt(s.land.SeatAt(0))
	equal(t, "the boss", m, bosses[0].Monster())
}

func TestASharedBossScalesWithThePartyAndReturns(t *testing.T) {
	s := latestStage(t, true)
	ada, bob, seat := s.born("Ada"), s.born("Bob"), s.land.SeatAt(0)
	tough(ada, bob)
	s.act(bob, Choice{Do: DoFollow, Hero: "ada"})
	s.act(ada, s.beside(seat, ada, bob))
	if m, alone := s.FightOf(bob).Monster, bosses[0].Monster(); m.HP != m.Stats().MaxHP || 10*m.HP < 18*alone.HP {
		t.Errorf("two face %+v, and one %+v", m, alone)
	}
	equal(t, "those credited", len(all[Felled](s.fell(ada))), 2)
	ada.At, bob.At = land.Pos{}, land.Pos{}
	s.wait(lairRefills)
	m, _ := s.MonsterAt(seat)
	equal(t, "the boss", m, bosses[0].Monster())
}

func TestHuntedGroundGrowsPoorAndRestDoesNotMendIt(t *testing.T) {
	s := latestStage(t, false)
	h := s.born("Ada")
	var poor []int
	for range 10 {
		poor = append(poor, only[Rewarded](t, s.kill(h, monster("straw-man", 1, 1))).Poor)
	}
	equal(t, "the losses", poor, []int{0, 0, 0, 0, 20, 40, 60, 80, 90, 90})
	s.wait(30 * Minute)
	equal(t, "here and beyond", []int{h.YieldAt(h.At), h.YieldAt(land.Pos{X: huntReach + 1})}, []int{huntFloor, 100})
}

func TestEveryDealChangesTheHeroOnce(t *testing.T) {
	for _, place := range land.Places() {
		for n, deal := range deals[place] {
			s := latestStage(t, false)
			h := s.born("Ada")
			h.At = s.nearest(land.Plains, place)
			h.Level, h.XP, h.MaxHP, h.HP, h.Sanity, h.Scrap, h.Belt = 9, 0, 1000, 700, 70, 500, nil
			h.Gear, h.Banes = Gear{{Template: "fence-maul", Tier: 1}}, []Trait{{ID: "pity", Degree: 1}}
			state := func() string {
				return asJSON(t, []any{h.XP, h.HP, h.MaxHP, h.Sanity, h.Scrap, h.Scores, h.Belt, h.Gear, h.Boons, h.Banes, s.sortedSites()})
			}
			before := state()
			if s.act(h, Pick(n)); state() == before || (s.FightOf(h) != nil) != deal.Wakes || (s.LootFor(h) != nil) != (deal.Item > Standard) {
				t.Errorf("%s left %s", deal.Name, state())
			}
			for _, site := range s.sites {
				must(t, site.validate())
			}
			s.refuses(h, Pick(1-n))
		}
	}
}

func TestASharedWorldOfVersionOneMovesOnWhole(t *testing.T) {
	for _, danger := range []Danger{Linear, Exponential} {
		old := stage{editions[0].newWorld("STAGE", Settings{Shared: true, Danger: danger}), t}
		ada, bob := old.born("Ada"), old.born("Bob")
		bob.At, bob.Level, bob.Gear = land.Pos{X: 120}, 12, Gear{{Template: "doorbreaker", Tier: 3}}
		tough(ada)
		old.fight(ada, monster("straw-man", 5, monster("straw-man", 5, 0).Stats().MaxHP))
		var saved struct {
			Heroes []*Hero
			Sites  []*Site
		}
		saved.Heroes, saved.Sites = old.heroes, old.sortedSites()
		text := asJSON(t, saved)
		saved.Heroes, saved.Sites = nil, nil
		must(t, json.Unmarshal([]byte(text), &saved))

		w, err := RestoreWorld("STAGE", old.settings, old.now, saved.Sites)
		must(t, err)
		for i, h := range saved.Heroes {
			_, err := w.Resume(h)
			must(t, err)
			was := old.heroes[i]
			equal(t, "what is kept", []any{h.Gear, h.Score(), h.HP, w.LevelAt(h.At) <= old.LevelAt(was.At)}, []any{was.Gear, was.Score(), was.HP, true})
			equal(t, "the belt", h.Belt, []SupplyID{"salve"})
		}
		s := stage{w, t}
		if f := s.FightOf(s.Hero("Ada")); f.Intent != Strike || f.Monster.Habit != "bruiser" || f.Monster.HP != f.Monster.Stats().MaxHP {
			t.Errorf("her fight is %+v", f)
		}
		s.act(s.Hero("Ada"), UseSkill(0))
		s.act(s.Hero("Bob"), Pick(0))

		again, _ := s.Leave("Bob")
		again.Belt = nil
		_, err = s.Resume(again)
		must(t, err)
		equal(t, "supplies from logging in again", len(again.Belt), 0)
	}
}

func TestABossIsNeverCalledEasy(t *testing.T) {
	veteran := &Hero{Level: MaxLevel}
	for _, boss := range bosses {
		if threat := veteran.ThreatOf(boss.Monster()); threat != Even {
			t.Errorf("the %s is %s", boss.Name, threat)
		}
	}
}

func TestNobodyFleesOntoASealedSeat(t *testing.T) {
	s := latestStage(t, true)
	ada, seat := s.born("Ada"), s.land.SeatAt(len(bosses)-1)
	s.site(seat).Refills = lairRefills // another hero has just beaten the source
	ada.At, ada.From = seat.Step(land.South), seat
	if s.refuge(ada) == seat {
		t.Error("the refuge is the source's seat")
	}
}
