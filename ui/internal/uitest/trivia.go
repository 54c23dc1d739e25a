package uitest

import (
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// Trivia returns the open Trivia run.
func (d *Driver) Trivia() *trivia.Run {
	d.t.Helper()
	play, open := d.App.Playing(trivia.ID)
	if !open {
		d.t.Fatalf("no Trivia run is open, on a screen that says %q", d.Lines())
	}
	return play.Run().(*trivia.Run)
}

// Answer clicks the right choice of the question on show, or a wrong one.
func (d *Driver) Answer(right bool) {
	d.t.Helper()
	run := d.Trivia()
	for _, pick := range run.Question.Open() {
		if (pick == run.Solution()) == right {
			d.Click(kit.Nth("answer", pick))
			return
		}
	}
	d.t.Fatalf("no such choice is open among %+v", run.Question.Choices)
}
