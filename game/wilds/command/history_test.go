package command_test

import (
	"testing"

	"emberdeep/game/wilds/command"
)

func TestTheArrowsGoThroughEachLineOnce(t *testing.T) {
	var history command.History
	for _, line := range []string{"/look", "/who", "", "/look"} {
		history.Add(line)
	}
	line := "half a thought"
	for i, step := range []struct {
		back int
		want string
	}{{-1, "half a thought"}, {+1, "/look"}, {+1, "/who"}, {+1, "/who"}, {-1, "/look"}, {-1, ""}} {
		if line = history.Recall(step.back, line); line != step.want {
			t.Errorf("step %d recalled %q, want %q", i, line, step.want)
		}
	}
}

func TestTabGoesRoundTheWaysAndThenOnToTheArgument(t *testing.T) {
	w, h := pair(t)
	for line, wanted := range map[string][]string{
		"/auto":      {"/autoattack", "/autodefend", "/autoattack"},
		"/lead":      {"/leaderboard", "/leaderboard"},
		"/help auto": {"/help autoattack", "/help autodefend"},
		"/ref":       {"/reforge ", "/reforge "}, // nothing is worn
		"hello":      {"hello"},
	} {
		var completer command.Completer
		for _, want := range wanted {
			if line = completer.Next(w, h, line); line != want {
				t.Errorf("got %q, want %q", line, want)
			}
		}
	}
}
