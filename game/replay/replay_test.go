package replay_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/game/replay"
)

const sample = "testdata/golden/dungeon/collection" + replay.Extension

var book = assets.Rulebook()

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func mustRead(tb testing.TB, path string) []byte {
	tb.Helper()
	text, err := os.ReadFile(path)
	must(tb, err)
	return text
}

func load(text []byte) (*replay.Playback, error) {
	file, err := replay.Read(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	return replay.Load(book, file)
}

func mustLoad(tb testing.TB, text []byte) *replay.Playback {
	tb.Helper()
	playback, err := load(text)
	must(tb, err)
	return playback
}

func snapshotOf(tb testing.TB, playback *replay.Playback) []byte {
	tb.Helper()
	snapshot, err := playback.Run().Snapshot()
	must(tb, err)
	return snapshot
}

func TestRefusalsNameTheirCause(t *testing.T) {
	good := mustRead(t, sample)
	edited := func(edit func(*replay.File)) []byte {
		file, err := replay.Read(bytes.NewReader(good))
		must(t, err)
		edit(&file)
		return mustMarshal(t, file)
	}
	arrange := json.RawMessage(`{"do":"arrange"}`)
	for name, c := range map[string]struct {
		text  []byte
		cause string
	}{
		"a better score":      {edited(func(f *replay.File) { f.Result.Score++ }), "was altered: it claims"},
		"more XP":             {edited(func(f *replay.File) { f.Result.XP++ }), "was altered: it claims"},
		"another seed":        {edited(func(f *replay.File) { f.Seed = "OTHER" }), "was altered"},
		"an illegal choice":   {edited(func(f *replay.File) { f.Actions[0] = arrange }), "was altered: choice 1 is illegal"},
		"a choice fewer":      {edited(func(f *replay.File) { f.Actions = f.Actions[:len(f.Actions)-1] }), "stop before the run ends"},
		"a choice more":       {edited(func(f *replay.File) { f.Actions = append(f.Actions, arrange) }), "the run is over"},
		"a harmless edit":     {edited(func(f *replay.File) { f.Bot = "me" }), "was altered: its checksum"},
		"an impossible demon": {edited(func(f *replay.File) { f.Loadout[0].HP = 9999 }), "cannot exist"},
		"an unknown field":    {bytes.Replace(good, []byte(`"seed"`), []byte(`"sead"`), 1), `was altered: unknown field "sead"`},
		"no rules":            {edited(func(f *replay.File) { f.Rules = 0 }), "was altered: it does not name"},
		"two replays":         {slices.Concat(good, good), "follows the end"},
		"a broken byte":       {bytes.Replace(good, []byte(`[`), []byte(`?`), 1), "is damaged"},
		"nothing":             {[]byte(" \n"), "is empty"},
		"other JSON":          {[]byte(`{"name":"a package"}`), "not an Emberdeep replay"},
		"a picture":           {[]byte("\x89PNG\r\n\x1a\n"), "not an Emberdeep replay"},
		"too much":            {slices.Concat(good, bytes.Repeat([]byte(" "), record.FileLimit.Bytes)), "over 128 MB"},
		"too many choices":    {[]byte(`{"actions":[` + strings.Repeat("0,", record.FileLimit.Choices) + `0]}`), "over 4000000 choices"},
		"too many demons":     {edited(func(f *replay.File) { f.Loadout = slices.Repeat(f.Loadout, record.MaxDemons+1) }), "can be drawn from"},
		"a long altered run, which is not played": {
			edited(func(f *replay.File) { f.Actions = slices.Repeat([]json.RawMessage{arrange}, 20_000) }), "was altered: its checksum",
		},
		"later rules":    {edited(func(f *replay.File) { f.Rules = 99 }), `version 99 of the "dungeon" rules is unknown`},
		"a later mode":   {edited(func(f *replay.File) { f.Mode = "arena" }), "needs a newer version"},
		"a later format": {edited(func(f *replay.File) { f.Version = 99 }), "version 99 of the replay format"},
		"later rules, with fields of their own": {
			bytes.Replace(good, []byte(`"rules":1`), []byte(`"rules":99,"relics":[]`), 1), "needs a newer version",
		},
	} {
		if _, err := load(c.text); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q", name, err, c.cause)
		}
	}
}

func TestAFileCutAnywhereSaysSo(t *testing.T) {
	good := bytes.TrimSpace(mustRead(t, sample))
	for length := 1; length < len(good); length += 7 {
		if _, err := load(good[:length]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("after %d bytes: %v", length, err)
		}
	}
}

func TestAReformattedFileIsNotAltered(t *testing.T) {
	good := mustRead(t, sample)
	var content any
	must(t, json.Unmarshal(good, &content))
	sorted, err := json.MarshalIndent(content, "", "\t")
	must(t, err)
	text := bytes.ReplaceAll(sorted, []byte("\n"), []byte("\r\n"))
	if got, want := mustLoad(t, text).File().Result, mustLoad(t, good).File().Result; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// fidgeting is a legal run of any number of choices.
func fidgeting(tb testing.TB, choices int) replay.File {
	run := record.FinishedRun{Header: record.Header{Mode: "dungeon", Rules: 1, Setup: mode.Setup{Kind: mode.Practice, Seed: "ASH"}}}
	for i := range choices - 1 {
		run.Actions = append(run.Actions, fmt.Appendf(nil, `{"do":"place","demon":1,"slot":%d}`, i%7))
	}
	run.Actions = append(run.Actions, json.RawMessage(`{"do":"abandon"}`))
	file, err := replay.Of(run, mode.Result{Outcome: mode.Abandoned})
	must(tb, err)
	return file
}

// BenchmarkLargestFile reads files of nearly [record.MaxBytes], the most that can be played.
func BenchmarkLargestFile(b *testing.B) {
	intact := mustMarshal(b, fidgeting(b, 490_000))
	for name, text := range map[string][]byte{
		"intact":  intact,
		"altered": bytes.Replace(intact, []byte(`"score":0`), []byte(`"score":1`), 1),
		"junk":    []byte(`{"loadout":[` + strings.Repeat("{},", record.MaxBytes/3-9) + `{}]}`),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := load(text); (err == nil) != (name == "intact") {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestSeekingAgreesWithStepping(t *testing.T) {
	long := fidgeting(t, 1000) // long enough to be sought from marks along the way
	for _, text := range [][]byte{mustMarshal(t, long), mustRead(t, sample)} {
		stepped, sought := mustLoad(t, text), mustLoad(t, text)
		for range stepped.Len() {
			_, err := stepped.Step()
			must(t, errors.Join(err, sought.Seek(stepped.Position())))
			if !bytes.Equal(snapshotOf(t, sought), snapshotOf(t, stepped)) {
				t.Fatalf("they differ after choice %d", stepped.Position())
			}
			if title := sought.Chapters()[sought.ChapterAt(sought.Position())].Title.String(); title != stepped.Run().Briefing().Chapter.Title.String() {
				t.Fatalf("choice %d is filed under %s", stepped.Position(), title)
			}
		}
		if _, err := stepped.Step(); !errors.Is(err, mode.ErrOver) {
			t.Errorf("a step past the end: %v", err)
		}
	}
}

func FuzzFile(f *testing.F) {
	for _, path := range goldenFiles(f) {
		f.Add(mustRead(f, path))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		playback, err := load(text)
		if err != nil {
			if len(err.Error()) > 400 {
				t.Errorf("the refusal is no sentence: %v", err)
			}
			return
		}
		must(t, playback.Seek(playback.Len()))
		if result := playback.Run().Result(); !result.Over() || result.Score != playback.File().Result.Score {
			t.Errorf("it is accepted, but ends as %+v", result)
		}
	})
}
