package wilds

import (
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/wilds/land"
)

// latestStage is a world under the latest rules.
func latestStage(t *testing.T, shared bool) stage {
	w, err := RestoreWorld("STAGE", Settings{Shared: shared}, 0, nil)
	must(t, err)
	return stage{w, t}
}

// facing gives a tough level 9 Brute its turn against a monster that has an intent and will not die.
func facing(t *testing.T, intent Intent) (stage, *Hero, *Fight) {
	s := latestStage(t, false)
	h := s.born("Ada")
	tough(h)
	h.Level, h.Scores.DEX = 9, 60 // so that she has the first turn
	s.fight(h, Monster{Species: "straw-man", Level: 9, HP: endless, Habit: "bruiser"})
	f := s.FightOf(h)
	h.Scores.DEX, f.Intent = baseScore, intent
	return s, h, f
}

func TestEveryMonsterHasAHabitAndEveryClassItsSkills(t *testing.T) {
	for _, species := range bestiary {
		if len(habitOf[species.ID].Info().Moves) == 0 {
			t.Errorf("%s has no habit", species.ID)
		}
	}
	w := latestStage(t, false)
	for _, class := range classes {
		var levels []int
		for _, skill := range w.SkillsOf(class.ID) {
			levels = append(levels, skill.Level)
		}
		equal(t, string(class.ID), levels, []int{1, 3, 6, MasteryLevel, MasteryLevel})
	}
	for _, place := range land.Places() {
		equal(t, string(place), len(deals[place]), 2)
	}
}

func TestAMonsterDoesWhatItShowed(t *testing.T) {
	s, h, f := facing(t, Strike)
	for turn := range 30 {
		shown := f.Intent
		h.Sanity = h.MaxSanity()
		events := s.do(h, DoAttack)
		equal(t, "the blow", only[Mauled](t, events).Intent, shown)
		equal(t, "the next", only[Intended](t, events).Intent, f.Intent)
		if turn > 0 && shown == Heavy && f.Intent != Strike {
			t.Fatalf("after a heavy blow comes %s", f.Intent)
		}
	}
}

func TestDefendingTurnsAHeavyBlowAndLeavesAnOpening(t *testing.T) {
	s, h, f := facing(t, Heavy)
	for range 20 {
		f.Intent, h.Sanity = Heavy, h.MaxSanity()
		blow := only[Mauled](t, s.do(h, DoDefend))
		equal(t, "the harm", []int{blow.Damage, blow.Sanity}, []int{(blow.Rolled + blow.Bonus) * 260 / 100 / 4, 0})
		events := s.do(h, DoAttack)
		mine := only[Attacked](t, events)
		equal(t, "the opening", []int{mine.Damage, len(all[Mauled](events))}, []int{(mine.Rolled + mine.Bonus) * 3 / 2, 0})
	}
}

func TestOnlyAHitBreaksASpell(t *testing.T) {
	s, h, f := facing(t, Spell)
	if blow := only[Mauled](t, s.do(h, DoDefend)); blow.Save.Die == 0 || blow.Sanity <= 9/2 {
		t.Errorf("a spell on a defending hero: %+v", blow)
	}
	for range 30 {
		f.Intent, h.Sanity = Spell, h.MaxSanity()
		events := s.do(h, DoAttack)
		equal(t, "whether it was broken", len(all[Mauled](events)) == 0, only[Attacked](t, events).Verdict.Landed())
	}
}

func TestAGuardAnswersAnAttackUnlessItIsPierced(t *testing.T) {
	s, h, f := facing(t, Guard)
	equal(t, "the power", f.PowerOf(h, PlainAttack()), 50)
	equal(t, "the answer", only[Mauled](t, s.do(h, DoAttack)).Intent, Guard)
	f.Intent = Guard
	equal(t, "blows on one who waits", len(all[Mauled](s.do(h, DoDefend))), 0)
	f.Intent, h.Gear = Guard, Gear{{Template: "felt-hood", Tier: 1, Property: "prying"}}
	equal(t, "the power, pierced", f.PowerOf(h, PlainAttack()), 100)
	equal(t, "answers, pierced", len(all[Mauled](s.do(h, DoAttack))), 0)
}

func TestACallBringsAHelperUnlessItIsStaggered(t *testing.T) {
	s, h, f := facing(t, Call)
	equal(t, "what it lost", only[Staggered](t, s.act(h, UseSkill(1))).Lost, Call)
	harm := f.Harm(h, Strike, false)
	f.Intent = Call
	s.do(h, DoDefend)
	equal(t, "the helpers and the harm", []int{f.Helpers, f.Harm(h, Strike, false)}, []int{1, harm * 135 / 100})
}

func TestAMonsterThatLeavesGivesNothingAndCanAlwaysBeFled(t *testing.T) {
	for _, intent := range []Intent{Flight, Burst} {
		s, h, _ := facing(t, intent)
		s.do(h, DoDefend)
		if s.FightOf(h) != nil || h.XP != 0 || len(s.sites) != 0 || (h.HP < h.MaxHP) != (intent == Burst) {
			t.Errorf("after a %s: %+v", intent, h)
		}
		s, h, _ = facing(t, intent)
		h.Scores.DEX = -100
		if s.do(h, DoFlee); s.FightOf(h) != nil || h.HP < h.MaxHP {
			t.Errorf("she did not get clear of a %s", intent)
		}
	}
}

func TestASkillCostsSanityAndWaitsItsTurns(t *testing.T) {
	s, h, f := facing(t, Reeling)
	s.refuses(h, UseSkill(3))
	s.act(h, UseSkill(2))
	equal(t, "sanity", h.Sanity, h.MaxSanity()-SkillID("red-mist").Info().Sanity)
	for range SkillID("red-mist").Info().Cooldown {
		s.refuses(h, UseSkill(2))
		s.do(h, DoAttack)
	}
	f.Intent, h.Sanity = Strike, h.MaxSanity()
	sane := f.PowerOf(h, s.Skills(h)[2].Feat)
	if h.Sanity = 30; f.PowerOf(h, s.Skills(h)[2].Feat) <= sane {
		t.Error("madness adds nothing")
	}
	must(t, s.Check(h.Name, UseSkill(2)))
	h.Sanity = 2
	s.refuses(h, UseSkill(2))
}

func TestTheLastSkillIsChosenOnce(t *testing.T) {
	s := latestStage(t, false)
	h := s.born("Ada")
	s.refuses(h, Pick(0))
	h.Level = MasteryLevel
	s.refuses(h, Pick(2))
	s.act(h, Pick(1))
	equal(t, "the fourth skill", s.Skills(h)[3].ID, "second-wind")
	s.refuses(h, Pick(0))
}

func TestTheBelt(t *testing.T) {
	s := latestStage(t, false)
	h := s.born("Ada")
	s.refuses(h, UseSupply(0)) // she is whole
	h.HP, h.Belt = 1, append(h.Belt, "firepot")
	s.refuses(h, UseSupply(1)) // there is no fight
	s.act(h, UseSupply(0))
	equal(t, "health and belt", []any{h.HP, h.Belt}, []any{9, []SupplyID{"firepot"}})
	for range BeltSize {
		s.supply(h, s.dice(h))
	}
	equal(t, "belt and scrap", []int{len(h.Belt), h.Scrap}, []int{BeltSize, 5})
}

// Each property is worn through the same fights as a plain hood, and something must come out otherwise.
func TestEveryPropertyChangesAFight(t *testing.T) {
	play := func(property PropertyID) (outcome []int) {
		for _, move := range intents {
			s, h, f := facing(t, move.ID)
			h.Gear, h.Belt = Gear{{Template: "felt-hood", Tier: 1, Property: property}}, []SupplyID{"salve"}
			h.Boons = []Trait{{ID: "red-luck", Degree: 3}}
			most := f.Monster.Stats().MaxHP
			for turn, c := range slices.Repeat([]Choice{UseSkill(2), {Do: DoDefend}, {Do: DoAttack}, UseSupply(0), {Do: DoAttack}, UseSkill(0)}, 3) {
				if s.FightOf(h) == nil {
					break
				}
				f.Intent, f.Monster.HP, h.HP, h.Sanity = move.ID, []int{most, most / 3, most, 1}[turn/5], h.MaxHP/3, 60
				_, err := s.Act(h.Name, c)
				if outcome = append(outcome, f.Monster.HP, h.HP, h.Sanity, f.UntilSkill(h, 2)); err != nil {
					outcome = append(outcome, 0)
				}
			}
		}
		return outcome
	}
	plain := play("")
	for _, p := range properties {
		if slices.Equal(play(p.ID), plain) {
			t.Errorf("%s changes nothing", p.ID)
		}
	}
}

func TestRareItemsAndOnlyThoseHaveProperties(t *testing.T) {
	d := dice.New("ASH", "drops")
	for range 500 {
		item, old := latest().rollItem(d, Monster{Level: 5}), editions[0].rollItem(d, Monster{Level: 5})
		equal(t, "which have one", []bool{item.Property != "", old.Property != ""}, []bool{item.Rarity() >= Rare, false})
	}
}

func TestLootForAnEmptySlotIsWornAtOnce(t *testing.T) {
	s := latestStage(t, false)
	h := s.born("Ada")
	for _, asks := range []int{0, 1} {
		s.addCorpse(s.site(h.At), Monster{}).Loot = Item{Template: "felt-hood", Tier: 1}
		s.do(h, DoLoot)
		equal(t, "prompts and gear", []int{len(h.Prompts), len(h.Gear)}, []int{asks, 1})
	}
}
