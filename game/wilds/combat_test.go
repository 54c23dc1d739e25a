package wilds

import (
	"testing"

	"emberdeep/game/wilds/land"
)

func TestAttackRolls(t *testing.T) {
	s, h := alone(t)
	tough(h)
	h.Scores.INT = 16
	h.Gear = Gear{{Template: "iron-dividers", Tier: 4, Bonuses: Bonuses{Attack: 1, Damage: 2}}}
	m := monster("lost-pilgrim", 9, endless)
	s.fight(h, m)
	const tries = 2000
	hits := 0
	for range tries {
		h.Sanity = 100
		b := only[Attacked](t, s.do(h, DoAttack)).Blow
		equal(t, "bonus and target", []int{b.Attack.Bonus, b.Attack.Target}, []int{2 + 3 + 1, m.Stats().AC})
		want := Blow{Attack: b.Attack, Verdict: Hit, Dice: Dice{2, 8}, Rolled: b.Rolled, Bonus: 3 + 2, Damage: b.Rolled + 5}
		switch {
		case b.Attack.Die == 1:
			want = Blow{Attack: b.Attack, Verdict: Fumble}
		case b.Attack.Die == 20:
			want.Verdict, want.Dice.Count = Critical, 4
		case b.Attack.Die+6 < b.Attack.Target:
			want = Blow{Attack: b.Attack, Verdict: Miss}
		}
		equal(t, "blow", b, want)
		if b.Verdict.Landed() {
			hits++
		}
	}
	h.Sanity = 100
	near(t, "hits", hits, tries, h.OddsAgainst(m).Hit)
	equal(t, "the best and worst odds", []int{Offence{Attack: 99}.chanceToHit(1), Offence{}.chanceToHit(99)}, []int{95, 5})

	feeble := Offence{Attack: 99, Dice: Dice{1, 4}, Damage: -50}
	for range 50 {
		if b := feeble.swing(s.dice(h), 1, false); b.Verdict.Landed() {
			equal(t, "the least damage", b.Damage, 1)
		}
	}
}

func TestMonstersBlows(t *testing.T) {
	for _, c := range []struct {
		species                         SpeciesID
		level, sanity, percent, defense int
	}{
		{"lost-pilgrim", 1, 100, 100, 3}, {"lost-pilgrim", 9, 24, 125, 0}, {"lost-pilgrim", 9, 0, 150, 2},
		{"whisper-moth", 1, 100, 100, 0}, {"corner-dweller", 8, 100, 100, 0}, {"hourglass-beetle", 5, 100, 100, 1},
	} {
		s, h := alone(t)
		tough(h)
		h.Scores.WIS = 11
		h.Gear = Gear{{Template: "felt-hood", Tier: 1, Bonuses: Bonuses{Defense: c.defense}}}
		m := monster(c.species, c.level, endless)
		s.fight(h, m)
		saves := map[bool]bool{}
		for range 300 {
			h.Sanity, h.HP = c.sanity, endless
			e := only[Mauled](t, s.do(h, DoDefend))
			damage, least, most := 0, 0, 0
			if e.Verdict.Landed() {
				damage = max(0, (e.Rolled+e.Bonus)*c.percent/100-c.defense)
				base, low, high := max(1, c.level/2), 0, 0
				if m.Info().Tag != "" {
					equal(t, "save", []int{e.Save.Bonus, e.Save.Target}, []int{2, 8 + m.Info().Agility + 2 + (c.level-1)/4})
					low, high = 1+c.level, 6+c.level
					if e.Save.Passed() {
						damage, low, high = max(1, damage/2), low/2, high/2
					}
					saves[e.Save.Passed()] = true
				}
				least, most = min(c.sanity, base+low), min(c.sanity, base+high)
			}
			if lost := c.sanity - h.Sanity; endless-h.HP != damage || e.Damage != damage || lost != e.Sanity || lost < least || lost > most {
				t.Fatalf("%+v: %+v, want %d damage and %d to %d sanity", c, e, damage, least, most)
			}
		}
		equal(t, "saves both passed and failed", len(saves) == 2, m.Info().Tag != "")
	}
}

func TestDefendingLastsUntilTheNextTurn(t *testing.T) {
	for intelligence, guard := range map[int]int{4: 1, 10: 2, 16: 5} {
		s, h := alone(t)
		h.Scores.INT = intelligence
		s.fight(h, monster("gaunt-hare", 1, endless))
		equal(t, "AC while defending", only[Mauled](t, s.do(h, DoDefend)).Attack.Target, 10+guard)
		equal(t, "AC after", h.Stats().AC, 10)
	}
}

func TestInitiativeAndFlight(t *testing.T) {
	const tries = 1500
	s, h := alone(t)
	tough(h)
	h.Scores.DEX = 16
	first, flights := 0, 0
	m := monster("gaunt-hare", 1, 5) // agility 2
	for range tries {
		h.From, h.At, h.Sanity = land.Pos{Y: 1}, land.Pos{X: 1, Y: 1}, 100
		events := s.fight(h, m)
		mine, its := only[Joined](t, events).Initiative, only[Encountered](t, events).Initiative
		if mine < 4 || mine > 23 || its < 3 || its > 22 || (len(all[Mauled](events)) == 0) != (mine >= its) {
			t.Fatalf("initiative %d against %d gave %+v", mine, its, events)
		}
		for s.FightOf(h) != nil {
			events = s.do(h, DoFlee)
			roll, blows := only[Fled](t, events).Roll, all[Mauled](events)
			equal(t, "bonus and target", []int{roll.Bonus, roll.Target}, []int{3, 12})
			if roll.Passed() != (len(blows) == 0) || !roll.Passed() && (len(blows) != 2 || !blows[0].Opportunity || blows[1].Opportunity) {
				t.Fatalf("%+v gave %+v", roll, blows)
			}
			flights++
		}
		equal(t, "refuge", h.At, land.Pos{Y: 1})
		if mine >= its {
			first++
		}
	}
	near(t, "going first", first, tries, 57)
	near(t, "escapes", tries, flights, h.OddsAgainst(m).Flee)

	s.wait(5*Minute - 1)
	left, _ := s.MonsterAt(land.Pos{X: 1, Y: 1})
	equal(t, "the monster left behind", left, m)
	s.wait(1)
	equal(t, "sites after five minutes", len(s.sites), 0)
}

func TestAutomaticActionsComeAfterTwoSeconds(t *testing.T) {
	s, h := alone(t)
	tough(h)
	s.fight(h, monster("gaunt-hare", 1, endless))
	s.refuses(h, Step(land.East))
	s.do(h, DoAutoDefend)
	equal(t, "early events", len(s.wait(7)), 0)
	only[Defended](t, s.wait(1))
	s.do(h, DoAutoAttack)
	only[Attacked](t, s.wait(8))

	s.wait(30 * Minute)
	equal(t, "mind and auto", []any{h.Mind(), h.Auto}, []any{Shattered, Auto("")})
	s.refuses(h, Choice{Do: DoAttack})
	s.refuses(h, Choice{Do: DoAutoAttack})
	s.do(h, DoDefend)
}

func TestRatesOfAppearance(t *testing.T) {
	s, h := alone(t)
	field := s.nearest(land.Desert, "")
	for _, c := range []struct {
		sanity, unreal int
		stepping       bool
	}{{60, 0, true}, {40, 15, false}, {20, 30, true}, {0, 30, false}} {
		const tries = 12_000
		met, rare, unreal := 0, 0, 0
		for range tries {
			tough(h)
			clear(s.sites)
			h.At, h.Sanity = field, c.sanity
			if c.stepping {
				h.At.X--
				s.step(h, Step(land.East))
			} else {
				s.pass(PulseEvery)
			}
			for _, e := range all[Encountered](s.takeEvents()) {
				met++
				if e.Monster.Rare {
					rare++
				}
				if e.Monster.Unreal {
					unreal++
				}
			}
		}
		near(t, "monsters", met, tries, 8)
		near(t, "rare ones", rare, met, 5)
		near(t, "hallucinations", unreal, met, c.unreal)
	}
}

func TestNothingAppearsNearTheOriginOrAtAFire(t *testing.T) {
	s, h := alone(t)
	for _, h.At = range []land.Pos{{X: 2}, {X: -1, Y: 1}, s.nearest(land.Plains, land.Campfire)} {
		equal(t, "events", len(s.wait(60*Minute)), 0)
	}
	equal(t, "three tiles out", s.Safe(land.Pos{X: 3}), false)
}

func TestAnAppearanceCostsMoreSanityFurtherOut(t *testing.T) {
	for distance, want := range map[int]int{3: 1, 40: 2, 200: 6} {
		s, h := alone(t)
		h.At, h.Scores.DEX = land.Pos{X: distance}, 100
		s.engage(h, monster("gaunt-hare", 1, 1), true)
		equal(t, "sanity", h.Sanity, 100-want)
	}
}

func TestDanger(t *testing.T) {
	for distance, want := range map[int][2]int{0: {1, 1}, 9: {1, 1}, 10: {2, 2}, 50: {6, 7}, 100: {11, 15}, 250: {26, 82}, 2_000_000: {200_001, 1_000_000}} {
		equal(t, "linear and exponential", [2]int{Linear.LevelAt(distance), Exponential.LevelAt(distance)}, want)
	}
}

func TestAMillionTilesOut(t *testing.T) {
	for _, danger := range []Danger{Linear, Exponential} {
		s, h := alone(t)
		s.settings.Danger = danger
		h.At = land.Pos{X: -1_000_008, Y: 1_000_000} // on a pass
		for h.Stage == Alive {
			if s.FightOf(h) != nil {
				s.do(h, DoDefend)
			} else if s.wait(1); s.Check(h.Name, Step(land.South)) == nil {
				s.act(h, Step(land.South))
			}
		}
		killer := h.Ending.Killer
		if stats := killer.Stats(); killer.Level < 200_000 || stats.MaxHP < killer.Level || stats.XP <= 0 || h.Score() < 10_000_000 {
			t.Errorf("killed by %+v, %+v, with a score of %d", killer, stats, h.Score())
		}
	}
}

func TestALairRefillsAfterTenMinutesButNotUnderfoot(t *testing.T) {
	s, h := alone(t)
	barrow := s.nearest(land.Plains, land.Barrow)
	keeper, _ := s.MonsterAt(barrow)
	equal(t, "a rare keeper", keeper.Rare, true)
	h.At = barrow
	s.kill(h, keeper)
	h.Prompts = []Prompt{{Kind: KeepReforged}} // keeps ambushes off
	s.wait(10 * Minute)
	h.At = land.Pos{}
	if _, back := s.MonsterAt(barrow); back {
		t.Fatal("it came back under the hero")
	}
	s.wait(Minute)
	back, _ := s.MonsterAt(barrow)
	equal(t, "the keeper", back, keeper)
}
