package triviaui

import (
	"cmp"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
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
	clock   *clock // of the answer that is awaited, if the run has a timer
	// shown holds the results that this screen has shown, by round, since a run of version 1 keeps no log.
	shown map[int]trivia.TryResult
}

func (s *screen) run() *trivia.Run { return s.session.Run().(*trivia.Run) }

// seat returns the player in the limelight: whoever is walking, or else whoever chooses next.
func (s *screen) seat() int {
	if s.walk != nil {
		return s.walk.seat()
	}
	return s.run().Seat()
}

func (s *screen) choose(c trivia.Choice) { s.session.Choose(c) }

// chooseSeen ignores a choice that comes before there has been time to see what is on show.
func (s *screen) chooseSeen(c trivia.Choice) {
	if s.dealt {
		s.choose(c)
	}
}

// pickable puts in play one of a numbered row of things, for the pointer and for its digit.
func (s *screen) pickable(f *kit.Frame, c kit.Control, number int, choice trivia.Choice) (hot bool) {
	c.OnPress = func() { s.chooseSeen(choice) }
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
		case trivia.ClassChosen, trivia.Asked, trivia.Entered, trivia.Offered, trivia.Opened, trivia.Stole, trivia.Passed:
			s.deal, s.dealt, s.clock = kit.Timer{}, false, nil
		case trivia.Judged:
			s.clock, s.shown[s.run().Round] = nil, e.Result()
		case mode.Ended:
			s.clock = nil
		case trivia.Rolled:
			s.walk = &walk{rolled: &e}
		case trivia.Moved:
			s.walk = cmp.Or(s.walk, &walk{})
			s.walk.moves = append(s.walk.moves, e)
		case trivia.Rose:
			s.changes[e.Player] += trivia.RisenHP
		case trivia.Hurt:
			s.changes[e.Player] -= e.Damage
		case trivia.Healed:
			s.changes[e.Player] += e.HP
		case trivia.Fell:
			if run := s.run(); run.Phase != trivia.Over {
				s.session.Window.Announce(art.IconSkull, kit.Rose, msg.New(banes[e.Cause].news, nameOf(run, e.Player)))
			}
		}
		if cue, sounds := cueOf(s.run(), event); sounds {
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
	case trivia.Answered:
		return 1800*time.Millisecond + time.Duration(len(run.Question.Explanation))*perByte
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
	f.Music(music.Trivia, s.heat())
	s.flash = 0
	if s.walk == nil {
		s.dealt = s.deal.Wait(f, dealTime) == 1
		s.flash = s.effect.Progress(f, effectTime)
	}
	switch run := s.run(); {
	case run.Phase == trivia.Over && s.walk == nil:
		s.drawEnding(f)
		return
	case run.Phase == trivia.Choosing:
		s.drawClasses(f)
		return
	case run.Phase == trivia.Wagering && !run.Options.Expedition:
		s.drawPointWagers(f)
	case s.walk == nil && run.Question != nil:
		s.drawQuestion(f)
	case s.walk == nil && run.Room != nil:
		s.drawRoom(f)
	default:
		s.drawBoard(f)
	}
	s.drawParty(f)
}
