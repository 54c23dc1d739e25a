package objective_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/objective"
	"emberdeep/game/profile"
)

func TestTheObjectivesAndUnlocksLeadThroughEveryBossAndDepth(t *testing.T) {
	p := profile.New()
	meet := func(want string, floors int64, depth int, outcome mode.Outcome) {
		t.Helper()
		if !slices.Contains(texts(p), want) {
			t.Fatalf("got %q, without %q", texts(p), want)
		}
		run := finished(descent.ID, want, mode.Result{Outcome: outcome, Tallies: mode.Tallies{descent.TallyFloors: floors}})
		run.Run.Depth = depth
		p.Add(run)
	}
	meet("Beat the Descent's boss on floor 6", 8, 0, descent.Defeated)
	meet("Beat the Descent's boss on floor 12", 12, 0, descent.Extracted)
	meet("Win the Descent", 18, 0, mode.Victory)
	for depth := 1; depth <= descent.MaxDepth; depth++ {
		unlock, shut := objective.NextDepth(p)
		if shut != (depth < descent.MaxDepth) || unlock.Title.String() != fmt.Sprint("Depth ", depth+1) {
			t.Errorf("with depth %d open: got %v, %t", depth, unlock, shut)
		}
		if want := "Win at depth 2. Victories below it bring home epic demons."; depth == 2 && unlock.Text.String() != want {
			t.Errorf("got %q, want %q", unlock.Text, want)
		}
		meet(fmt.Sprintf("Win depth %d of the Descent", depth), 18, depth, mode.Victory)
	}
	if slices.ContainsFunc(objective.List(p, nil), func(o objective.Objective) bool { return o.Aim == objective.GoDeeper }) {
		t.Errorf("with every depth won: got %q", texts(p))
	}
}

func TestEachRarityComesHomeFromWhereTheCampSays(t *testing.T) {
	for _, rarity := range demon.Rarities() {
		act, depth := descent.FirstPrize(rarity)
		if descent.PrizeRarity(act, depth) != rarity || depth > descent.MaxDepth || depth > 0 && descent.PrizeRarity(content.Acts, depth-1) >= rarity {
			t.Errorf("%s: act %d at depth %d", rarity, act, depth)
		}
	}
}
