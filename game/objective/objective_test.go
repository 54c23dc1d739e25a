package objective_test

import (
	"slices"
	"strings"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/objective"
	"emberdeep/game/profile"
)

func texts(p *profile.Profile, open ...objective.OpenRun) (all []string) {
	for _, o := range objective.List(p, open) {
		all = append(all, o.Text.String())
	}
	return all
}

func finished(id mode.ID, name string, result mode.Result) profile.Entry {
	return profile.Entry{ID: mode.RecordID(name), Run: profile.RunLabel{Mode: id, Seed: dice.Seed(name)}, Result: result}
}

func broughtHome(kind demon.Kind) profile.Entry {
	low, _ := kind.Range()
	return finished(dungeon.ID, kind.String(), mode.Result{Payout: mode.Payout{Demon: &demon.Demon{Kind: kind, Stats: low}}})
}

func TestTheFirstObjectiveStaysUntilItIsMet(t *testing.T) {
	const first = "Bring home your first demon"
	p := profile.New(finished("trivia", "quiz", mode.Result{Payout: mode.Payout{XP: 300}}))
	quiz := objective.OpenRun{Mode: "trivia", Briefing: mode.Briefing{Next: msg.New("Answer")}}
	if got, want := texts(p, quiz), []string{first, "Answer", "Beat the Descent's boss on floor 6"}; !slices.Equal(got, want) {
		t.Errorf("after Trivia: got %q, want %q", got, want)
	}
	if p.Add(broughtHome(demon.Kind{Type: demon.Gnasher})); slices.Contains(texts(p), first) {
		t.Errorf("with a demon: got %q", texts(p))
	}
}

func TestNoTwoObjectivesAskForTheSame(t *testing.T) {
	run := dungeon.New(mode.Standard, "TEST")
	run.Floor = 5
	p := profile.New(finished(dungeon.ID, "lost", mode.Result{MainScore: 4}))
	want := []string{"Bring home your first demon", "Fight floor 5, or extract", "Beat the Descent's boss on floor 6"}
	if got := texts(p, objective.OpenRun{Mode: dungeon.ID, Briefing: run.Briefing()}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFollowingTheObjectivesFillsTheCollectionAndEachCanBeMetAsItSays(t *testing.T) {
	p := profile.New(broughtHome(demon.Kind{Type: demon.Gnasher}))
	for len(p.Demons()) < demon.KindCount {
		next := objective.List(p, nil)[1]
		_, owned := p.Demon(next.Kind)
		if summon := strings.HasPrefix(next.Text.String(), "Summon"); next.Aim != objective.FillSlot || owned || summon != (dungeon.FirstFloor(next.Kind) == 0) {
			t.Fatalf("with %d demons: %s", len(p.Demons()), next.Text)
		}
		p.Add(broughtHome(next.Kind))
	}
	if got := texts(p); len(got) != 2 {
		t.Errorf("with every demon: got %q", got)
	}
}
