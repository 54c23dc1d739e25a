package main

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/storage"
)

func tamper(t *testing.T, dir, statement string) {
	db, err := sql.Open("sqlite", filepath.Join(dir, storage.FileName))
	must(t, err)
	_, err = db.Exec(statement)
	must(t, errors.Join(err, db.Close()))
}

const setScore = `UPDATE entries SET entry = CAST(json_set(CAST(entry AS TEXT), '$.score', `

func TestCheckFindsDamageAndRecoverMendsIt(t *testing.T) {
	s, dir := newShell(t), t.TempDir()
	played := s.output("play", "--data-dir", dir)
	tamper(t, dir, setScore+`99) AS BLOB)`)
	want(t, "ok", one[object](t, s.mustFail("differs from its replay (see embertool recover", "check", "--data-dir", dir))["ok"], false)

	_, err := os.Stat(filepath.Join(one[object](t, s.output("recover", "--data-dir", dir))["aside"].(string), storage.FileName))
	must(t, err)
	want(t, "runs", s.output("runs", "--data-dir", dir), played)
	s.output("check", "--data-dir", dir)
}

func TestCheckFindsAWrongCheckpointAndDropsItIfAsked(t *testing.T) {
	s, dir := newShell(t), t.TempDir()
	must(t, withGame(app.Config{Dir: dir}, func(game *app.App) error {
		for range 200 {
			play, err := game.Start(playing.NewRun{Mode: dungeon.ID})
			must(t, err)
			must(t, play.Abandon())
		}
		return nil
	}))
	runs := s.output("runs", "--data-dir", dir)
	s.output("check", "--data-dir", dir)

	tamper(t, dir, `DELETE FROM checkpoint;`+setScore+`99) AS BLOB)`)
	must(t, withGame(app.Config{Dir: dir}, func(*app.App) error { return nil })) // opening writes the checkpoint
	tamper(t, dir, setScore+`0) AS BLOB)`)
	s.mustFail("--drop-checkpoint mends it", "check", "--data-dir", dir)
	s.output("check", "--drop-checkpoint", "--data-dir", dir)
	want(t, "runs", s.output("runs", "--data-dir", dir), runs)
}
