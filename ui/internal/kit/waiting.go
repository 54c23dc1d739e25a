package kit

import (
	"time"

	"emberdeep/game/msg"
)

// WaitFor runs work in the background behind a dialog, and then calls what it
// returns, unless the player has cancelled or moved on.
func (s *Stage) WaitFor(title, detail msg.Words, work func() (done func())) {
	w := &waiting{title: title, detail: detail, since: s.Now()}
	s.Open(w)
	s.Go(func() func() {
		done := work()
		return func() {
			w.done = done
			w.finish(s)
		}
	})
}

type waiting struct {
	title, detail msg.Words
	since         time.Time
	done          func() // once the work is over
}

func (w *waiting) finish(s *Stage) {
	if s.dialog == Screen(w) {
		s.Close()
		w.done()
	}
}

func (w *waiting) Draw(f *Frame) {
	const unnoticed = 200 * time.Millisecond // work this quick shows no dialog
	s := f.stage
	if w.done != nil { // it ended while a notice was over it
		s.Post(func() { w.finish(s) })
	}
	if left := unnoticed - s.Now().Sub(w.since); left > 0 {
		f.Cover(0)
		f.WakeIn(left)
		return
	}
	f.Dialog(w.title, 520, func(c *Column) {
		c.Paragraph(w.detail, Body.Centered())
		c.Buttons(Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: s.Close})
	})
}
