package profile_test

import (
	"reflect"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

func TestTotalsKeepStepWithAProfile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, totals, seeds := profile.New(), profile.Totals{}, map[dice.Seed]profile.Settlement{}
		for i := range rapid.IntRange(1, 20).Draw(t, "records") {
			few := func(label string) int64 { return rapid.Int64Range(0, 3).Draw(t, label) }
			e := profile.Entry{ID: mode.RecordID(strconv.Itoa(i)), Result: mode.Result{Spent: few("spent")}}
			if seed := few("seed"); seed > 0 {
				e.Run = profile.RunLabel{Mode: "mode", Kind: mode.Standard, Seed: dice.Seed(strconv.FormatInt(seed, 10))}
				e.Payout, e.Score = mode.Payout{XP: few("xp"), Souls: few("souls")}, few("score")
				e.MainScore, e.Beaten = int(few("floor")), demon.RaritySet(few("beaten"))
			}
			p.Add(e)
			totals, seeds[e.Run.Seed] = totals.With(e, seeds[e.Run.Seed])
			if want := (profile.Totals{XP: p.XP(), Souls: p.Souls(), Floor: p.BestFloor(), Beaten: p.Beaten()}); !reflect.DeepEqual(totals, want) {
				t.Fatalf("the totals are %+v, and the profile %+v", totals, want)
			}
		}
	})
}
