package camp_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

const levelTwoXP, levelThreeXP = 250, 785

func owning(t demon.Type, r demon.Rarity, hp, attack, speed int64) mode.Owned {
	d := demon.Demon{Kind: demon.Kind{Type: t, Rarity: r}, Stats: demon.Stats{HP: hp, Attack: attack, Speed: speed}}
	return mode.Owned{Demon: d, Record: "origin", Origin: "origin", Steps: 3}
}

func earned(xp, souls int64, beaten ...demon.Rarity) *profile.Profile {
	entry := profile.Entry{ID: "run", Run: profile.RunLabel{Mode: "any"}, Result: mode.Result{Payout: mode.Payout{XP: xp, Souls: souls}}}
	for _, r := range beaten {
		entry.Beaten = entry.Beaten.With(r)
	}
	return profile.New(entry)
}

func mustMention(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestStepPrices(t *testing.T) {
	for _, c := range []struct {
		demon mode.Owned
		souls int64
		level int
	}{
		{owning(demon.Gnasher, demon.Common, 104, 11, 9), 2, 0},
		{owning(demon.Gnasher, demon.Common, 105, 11, 9), 3, 0},
		{owning(demon.Gnasher, demon.Common, 129, 14, 11), 14, 0},
		{owning(demon.Gnasher, demon.Uncommon, 114, 12, 10), 5, 0},   // q = 12/31
		{owning(demon.Gnasher, demon.Rare, 140, 13, 11), 18, 0},      // HP is held to its top: q = 30/31
		{owning(demon.Gnasher, demon.Mythic, 177, 19, 15), 2 * 6, 3}, // awakening from the bottom
	} {
		step, err := camp.NextStep(c.demon)
		if err != nil || step.Price.Souls != c.souls || step.Price.Needs.Level != c.level {
			t.Errorf("%s %+v: got %+v (%v), want %d Souls at level %d", c.demon.Kind, c.demon.Stats, step.Price, err, c.souls, c.level)
		}
	}
}

// formulaPrice is the rules' own wording, in floating point.
func formulaPrice(d demon.Demon, low, high demon.Stats) int64 {
	held := func(stat, low, high int64) int64 { return min(max(stat, low), high) - low }
	gained := held(d.HP, low.HP, high.HP) + held(d.Attack, low.Attack, high.Attack) + held(d.Speed, low.Speed, high.Speed)
	q := float64(gained) / float64(high.HP-low.HP+high.Attack-low.Attack+high.Speed-low.Speed)
	return int64(math.Ceil((2 + 12*math.Pow(q, 2.2)) * []float64{1, 1.15, 1.35, 1.65, 2.1, 2.8}[d.Rarity]))
}

func TestEveryKindTrainsAndAwakensToItsTopAtTheFormulasPrices(t *testing.T) {
	for _, kind := range demon.Kinds() {
		plain := kind.Type.Species()
		bottom, top := kind.Range()
		o := owning(kind.Type, kind.Rarity, bottom.HP, bottom.Attack, bottom.Speed)
		canGain := func(caps demon.Stats) bool {
			return o.HP < caps.HP || o.Attack < caps.Attack || kind.Type != demon.Briarback && battle.Period(caps.Speed) < battle.Period(o.Speed)
		}
		for canGain(top) {
			training := canGain(plain.High)
			price, caps := 2*formulaPrice(o.Demon, bottom, top), top
			if training {
				price, caps = formulaPrice(o.Demon, plain.Low, plain.High), plain.High
			}
			step, err := camp.NextStep(o)
			if err != nil || step.Price.Souls != price {
				t.Fatalf("%s %+v: got %+v (%v), want %d Souls", kind, o.Stats, step.Price, err, price)
			}
			gain := demon.Stats{HP: step.After.HP - o.HP, Attack: step.After.Attack - o.Attack, Speed: step.After.Speed - o.Speed}
			legal := map[demon.Stats]bool{{HP: 1}: o.HP < caps.HP, {Attack: 1}: o.Attack < caps.Attack}
			// Speed goes to the next value at which turns come sooner, and no further.
			sooner := func(speed int64) bool { return battle.Period(speed) < battle.Period(o.Speed) }
			legal[demon.Stats{Speed: gain.Speed}] = kind.Type != demon.Briarback && step.After.Speed <= caps.Speed &&
				sooner(step.After.Speed) && !sooner(step.After.Speed-1)
			if !legal[gain] {
				t.Fatalf("%s %+v gains %+v", kind, o.Stats, gain)
			}
			o.Demon, o.Steps = step.After, o.Steps+1
		}
		_, err := camp.NextStep(o)
		mustMention(t, err, "nothing left to learn")
	}
}

func TestAStatIsPickedByItsRoomToGrow(t *testing.T) {
	o, hp := owning(demon.Gnasher, demon.Common, 127, 13, 11), 0
	for n := range 2000 {
		o.Origin = mode.RecordID(fmt.Sprint(n))
		if step, _ := camp.NextStep(o); step.After.HP > o.HP {
			hp++
		}
	}
	if hp < 1430 || hp > 1570 {
		t.Errorf("HP, with three of the four points of room, was picked %d times in 2000", hp)
	}
}

func TestPlansStopAtTheBudgetAndAtTheEndOfAStage(t *testing.T) {
	fresh := owning(demon.Gnasher, demon.Common, 104, 11, 9)
	nearlyTrained := owning(demon.Gnasher, demon.Rare, 140, 13, 11)
	for _, c := range []struct {
		demon mode.Owned
		souls int64
		most  int
		want  camp.Plan
	}{
		{fresh, 10, 99, camp.Plan{Steps: 3, Souls: 2 + 3 + 3}},
		{fresh, 10, 2, camp.Plan{Steps: 2, Souls: 2 + 3}},
		{nearlyTrained, 1000, 99, camp.Plan{Steps: 1, Souls: 18}},
	} {
		if got, err := camp.PlanTraining(earned(levelThreeXP, c.souls), c.demon, c.most); got != c.want || err != nil {
			t.Errorf("got %+v (%v), want %+v", got, err, c.want)
		}
	}
	if got := camp.RestOfStage(fresh).Steps; got != 26+3+1 {
		t.Errorf("a fresh Gnasher has %d steps to take", got)
	}
	_, err := camp.PlanTraining(earned(0, 1), fresh, 1)
	mustMention(t, err, "costs 2 Souls, and you have 1")
}

func TestAwakeningOpensAtLevelThree(t *testing.T) {
	mythic := owning(demon.Gnasher, demon.Mythic, 177, 19, 15)
	_, err := camp.PlanTraining(earned(levelThreeXP-1, 100), mythic, 1)
	mustMention(t, err, "level 3")
	if _, err := camp.PlanTraining(earned(levelThreeXP, 100), mythic, 1); err != nil {
		t.Error(err)
	}
}

func TestSummoningNeedsLevelTwoAVictoryAndSouls(t *testing.T) {
	for i, souls := range []int64{20, 40, 80, 160, 320, 640} {
		r := demon.Rarity(i)
		if err := camp.CheckSummoning(earned(levelTwoXP, souls, r), r); err != nil {
			t.Errorf("%s: %v", r, err)
		}
		mustMention(t, camp.CheckSummoning(earned(levelTwoXP-1, souls, r), r), "level 2")
		mustMention(t, camp.CheckSummoning(earned(levelTwoXP, souls-1, r), r), fmt.Sprint("costs ", souls))
		mustMention(t, camp.CheckSummoning(earned(levelTwoXP, souls, (r+1)%6), r), "beat a demon of this rarity")
	}
	mustMention(t, camp.CheckSummoning(earned(levelTwoXP, 1000), 6), "no rarity 6")
}

func TestSummoningFillsEmptySlots(t *testing.T) {
	held := []mode.Owned{owning(demon.Gnasher, demon.Common, 104, 11, 9)}
	for n := range demon.TypeCount {
		bought, err := camp.Latest().Summon(dice.Hashed(fmt.Sprint(n)), demon.Rare, held)
		summoned := bought.After
		if _, twice := (mode.Loadout{Demons: held}).InSlot(summoned.Kind); err != nil || twice || summoned.Rarity != demon.Rare {
			t.Fatalf("summoning %d gives %+v (%v)", n, summoned, err)
		}
		if summoned.Type == demon.Gnasher && summoned.Stats != (demon.Stats{HP: 130, Attack: 14, Speed: 11}) {
			t.Errorf("the Gnasher has %+v", summoned.Stats)
		}
		held = append(held, mode.Owned{Demon: summoned})
	}
	_, err := camp.Latest().Summon("TEST", demon.Rare, held)
	mustMention(t, err, "every rare demon")
}

func TestAnyNewDemonTrainsAtOnceButAwakensOnlyAtItsLevel(t *testing.T) {
	for _, kind := range demon.Kinds() {
		_, top := kind.Range()
		fresh := owning(kind.Type, kind.Rarity, top.HP-5, top.Attack, top.Speed)
		fresh.Steps = 0
		if got, err := camp.PlanTraining(earned(0, 3), fresh, 99); got != (camp.Plan{Steps: 1, Souls: 2}) || err != nil {
			t.Errorf("%s, with 3 Souls at level 1: got %+v (%v)", kind, got, err)
		}
		if got, _ := camp.PlanTraining(earned(0, 1000), fresh, 99); kind.Rarity > demon.Common && got.Steps != 3 {
			t.Errorf("%s takes %d steps at level 1", kind, got.Steps)
		}
	}
}

func TestASummonedDemonIsNeverWeakerThanAFreshOneTwoRaritiesBelow(t *testing.T) {
	for _, rarity := range demon.Rarities()[demon.Rare:] {
		var held []mode.Owned
		for range demon.TypeCount {
			bought, err := camp.Latest().Summon("TEST", rarity, held)
			got := bought.After
			_, best := demon.Kind{Type: got.Type, Rarity: rarity - 2}.Range()
			if err != nil || !got.Valid() || got.HP < best.HP || got.Attack < best.Attack || got.Speed < best.Speed {
				t.Errorf("a summoned %s has %+v (%v), and the lesser can have %+v", got.Kind, got.Stats, err, best)
			}
			held = append(held, mode.Owned{Demon: got})
		}
	}
}
