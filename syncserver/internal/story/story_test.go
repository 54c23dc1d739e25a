package story_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
	"emberdeep/game/replay"
	"emberdeep/game/trivia"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/story"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fileOf(run playtest.Upload) replay.File {
	return must(replay.Of(*must(assets.Rulebook().Decode(run.Body)).Run, run.Result))
}

func tell(file replay.File) story.Story { return must(story.Tell(assets.Rulebook(), file)) }

func TestADescentHasEveryFloorAndFightThatWasPlayed(t *testing.T) {
	m := playtest.NewMachine(t, "Ada")
	for range 4 {
		file := fileOf(m.Try(m.Header(descent.ID, ""), 0))
		var want, got []descent.Fought
		playback := must(replay.Load(assets.Rulebook(), file))
		for playback.Position() < playback.Len() {
			for _, event := range must(playback.Step()) {
				if fought, is := event.(descent.Fought); is {
					want = append(want, descent.Fought{Floor: fought.Floor, Won: fought.Won})
				}
			}
		}
		floors := tell(file).Descent
		for i, floor := range floors {
			if floor.ID != i || i > 0 && (floor.Place.IsZero() || (floor.Door.Kind == descent.RoomDoor) != (len(floor.Fights) == 0)) {
				t.Errorf("floor %d is told as %d, a %q with %d fights", i, floor.ID, floor.Door.Kind, len(floor.Fights))
			}
			for _, fight := range floor.Fights {
				got = append(got, descent.Fought{Floor: floor.ID, Won: fight.Won})
			}
		}
		if !slices.Equal(got, want) || len(got) == 0 {
			t.Errorf("the fights are %v, want %v", got, want)
		}
		if draft := floors[0].Changes(); len(draft) != descent.DraftPicks || !strings.Contains(draft[0].String(), " joined, with ") {
			t.Errorf("the draft is %v", draft)
		}
	}
}

func TestWhatWasUndoneIsNotTold(t *testing.T) {
	m := playtest.NewMachine(t, "Ada")
	file := fileOf(m.Abandon(m.Header(descent.ID, "")))
	_, run, err := assets.Rulebook().StartFrom(file.Mode, file.Rules, file.Setup)
	recruit := must(json.Marshal(must(run, err).Choices(mode.Loadout{})[0]))
	for want, actions := range [][]json.RawMessage{{recruit, []byte(`{"do":"undo"}`)}, {recruit}} {
		edited := file
		edited.Actions = slices.Concat(actions, file.Actions)
		if floors := tell(edited).Descent; len(floors) != 1 || len(floors[0].Changes()) != want {
			t.Errorf("%s is told as %d floors, with %v", actions, len(floors), floors[0].Changes())
		}
	}
}

func TestTheOtherModesAreToldToTheirEnds(t *testing.T) {
	m := playtest.NewMachine(t, "Ada")
	floors := tell(fileOf(m.Delve(6))).Dungeon
	var sealed []pact.ID
	for i, floor := range floors {
		if floor.Floor != i+1 || !floor.Won || !slices.Equal(floor.Pacts, sealed) {
			t.Errorf("after %v, floor %d is told as %+v", sealed, i+1, floor)
		}
		sealed = append(sealed, floor.Sealed...)
	}
	if len(floors) != 6 || len(sealed) == 0 {
		t.Errorf("%d floors are told, with the pacts %v", len(floors), sealed)
	}
	quiz := m.Try(m.Header(trivia.ID, ""), 0)
	if stages := tell(fileOf(quiz)).Stages; stages[0].ID != 1 || stages[len(stages)-1].Score != quiz.Score {
		t.Errorf("a score of %d is told as %+v", quiz.Score, stages)
	}
}
