package wilds

import (
	"math"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

func TestAHeroIsMadeOfAClassAndFourPoints(t *testing.T) {
	s := newStage(t, false)
	must(t, s.Join("Ada"))
	h := s.Hero("Ada")
	s.refuses(h, Choice{Do: DoPoints, Points: Scores{STR: 4}})
	s.refuses(h, Choice{Do: DoClass, Class: "bard"})
	s.act(h, Choice{Do: DoClass, Class: Seer})
	s.refuses(h, Step(land.East))
	for _, points := range []Scores{{}, {STR: 3}, {STR: 3, DEX: 2}, {STR: 5, DEX: -1}} {
		s.refuses(h, Choice{Do: DoPoints, Points: points})
	}
	s.act(h, Choice{Do: DoPoints, Points: Scores{WIS: 3, CON: 1}})
	equal(t, "scores", h.Scores, Scores{10, 10, 11, 10, 13, 10})
	equal(t, "level, HP, AC and sanity", []int{h.Level, h.HP, h.Stats().AC, h.Sanity}, []int{1, 20, 10, 110})
	s.refuses(h, Choice{Do: DoClass, Class: Brute})
	s.refuses(h, Choice{Do: DoPoints, Points: Scores{STR: 4}})

	for score, want := range map[int]int{9: -1, 10: 0, 11: 0, 12: 1, 14: 2} {
		equal(t, "modifier", Modifier(score), want)
	}
}

func TestEachClassGainsTwoAndOneEveryFiveLevels(t *testing.T) {
	for class, grows := range map[Class][2]Ability{
		Brute: {STR, CON}, Stalker: {DEX, STR}, Warden: {CON, WIS}, Scholar: {INT, DEX}, Seer: {WIS, CHA}, Zealot: {CHA, INT},
	} {
		cycle := []Ability{grows[0], "", grows[1], grows[0], ""}
		for level := 2; level <= 40; level++ {
			equal(t, string(class), class.gain(level), cycle[(level-2)%5])
		}
	}
}

func TestLevelsOneToForty(t *testing.T) {
	s, h := alone(t)
	ladder := []string{"1d8", "1d10", "1d12", "2d6", "2d8", "2d10", "3d8", "3d10", "4d8", "4d10"}
	for level := 1; ; level++ {
		stats := h.Stats()
		equal(t, "level, AC and proficiency", []int{h.Level, stats.AC, stats.Proficiency}, []int{level, 10 + level/2, 2 + (level-1)/4})
		equal(t, "dice", stats.Dice.In(msg.English{}), ladder[(level-1)/4])
		if level == 40 {
			break
		}
		h.XP += int64(math.Sqrt(float64(10_000*level*level*level))) - 1
		s.gainLevels(h)
		equal(t, "level one XP short", h.Level, level)
		h.XP++
		before := h.MaxHP
		s.gainLevels(h)
		if rolled := h.MaxHP - before - Modifier(h.Scores.CON); rolled < 4 || rolled > 12 || h.HP != h.MaxHP {
			t.Fatalf("level %d rolled %d HP on 4d3, to %d/%d", h.Level, rolled, h.HP, h.MaxHP)
		}
	}
	equal(t, "STR and CON", []int{h.Scores.STR, h.Scores.CON}, []int{14 + 16, 10 + 8})
	score := h.Score()
	h.XP += 1e7
	s.gainLevels(h)
	equal(t, "level and score past the cap", []int64{int64(h.Level), h.Score()}, []int64{40, score + 1e7})
}

func TestXPIsSplitReducedAndRaisedByCharisma(t *testing.T) {
	_, h := alone(t)
	m := monster("lost-pilgrim", 5, 1)
	full := m.Stats().XP
	equal(t, "split three ways", h.XPFor(m, 3), full/3)
	for level, tenths := range map[int]int64{1: 10, 5: 10, 6: 9, 10: 5, 14: 1, 15: 0, 30: 0} {
		h.Level, h.Scores.CHA = level, 8
		equal(t, "with low CHA", h.XPFor(m, 1), full*tenths/10)
		h.Scores.CHA = 14
		equal(t, "with 14 CHA", h.XPFor(m, 1), full*tenths/10+10)
	}
}

func TestRegeneration(t *testing.T) {
	s, h := alone(t)
	places := map[land.Pos]int{
		s.nearest(land.Plains, ""): 1, s.nearest(land.Desert, ""): 1, s.nearest(land.Forest, ""): 2,
		{}: 3, s.nearest(land.Forest, land.Campfire): 3,
	}
	for _, c := range []struct{ level, con, want int }{{1, 10, 1}, {1, 14, 2}, {10, 10, 2}, {20, 12, 5}, {35, 10, 5}, {40, 10, 6}} {
		for at, times := range places {
			h.Level, h.Scores.CON, h.At = c.level, c.con, at
			equal(t, "HP a pulse", s.Regeneration(h), c.want*times)
		}
	}

	s, h = alone(t)
	h.HP, h.Sanity = 15, 80
	equal(t, "events before ten seconds", len(s.wait(39)), 0)
	s.wait(1)
	equal(t, "HP and sanity", []int{h.HP, h.Sanity}, []int{18, 81})
	only[Healed](t, s.wait(40))
	h.At = s.nearest(land.Desert, "")
	s.wait(39)
	h.Stirred = s.now
	s.wait(1)
	equal(t, "HP and sanity in the desert", []int{h.HP, h.Sanity}, []int{20, 82})

	h.HP, h.MaxHP = 1000, 2000
	s.fight(h, monster("gaunt-hare", 1, endless))
	equal(t, "events while fighting alone", len(s.wait(10*Minute)), 0)
}

func TestTheTiersOfSanity(t *testing.T) {
	_, h := alone(t)
	for _, c := range []struct {
		high, low  int
		mind       Mind
		attack, ac int
		step       Ticks
	}{{100, 75, Normal, 4, 10, 1}, {74, 50, Unsettled, 3, 10, 1}, {49, 25, Disturbed, 2, 9, 1}, {24, 1, Fractured, 1, 8, 2}, {0, 0, Shattered, 1, 8, 4}} {
		for _, h.Sanity = range []int{c.high, c.low} {
			stats := h.Stats()
			equal(t, c.mind.In(msg.English{}), []any{h.Mind(), stats.Attack, stats.AC, stats.StepTicks}, []any{c.mind, c.attack, c.ac, c.step})
		}
	}
	h.Scores.WIS, h.Sanity = 20, 1
	equal(t, "one point of 150", h.Mind(), Fractured)
}

func TestMeditationRestoresAQuarterEveryTenMinutes(t *testing.T) {
	s, h := alone(t)
	h.Sanity = 0
	s.refuses(h, Choice{Do: DoMeditate})
	shrine, stone := s.nearest(land.Desert, land.Shrine), s.nearest(land.Desert, land.Stone)
	for i, at := range []land.Pos{shrine, stone} {
		h.At = at
		s.do(h, DoMeditate)
		equal(t, "sanity", h.Sanity, 25*(i+1))
	}
	s.now += 2399
	s.refuses(h, Choice{Do: DoMeditate})
	s.now++
	s.do(h, DoMeditate)
}

func TestAShatteredHeroRecoversAtAFireInOneRest(t *testing.T) {
	s, h := alone(t)
	h.Scores.WIS, h.Sanity, h.HP = 18, 0, 1
	rested := only[Rested](t, s.do(h, DoRest))
	equal(t, "HP, sanity and time", []int{rested.HP, rested.Sanity, int(rested.For)}, []int{19, 140, 140 * 40})
	s.refuses(h, Choice{Do: DoRest})

	h.MaxHP = endless
	equal(t, "the longest rest", only[Rested](t, s.do(h, DoRest)).For, 30*Minute)
	h.At = s.nearest(land.Plains, "")
	only[Encountered](t, s.do(h, DoRest))
}

func TestScoreAndPayout(t *testing.T) {
	s, h := alone(t)
	h.XP, h.Level, h.Furthest = 5000, 7, 61
	h.Gear = Gear{{Template: "felt-hood", Tier: 2, Quality: Superior, Bonuses: Bonuses{AC: 2, Attack: 3}}}
	equal(t, "payout with no kills", earnedByScore(h), mode.Payout{})
	h.Kills = 40
	equal(t, "score", h.Score(), 5000+400+700+305+2*(10+6+5))
	equal(t, "payout", earnedByScore(h), mode.Payout{XP: 128, Souls: 12})

	h.At = land.Pos{X: 1}
	s.refuses(h, Choice{Do: DoRetire})
	s.act(h, Step(land.West))
	equal(t, "furthest, back at the origin", h.Furthest, 61)
	equal(t, "outcome", only[Ended](t, s.do(h, DoRetire)).Outcome, Retired)
}

func TestBoards(t *testing.T) {
	lives := []LifeSummary{{Name: "Ada", Score: 500, Alive: true}}
	for n := range int64(12) {
		lives = append(lives, LifeSummary{Name: "Bo", Score: 1000 - 100*n, Ended: n})
	}
	lives = append(lives, LifeSummary{Name: "Ada", Score: 1, Ended: 99})
	equal(t, "shared top", TopBoard.Rank(lives, "Ada"), []LifeSummary{lives[1], lives[0]})
	recent := RecentBoard.Rank(lives, "Ada")
	equal(t, "recent", []any{len(recent), recent[0], recent[1]}, []any{10, lives[13], lives[12]})
	equal(t, "own", OwnBoard.Rank(lives, "Ada"), lives[13:])
}
