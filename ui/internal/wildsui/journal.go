package wildsui

import (
	"slices"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// journalLength is how many lines the log remembers.
const journalLength = 300

// journal is the log.
type journal struct {
	lines    []narrate.Line
	scrolled int // how many of the newest lines are below the view
	fresh    int // how many of the newest lines are bright
	turned   bool
}

// turn dims the lines so far, once there is another.
func (j *journal) turn() { j.turned = true }

func (j *journal) add(lines ...narrate.Line) {
	if len(lines) > 0 {
		j.fresh, j.turned = either(j.turned, 0, j.fresh)+len(lines), false
		j.lines, j.scrolled = append(j.lines, lines...), 0
		j.lines = slices.Delete(j.lines, 0, max(0, len(j.lines)-journalLength))
	}
}

func (s *screen) look() {
	s.journal.turn()
	s.journal.add(narrate.Look(s.world(), s.hero())...)
}

// drawJournal fills the log from its foot, with the newest line there.
func (s *screen) drawJournal(f *kit.Frame) {
	const gap, linesInTurn = 5, 3
	j, style := &s.journal, f.Grown(kit.Small)
	box := journalBox
	if f.Inert() {
		box.H = consoleBox.Bottom() - box.Y
	} else if len(s.hero().Belt) > 0 {
		box.H -= beltBox.H + 6
	}
	drawHollowPanel(f, box)
	room, allShown := box.Inset(12, 10), true
	if j.scrolled > 0 {
		f.Text(room.Foot(20), msg.Count(j.scrolled, "%d newer line below", "%d newer lines below"), kit.Lore.Sized(14).In(kit.Gold).Centered())
		room.H -= 24
	}
	for n, line := range slices.Backward(j.lines[:len(j.lines)-j.scrolled]) {
		rows := wrap(f, line.Spans(s.host.Language()), room.W, style)
		height := float32(len(rows)) * style.LineHeight()
		if allShown = height <= room.H; !allShown {
			break
		}
		dimming := either[float32](n < len(j.lines)-j.fresh, 0.3, 0)
		for i, row := range rows {
			drawRow(f, room.Foot(height).Row(float32(i)*style.LineHeight(), style.LineHeight()), row, style, dimming)
		}
		room.H -= height + gap
	}
	f.OnPage(func(step int) {
		if step > 0 || !allShown {
			j.scrolled = min(max(j.scrolled-step*linesInTurn, 0), max(0, len(j.lines)-1))
		}
	})
}
