package triviaui

import (
	"time"

	"emberdeep/assets/sound"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

// urgentSeconds is when the clock turns red and begins to tick.
const urgentSeconds = 5

// clock is the time that one player has for one question. It stands still under a dialog.
type clock struct {
	whole, left time.Duration
	read        time.Time // when it last ran, or zero if it is standing
}

// newClock gives a thief, who has already read the question, half the time.
func newClock(run *trivia.Run) *clock {
	seconds := run.Options.Seconds
	if run.Phase == trivia.Stealing {
		seconds = max(seconds/2, trivia.MinSeconds)
	}
	whole := time.Duration(seconds) * time.Second
	return &clock{whole: whole, left: whole}
}

func (c *clock) seconds() int { return int((c.left + time.Second - 1) / time.Second) }

// runClock moves the clock on, and tells the run when the time is up.
func (s *screen) runClock(f *kit.Frame) {
	c, w := s.clock, s.session.Window
	if f.Covered() || c.left == 0 {
		c.read = time.Time{}
		return
	}
	now, before := w.Now(), c.seconds()
	if !c.read.IsZero() {
		c.left = max(c.left-now.Sub(c.read), 0)
	}
	if c.read = now; c.left == 0 {
		w.Post(func() { // not in the middle of a frame
			if s.clock == c && w.Screen() == kit.Screen(s) {
				s.choose(trivia.Choice{Do: trivia.DoTimeout})
			}
		})
		return
	}
	if c.seconds() < before && c.seconds() <= urgentSeconds {
		f.Play(sound.Step)
	}
	f.WakeIn(c.left - time.Duration(c.seconds()-1)*time.Second)
}

// drawClock draws the time that is left, if there is a timer, from the right of a row.
func (s *screen) drawClock(f *kit.Frame, row *kit.Row) {
	run := s.run()
	if !s.session.Live() || run.Options.Seconds == 0 || run.Question.Verdict != nil {
		return
	}
	if s.clock == nil {
		s.clock = newClock(run)
	}
	s.runClock(f)
	seconds, ink := s.clock.seconds(), kit.Gold
	if seconds <= urgentSeconds {
		ink = red
	}
	f.Text(row.Take(40), msg.Number(seconds), kit.Strong.Sized(20).In(ink))
	f.Bar(row.Take(300).Middle(300, 10), kit.Ratio(seconds, int(s.clock.whole/time.Second)), ink)
}
