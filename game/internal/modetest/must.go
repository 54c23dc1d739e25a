package modetest

import (
	"encoding/json"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// failer is what the testing and rapid packages have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must(t failer, doing string, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", doing, err)
	}
}

func (s Suite) start(t failer, setup mode.Setup) mode.Run {
	run, err := s.rules.Start(setup)
	must(t, "starting", err)
	return run
}

func (s Suite) reload(t failer, run mode.Run) mode.Run {
	snapshot, err := run.Snapshot()
	must(t, "saving", err)
	restored, err := s.rules.Restore(snapshot)
	must(t, "restoring", err)
	return restored
}

func (s Suite) parse(t failer, action string) mode.Choice {
	choice, err := s.rules.ParseChoice([]byte(action))
	must(t, "reading "+action, err)
	return choice
}

func (s Suite) pilot(t failer, seed dice.Seed) bot.Bot {
	maker, err := s.Bots.Find(s.Pilot)
	must(t, "finding the pilot", err)
	return maker.New(seed)
}

func text(t failer, value any) string {
	encoded, err := json.Marshal(value)
	must(t, "writing JSON", err)
	return string(encoded)
}

// stateOf is everything that a run tells about itself.
func stateOf(t failer, run mode.Run) string {
	snapshot, err := run.Snapshot()
	must(t, "saving", err)
	result := run.Result()
	return string(snapshot) + text(t, []any{result, append([]mode.Owned{}, result.Used...), run.Briefing()})
}

func mustAgree(t failer, got, want mode.Run) {
	t.Helper()
	if a, b := stateOf(t, got), stateOf(t, want); a != b {
		t.Fatalf("the runs differ:\n%s\n%s", a, b)
	}
}
