package storage_test

import (
	"errors"
	"fmt"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/storage"
)

const version = "1.0.0"

// win is a run that pays 1 XP and counts one win.
func win(n int) storage.SavedRecord {
	r := recordNamed(mode.RecordID(fmt.Sprint(n)))
	r.Entry.Run = profile.RunLabel{Mode: "dungeon", Kind: mode.Standard, Seed: dice.Seed(r.ID)}
	r.Entry.Result = mode.Result{Payout: mode.Payout{XP: 1, Demon: &demon.Demon{}}, Tallies: mode.Tallies{"wins": 1}}
	return r
}

// checkpointed returns a save of 300 wins, whose first entry was changed to 1,001 XP behind the checkpoint's back.
// A profile's XP so shows which of the two was read.
func checkpointed(t *testing.T) (save *storage.Save, dir string) {
	dir = t.TempDir()
	save = mustOpen(t, dir)
	var wins []storage.SavedRecord
	for n := range 300 {
		wins = append(wins, win(n))
	}
	must(t, save.AddRecords(wins...))
	save.RenewCheckpoint(version)
	must(t, save.CheckCheckpoint(version))
	mustExec(t, dir, `UPDATE entries SET entry = CAST(json_set(CAST(entry AS TEXT), '$.payout.xp', 1001) AS BLOB) WHERE seq = 1`)
	return save, dir
}

func mustFoldTo(t *testing.T, save *storage.Save, runs int, xp int64) {
	t.Helper()
	p, entries, err := save.Profile(version)
	must(t, err)
	wins := p.Progress(mode.Achievement{Tally: "wins", Goal: 9999, Lifetime: true})
	if p.XP() != xp || p.Runs() != runs || len(entries) != runs || wins != int64(runs) {
		t.Errorf("got %d XP, %d runs, %d entries and %d wins, want %d XP and %d of each", p.XP(), p.Runs(), len(entries), wins, xp, runs)
	}
}

func TestAStartReadsTheCheckpointAndTheRunsSince(t *testing.T) {
	save, _ := checkpointed(t)
	must(t, save.FinishRun("dungeon", win(300)))
	mustFoldTo(t, save, 301, 301)
	if err := save.CheckCheckpoint(version); !errors.Is(err, storage.ErrCheckpoint) {
		t.Errorf("the check of a checkpoint that differs gave %v", err)
	}
}

func TestTheCheckpointIsOnlyACache(t *testing.T) {
	for name, spoil := range map[string]func(*testing.T, *storage.Save, string){
		"dropped":        func(t *testing.T, save *storage.Save, _ string) { must(t, save.DropCheckpoint()) },
		"records arrive": func(t *testing.T, save *storage.Save, _ string) { must(t, save.AddRecords(win(0))) },
		"another version's": func(t *testing.T, _ *storage.Save, dir string) {
			mustExec(t, dir, `UPDATE checkpoint SET version = '0.9.0'`)
		},
		"damaged": func(t *testing.T, _ *storage.Save, dir string) {
			mustExec(t, dir, `UPDATE checkpoint SET content = unhex(replace(hex(content), hex('wins'), hex('WINS')))`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			save, dir := checkpointed(t)
			spoil(t, save, dir)
			mustFoldTo(t, save, 300, 1300)

			// That start has stored a new one.
			mustExec(t, dir, `DELETE FROM entries`)
			mustFoldTo(t, save, 300, 1300)
		})
	}
}

func TestACheckpointThatCannotBeWrittenStopsNothing(t *testing.T) {
	save, dir := checkpointed(t)
	mustExec(t, dir, `DELETE FROM checkpoint; CREATE TRIGGER fail BEFORE INSERT ON checkpoint BEGIN SELECT raise(ABORT, 'disk full'); END`)
	mustFoldTo(t, save, 300, 1300)
}
