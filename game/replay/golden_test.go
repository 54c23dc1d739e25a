package replay_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberdeep/game/replay"
)

var update = flag.Bool("update", false, "rewrite the expected output of the golden runs")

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
			got := transcript(t, mustLoad(t, mustRead(t, path)))
			if *update {
				must(t, os.WriteFile(name+".txt", []byte(strings.Join(got, "\n")), 0o644))
			}
			want := strings.Split(string(mustRead(t, name+".txt")), "\n")
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("line %d differs:\n got %s\nwant %s", i+1, got[i], want[i])
				}
			}
			if len(got) != len(want) {
				t.Fatalf("got %d lines, want %d", len(got), len(want))
			}
		})
	}
}

// transcript has a line for each choice: the hashes of the state after it and
// of its events, the choice, and the names of the events.
func transcript(t *testing.T, reel *replay.Reel) []string {
	file := reel.File()
	lines := []string{fmt.Sprintf("%s, rules %d: a %s run on seed %s", file.Mode, file.Rules, file.Kind, file.Seed)}
	for _, action := range file.Actions {
		if slices.ContainsFunc(reel.Chapters(), func(c replay.Chapter) bool { return c.Position == reel.Position() }) {
			briefing := reel.Run().Briefing()
			lines = append(lines, "", fmt.Sprintf("%s, with %d XP and %d Souls at stake", briefing.Chapter, briefing.Stake.XP, briefing.Stake.Souls))
		}
		events, err := reel.Step()
		must(t, err)
		line := fmt.Sprintf("  %.6x %.4x %s ->", sha256.Sum256(snapshotOf(t, reel)), sha256.Sum256(mustMarshal(t, events)), action)
		for _, event := range events {
			line += " " + event.EventName()
		}
		lines = append(lines, line)
	}
	return append(lines, "", string(mustMarshal(t, reel.Run().Result())), "")
}

func mustMarshal(tb testing.TB, value any) []byte {
	tb.Helper()
	text, err := json.Marshal(value)
	must(tb, err)
	return text
}
