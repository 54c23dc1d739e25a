package app_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
)

// shuffle moves a demon to and fro, which is legal for ever.
var shuffle = []dungeon.Choice{{Do: dungeon.DoPlace, Demon: 1, Slot: 4}, {Do: dungeon.DoPlace, Demon: 1, Slot: 5}}

// startLongRun leaves a run open whose choices take about size bytes, as if each had been made.
func (m *machine) startLongRun(size int) *playing.Play {
	play := m.start(playing.NewRun{})
	var pair []json.RawMessage
	for _, choice := range shuffle {
		_, err := play.Choose(choice)
		must(m.t, err)
		action, err := json.Marshal(choice)
		must(m.t, err)
		pair = append(pair, action)
	}
	pairs := size / (2 * (len(pair[0]) + len(",")))
	must(m.t, m.Saves.Save().AddChoices(dungeon.ID, slices.Repeat(pair, pairs), []byte(snapshotOf(m.t, play.Run()))))
	m.reopen()
	return m.playing()
}

func (m *machine) mustExportAndReadBack(id mode.RecordID) {
	var text bytes.Buffer
	file, err := m.Export(id)
	must(m.t, errors.Join(err, file.Write(&text)))
	file, err = replay.Read(&text)
	must(m.t, err)
	_, err = replay.Load(m.Rules(), file)
	must(m.t, err)

	imported, err := newMachine(m.t).imports(m.exported())
	must(m.t, err)
	want(m.t, "imported", imported, saves.Imported{Added: 1})
}

func TestARunStopsAtALengthThatAServerTakes(t *testing.T) {
	m := newMachine(t)
	play := m.startLongRun(record.MaxBytes - 257<<10)
	made := 0
	for ; ; made++ {
		before := snapshotOf(t, play.Run())
		if _, err := play.Choose(shuffle[made%2]); errors.Is(err, playing.ErrTooLong) {
			want(t, "the state after the refusal", snapshotOf(t, play.Run()), before)
			break
		} else if must(t, err); made > 100 {
			t.Fatal("the run goes on")
		}
	}
	want(t, "went on, and warned", made > 0 && play.NearlyTooLong(), true)

	must(t, play.Abandon())
	entry, _ := play.Finished()
	body, err := m.Saves.Save().Body(entry.ID)
	must(t, errors.Join(err, api.CheckBatch([][]byte{body}), record.PlayLimit.Check(body)))
}

func TestARunFromBeforeTheLimitEndsAndIsExportedAndReadBack(t *testing.T) {
	m := newMachine(t)
	play := m.startLongRun(34 << 20)
	must(t, play.Abandon())
	entry, _ := play.Finished()
	if body, err := m.Saves.Save().Body(entry.ID); !errors.Is(record.PlayLimit.Check(body), record.ErrTooLong) {
		t.Fatalf("the run is not past the limit (%v)", err)
	}
	m.mustExportAndReadBack(entry.ID)
}
