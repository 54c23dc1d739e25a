package profile_test

import (
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

func TestAResumedProfileCountsOnFromWhatWasTallied(t *testing.T) {
	counting := func(id mode.RecordID, n int64) profile.Entry {
		return profile.Entry{ID: id, Result: mode.Result{Tallies: mode.Tallies{"wins": n}}}
	}
	p := profile.Resume(profile.New(counting("a", 3), counting("b", 5)).Tallied(), profile.Entry{ID: "a"}, profile.Entry{ID: "b"})
	p.Add(counting("b", 5))
	p.Add(counting("c", 1))
	best, all := mode.Achievement{Tally: "wins", Goal: 99}, mode.Achievement{Tally: "wins", Goal: 99, Lifetime: true}
	if p.Progress(best) != 5 || p.Progress(all) != 9 {
		t.Errorf("the best is %d and the sum %d, want 5 and 9", p.Progress(best), p.Progress(all))
	}
}
