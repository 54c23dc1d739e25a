package terminal

import (
	"slices"

	"emberdeep/syncserver/internal/terminal/grid"
)

const maxLog = 200

// log is what the player has been told, the oldest first.
type log struct {
	entries []grid.Text
	noted   string // the last entry, if it was a refusal

	box  grid.Rect   // where it was last drawn
	rows []grid.Text // the last entries, wrapped to the box
	back int         // rows scrolled from the end
}

func (l *log) add(entries ...grid.Text) {
	if len(entries) > 0 {
		l.entries = append(l.entries, entries...)
		l.entries = l.entries[max(0, len(l.entries)-maxLog):]
		l.noted, l.rows = "", nil
	}
}

// note adds a refusal, but not the same one twice running.
func (l *log) note(refusal string) {
	if l.back = 0; refusal != l.noted {
		l.add(faint.Say("%s", refusal))
		l.noted = refusal
	}
}

func (l *log) scroll(pages int) { l.back, l.rows = max(0, l.back+pages*max(1, l.box.H-1)), nil }

func (l *log) draw(g *grid.Grid, frame grid.Rect) {
	box := g.Frame(frame, edge, nil).Inset(1, 0)
	if box != l.box || l.rows == nil {
		l.box, l.rows = box, nil
		for _, entry := range slices.Backward(l.entries) {
			if l.rows = append(entry.Wrap(box.W), l.rows...); len(l.rows) >= box.H+l.back {
				break
			}
		}
	}
	l.back = min(l.back, max(0, len(l.rows)-box.H))
	end := len(l.rows) - l.back
	for i, row := range l.rows[max(0, end-box.H):end] {
		g.Write(box.Row(i), row)
	}
	if l.back > 0 {
		g.WriteRight(frame.Row(frame.H-1).Inset(2, 0), hints("PgDn", "newer").Padded())
	}
}
