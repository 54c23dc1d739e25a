package main

import (
	"testing"

	"emberdeep/syncserver/servertest"
)

func TestPitEnterSendsARunAndEntersItsLastTeam(t *testing.T) {
	t.Setenv(passwordVariable, "a long password")
	server, s := servertest.Start(t, servertest.Options{AllowBots: true}), newShell(t)
	account := []string{"--server", server.URL, "--user", "ada"}
	s.output(append([]string{"sync", "--register"}, account...)...)
	enter := func(run object, flags ...string) []string {
		return append(append([]string{"pit", "enter", run["run"].(string)[:12]}, account...), flags...)
	}
	play := func(mode string) object {
		s.output("play", "--mode", mode)
		runs := parse[object](t, s.output("runs"))
		return runs[len(runs)-1]
	}
	run := play("descent")
	for run["outcome"] != "victory" {
		run = play("descent")
	}

	entry := one[object](t, s.output(enter(run)...))
	want(t, "the entry", []any{entry["act"], entry["username"], entry["bot"], entry["run"]}, []any{3, "ada", "builder", run["run"]})
	want(t, "the act asked for", one[object](t, s.output(enter(run, "--act", "1")...))["act"], 1)
	s.mustFail("the formation has 2", enter(run, "--formation", "1,2")...)
	s.mustFail("from 1 to 3", enter(run, "--act", "0")...)
	s.mustFail("has beaten a boss", enter(play("dungeon"))...)
}
