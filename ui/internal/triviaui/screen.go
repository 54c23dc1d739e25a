package triviaui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

const (
	// dealTime is how long new things to pick from ignore input, so that a
	// key struck twice cannot pick something that has not been seen.
	dealTime   = 350 * time.Millisecond
	effectTime = 900 * time.Millisecond
)

// The bands that every screen of a run shares. Nothing that can be picked lies
// where the button that leads to it does.
var (
	actionBar = kit.R(24, 558, kit.Width-48, 56)
	partyBar  = kit.R(24, 622, kit.Width-48, 90)
)

// screen shows whichever part of a run is current.
type screen struct {
	session *host.Session

	walk *walk // while a roll is being shown
	// deal runs from the moment there is something new to pick from, and effect from the last choice.
	deal, effect kit.Timer
	dealt        bool
	flash        float32 // the effect's progress in this frame
	// changes are the HP that the last choice took or gave, by seat.
	changes [trivia.MaxPlayers]int64
	// verdicts are those of Classic's rounds that this screen has shown. The run keeps only their totals.
	verdicts [trivia.Rounds]*trivia.Verdict
}

func (s *screen) run() *trivia.Run { return s.session.Run().(*trivia.Run) }

func (s *screen) choose(c trivia.Choice) { s.session.Choose(c) }

// pickable puts in play one of a numbered row of things, for the pointer and for its digit.
func (s *screen) pickable(f *kit.Frame, c kit.Control, number int, choice trivia.Choice) (hot bool) {
	c.OnPress = func() {
		if s.dealt {
			s.choose(choice)
		}
	}
	f.OnAction(kit.Pick(number), c.OnPress)
	return f.Control(c).Hot
}

// Show implements [host.RunScreen].
func (s *screen) Show(events []mode.Event) {
	s.session.Window.Dismiss()
	s.effect = kit.Timer{}
	clear(s.changes[:])
	for _, event := range events {
		switch e := event.(type) {
		case trivia.ClassChosen, trivia.Asked, trivia.Entered:
			s.deal, s.dealt = kit.Timer{}, false
		case trivia.Rolled:
			s.walk = &walk{rolled: &e}
		case trivia.Moved:
			if s.walk == nil {
				s.walk = &walk{}
			}
			s.walk.moved = &e
		case trivia.Judged:
			if run := s.run(); !run.Options.Expedition {
				s.verdicts[run.Round-1] = &e.Verdict
			}
		case trivia.Hurt:
			s.changes[e.Player] -= e.Damage
		case trivia.Healed:
			s.changes[e.Player] += e.HP
		case trivia.Fell:
			if run := s.run(); run.Phase != trivia.Over {
				s.session.Window.Announce(art.IconSkull, kit.Rose, msg.New(banes[e.Cause].news, nameOf(run, e.Player)))
			}
		}
		if cue, sounds := cueOf(event); sounds {
			s.session.Window.Play(cue)
		}
	}
}

// Busy implements [host.RunScreen].
func (s *screen) Busy() bool { return s.walk != nil }

// Pace implements [host.Paced]: long enough to read what is on show.
func (s *screen) Pace() time.Duration {
	const perByte = 25 * time.Millisecond
	switch run := s.run(); run.Phase {
	case trivia.Asking:
		return 2*time.Second + time.Duration(len(run.Question.Text))*perByte
	case trivia.Rolling, trivia.Choosing:
		return 700 * time.Millisecond
	}
	return 1800 * time.Millisecond
}

// Draw implements [kit.Screen].
func (s *screen) Draw(f *kit.Frame) {
	if s.walk != nil && s.walk.advance(f) {
		s.walk = nil
		if s.run().Phase == trivia.Gifted {
			f.Play(sound.Loot)
		}
	}
	s.flash = 0
	if s.walk == nil {
		s.dealt = s.deal.Wait(f, dealTime) == 1
		s.flash = s.effect.Progress(f, effectTime)
	}
	switch run := s.run(); {
	case run.Phase == trivia.Over:
		s.drawEnding(f)
		return
	case run.Phase == trivia.Choosing:
		s.drawClasses(f)
		return
	case s.walk == nil && run.Question != nil:
		s.drawQuestion(f)
	case s.walk == nil && run.Room != nil:
		s.drawRoom(f)
	default:
		s.drawBoard(f)
	}
	s.drawParty(f)
}
