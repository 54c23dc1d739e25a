package postmortem_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
	"emberdeep/game/postmortem"
)

// defeats returns runs that the greedy bot lost on a floor, under the first rules, whose early floors can be hopeless.
func defeats(t *testing.T, floor, count int) []*dungeon.Run {
	t.Helper()
	maker, err := dungeonbot.All().Find("greedy")
	var lost []*dungeon.Run
	for n := 0; err == nil && len(lost) < count; n++ {
		started, _ := dungeon.Versions()[0].Start(mode.Setup{Kind: mode.Standard, Seed: dice.Hashed(fmt.Sprint(n))})
		run := started.(*dungeon.Run)
		if err = bot.Finish(maker.New(run.Seed), run, mode.Loadout{}, nil); run.Floor == floor {
			lost = append(lost, run)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return lost
}

// fewestDrags tries every sequence of real choices, the shortest first. It returns -1 if none wins.
func fewestDrags(lost *dungeon.Run, limit int) int {
	open := *lost
	open.Outcome = ""
	engine := battle.NewEngine(lost.Pacts)
	seen := map[string]bool{}
	level := []dungeon.Run{open}
	for drags := 1; drags <= limit && len(level) > 0; drags++ {
		var next []dungeon.Run
		for _, from := range level {
			for _, choice := range from.Choices(mode.Loadout{}) {
				if verb := choice.Verb(); verb != dungeon.DoPlace && verb != dungeon.DoBench {
					continue
				}
				run := from
				run.Roster = slices.Clone(from.Roster)
				_, err := run.Apply(choice, mode.Loadout{})
				f := run.Matchup()
				if key := fmt.Sprint(dungeon.Units(f.Team)); err == nil && len(f.Team) > 0 && !seen[key] {
					if engine.Fight(dungeon.Units(f.Team), dungeon.Units(f.Enemies), f.Rolls()).Won {
						return drags
					}
					seen[key], next = true, append(next, run)
				}
			}
		}
		level = next
	}
	return -1
}

func TestFindingsAgreeWithTryingEveryDrag(t *testing.T) {
	var found, hopeless int
	for _, lost := range slices.Concat(defeats(t, 2, 15), defeats(t, 3, 25)) {
		before, _ := lost.Snapshot()
		finding := postmortem.Search(t.Context(), lost)
		if after, _ := lost.Snapshot(); !slices.Equal(before, after) {
			t.Fatalf("seed %s: the search changed the run", lost.Seed)
		}
		limit := 2 // as far as the fewest is promised
		if lost.Floor == 2 {
			limit = 9 // enough to reach every grid of three
		}
		switch fewest := fewestDrags(lost, limit); {
		case finding.Found == finding.Exhausted:
			t.Errorf("seed %s: %+v", lost.Seed, finding)
		case finding.Exhausted && fewest < 0:
			hopeless++
		case len(finding.Changes) == fewest, fewest < 0 && len(finding.Changes) > limit:
			found++
			if !finding.Fight.Won || !finding.Fight.Log().Result.Won || !slices.Equal(finding.Fight.Enemies, lost.LastFight.Enemies) {
				t.Errorf("seed %s: %+v is no win of that floor", lost.Seed, finding.Fight)
			}
		default:
			t.Errorf("seed %s: %d drags win, but the finding is %+v", lost.Seed, fewest, finding)
		}
	}
	if found < 5 || hopeless < 5 {
		t.Errorf("only %d wins and %d hopeless cases were compared", found, hopeless)
	}
}

func fighter(slot battle.Slot, hp, attack int64) dungeon.Fighter {
	stats := demon.Stats{HP: hp, Attack: attack, Speed: 10}
	return dungeon.Fighter{Demon: demon.Demon{Kind: demon.Kind{Type: demon.Gnasher, Rarity: demon.Common}, Stats: stats}, Slot: slot}
}

// lostWith is a defeat on floor 3 by a Gnasher that takes 100 damage and deals 10 a turn.
func lostWith(roster ...dungeon.Fighter) *dungeon.Run {
	run := &dungeon.Run{Floor: 3, Outcome: dungeon.Defeated, Foes: []dungeon.Fighter{fighter(0, 100, 10)}}
	for i, f := range roster {
		run.Roster = append(run.Roster, dungeon.Member{ID: dungeon.MemberID(i + 1), Fighter: f})
	}
	return run
}

func TestExhaustingTriesEveryOrderAndFrontOnce(t *testing.T) {
	// Of five demons, a team of n has 5!/(5-n)! orders, each with 0 to min(n, 3) in front.
	const formations = 5*2 + 20*3 + 60*4 + 120*4
	weakling := fighter(dungeon.Benched, 1, 1)
	lost := lostWith(fighter(4, 1, 1), weakling, weakling, weakling, weakling)
	if got := postmortem.Search(t.Context(), lost); !reflect.DeepEqual(got, postmortem.Finding{Tried: formations, Exhausted: true}) {
		t.Errorf("got %+v, want %d tried", got, formations)
	}
}

// fuse is a context that ends after a number of looks.
type fuse struct {
	context.Context
	looks int
}

func (f *fuse) Err() error {
	if f.looks--; f.looks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestTheSearchStopsWhenItsContextEnds(t *testing.T) {
	lost := defeats(t, 6, 1)[0]
	lost.Foes[0].HP = 1_000_000
	if got := postmortem.Search(&fuse{t.Context(), 3}, lost); got.Found || got.Exhausted || got.Tried == 0 || got.Tried > 1000 {
		t.Errorf("got %+v", got)
	}
}

func TestItNeverLooksAhead(t *testing.T) {
	for _, outcome := range []mode.Outcome{"", dungeon.Extracted, mode.Abandoned} {
		run := lostWith(fighter(0, 500, 50))
		run.Outcome = outcome
		if got := postmortem.Search(t.Context(), run); !reflect.DeepEqual(got, postmortem.Finding{}) {
			t.Errorf("outcome %q: got %+v", outcome, got)
		}
	}
}
