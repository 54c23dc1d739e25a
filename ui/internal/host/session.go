package host

import (
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/kit"
)

// Session is the run that a screen shows: one being played, or a replay.
type Session struct {
	Window *Window
	source interface {
		Run() mode.Run
		Loadout() mode.Loadout
	}
	kind mode.Kind

	// The rest is unset in a replay.
	host   *Host
	play   liveRun
	saved  *playing.Play // play, unless it is ranked
	ranked *rankedSession
	screen RunScreen
	gains  gains
	awards *awards // once the ending has been shown
	// flushing means that a commit of plain choices is on its way.
	flushing bool
	// warned means that the player knows that the run is nearly too long.
	warned bool
}

// liveRun is a run of the save, or a ranked daily on a server.
type liveRun interface {
	Header() record.Header
	Rules() mode.Rules
	Finished() (profile.Entry, bool)
}

// flushDelay is how long a plain choice may wait to be committed.
const flushDelay = 750 * time.Millisecond

// Viewing returns the session of a replay.
func (w *Window) Viewing(playback *replay.Playback) *Session {
	return &Session{Window: w, source: playback, kind: playback.File().Kind}
}

// Run returns the state, for reading. Ask again after each choice.
func (s *Session) Run() mode.Run { return s.source.Run() }

// Loadout returns what the camp can lend to the run.
func (s *Session) Loadout() mode.Loadout { return s.source.Loadout() }

// Live reports whether the run is being played rather than watched.
func (s *Session) Live() bool { return s.play != nil }

// Records returns the player's past. Only a [Session.Live] run has it.
func (s *Session) Records() Records { return s.host.App }

// Host returns the running game. Only a [Session.Live] run has it.
func (s *Session) Host() *Host { return s.host }

// Finished returns the record of a [Session.Live] run, once it has ended.
func (s *Session) Finished() (profile.Entry, bool) { return s.play.Finished() }

// Begin starts another run, from the ending of a [Session.Live] one.
func (s *Session) Begin(request playing.NewRun) { s.host.Begin(request) }

// Speed returns the battle speed. It is 1 in a replay, whose viewer hurries time itself.
func (s *Session) Speed() float32 {
	if !s.Live() {
		return 1
	}
	return s.Window.settings.BattleSpeed
}

// Choose makes a choice and, once it is committed, shows its events on the
// screen. If it does not happen, the player is told why. A plain choice is
// shown at once, and committed within a second. In a ranked daily the events
// of a choice that is not quiet are shown later, when the server has it.
func (s *Session) Choose(choice mode.Choice) bool {
	if !s.Live() {
		return false
	}
	if s.ranked != nil {
		return s.ranked.choose(choice)
	}
	before := s.host.earnings()
	events, err := s.saved.Choose(choice)
	if s.host.Refuse(err) {
		return false
	}
	s.countGains(before)
	if s.saved.Unsaved() && !s.flushing {
		s.flushing = true
		s.host.After(flushDelay, func() {
			s.flushing = false
			s.host.Refuse(s.saved.Flush())
		})
	}
	if s.saved.NearlyTooLong() && !s.warned {
		s.warned = true
		s.host.Announce(art.IconWarning, kit.Gold, playing.NearlyTooLongWarning)
	}
	s.screen.Show(events)
	return true
}

// Leave commits the plain choices that are waiting, and goes back to the camp.
func (s *Session) Leave() {
	if s.ranked != nil {
		s.ranked.play.Leave()
	} else if s.Live() {
		s.host.Refuse(s.saved.Flush())
	}
	s.Window.Camp()
}

// AskToAbandon makes the mode's abandoning choice, if the player confirms it.
func (s *Session) AskToAbandon() {
	if s.ranked != nil {
		s.ranked.askToAbandon()
		return
	}
	s.host.askToAbandon(s.Run(), func() { s.Choose(s.play.Rules().Abandon()) })
}

// DrawTopBar draws a run's title, its ways out and its kind, and returns the room at the right.
func (s *Session) DrawTopBar(f *kit.Frame, title msg.Words) kit.Rect {
	room := f.TopBar(title, msg.Text("Camp"), s.Leave).Inset(0, 10)
	left := kit.R(12, 9, 428, 34)
	if back, drawn := f.BoxOf("back"); drawn && s.Live() {
		left = left.After(back.W + 6)
	}
	row := f.Row(left, 10)
	if s.Live() {
		row.Button(kit.Button{ID: "abandon", Label: msg.Text("Abandon"), Look: kit.Quiet, OnPress: s.AskToAbandon})
	}
	if s.ranked != nil {
		row.Chip(26, "", msg.Text("Ranked"), kit.Gold)
	} else if s.kind != mode.Standard {
		row.Chip(26, "", msg.Capital(s.kind), kit.Frost)
	}
	return room
}
