package replay_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/game/internal/golden"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
)

// goldenFiles lists testdata/golden/MODE/*.emberreplay. A new one is made with embertool export.
func goldenFiles(tb testing.TB) []string {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "golden", "*", "*"+replay.Extension))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("there are no golden runs (%v)", err)
	}
	return paths
}

func TestGoldenRuns(t *testing.T) {
	for _, path := range goldenFiles(t) {
		name := strings.TrimSuffix(path, replay.Extension)
		t.Run(filepath.Base(filepath.Dir(name))+"/"+filepath.Base(name), func(t *testing.T) {
			transcript(t, mustLoad(t, mustRead(t, path))).Check(t, name+".txt")
		})
	}
}

func TestGoldenRunsHaveEveryKindOfEveryVersion(t *testing.T) {
	name := func(id mode.ID, version int, kind mode.Kind) string {
		return fmt.Sprintf("%s run of %s, version %d", kind, id, version)
	}
	pinned := map[string]bool{}
	for _, path := range goldenFiles(t) {
		var file replay.File
		must(t, json.Unmarshal(mustRead(t, path), &file))
		pinned[name(file.Mode, file.Rules, file.Kind)] = true
	}
	for _, info := range book.Modes() {
		for version := 1; version <= info.Version; version++ {
			for _, kind := range []mode.Kind{mode.Standard, mode.Practice, mode.Daily} {
				if run := name(info.ID, version, kind); !pinned[run] && (kind != mode.Daily || info.HasDaily) {
					t.Errorf("there is no golden %s", run)
				}
			}
		}
	}
}

// mostLines is the longest run whose transcript has every choice.
const mostLines = 400

// transcript has a line for each choice: a hash of all the states and events so
// far, the choice, and the names of its events. A long run keeps each chapter's last.
func transcript(t *testing.T, playback *replay.Playback) *golden.Transcript {
	var out golden.Transcript
	file, chapter, digest := playback.File(), -1, ""
	out.Line("%s, rules %d: a %s run on seed %s", file.Mode, file.Rules, file.Kind, file.Seed)
	for i, action := range file.Actions {
		if b := playback.Run().Briefing(); b.Chapter.ID != chapter {
			chapter = b.Chapter.ID
			out.Line("\n%s, with %d XP and %d Souls at stake", b.Chapter.Title, b.Stake.XP, b.Stake.Souls)
		}
		events, err := playback.Step()
		must(t, err)
		digest = golden.Digest(t, digest, snapshotOf(t, playback), events)
		if playback.Len() <= mostLines || playback.Run().Briefing().Chapter.ID != chapter || i == playback.Len()-1 {
			names := make([]string, len(events))
			for i, event := range events {
				names[i] = event.EventName()
			}
			out.Line("  %s %s -> %s", digest, action, strings.Join(names, " "))
		}
	}
	out.Line("\n%s", mustMarshal(t, playback.Run().Result()))
	return &out
}

func mustMarshal(tb testing.TB, value any) []byte {
	tb.Helper()
	text, err := json.Marshal(value)
	must(tb, err)
	return text
}
