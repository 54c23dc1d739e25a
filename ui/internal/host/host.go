// Package host is what screens stand on. Each takes the least that it needs: a [Window],
// a [Session] to show one run, or the [Host] to begin runs.
package host

import (
	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/kit"
)

// Host is a window with the running game behind it.
type Host struct {
	*Window
	App *app.App
	Gates
	// Watch shows a replay, and calls back when the player leaves it.
	Watch func(file replay.File, back func())

	earned map[mode.AchievementID]bool
}

// New returns the host of a game.
func New(window *Window, game *app.App, gates Gates) *Host {
	h := &Host{Window: window, App: game, Gates: gates, earned: map[mode.AchievementID]bool{}}
	h.newlyEarned()
	return h
}

// Info describes the latest version of a mode that the rulebook has.
func (h *Host) Info(id mode.ID) mode.Info {
	rules, err := h.App.Rules().Latest(id)
	if err != nil {
		return mode.Info{ID: id, Title: msg.Text(id), Score: msg.Number[int64]}
	}
	return rules.Info()
}

// Enter resumes a mode's open run, or sets out on a new one.
func (h *Host) Enter(id mode.ID) {
	if play, open := h.App.Playing(id); open {
		h.Resume(play)
	} else if m, found := h.Mode(id); found {
		m.StartRun(h)
	}
}

// Resume shows an open run.
func (h *Host) Resume(play *playing.Play) {
	if m, found := h.Mode(play.Header().Mode); found {
		s := &Session{Window: h.Window, host: h, source: play, play: play, saved: play, kind: play.Header().Kind}
		s.screen = m.Screen(s)
		h.Present(s.screen)
	}
}

// Begin starts a run and shows it. If the mode has an open run, it asks before abandoning that.
func (h *Host) Begin(request playing.NewRun) {
	start := func() {
		if play, err := h.App.Start(request); !h.Refuse(err) {
			h.Resume(play)
		}
	}
	open, found := h.App.Playing(request.Mode)
	switch {
	case h.Refuse(h.App.CheckStart(request)):
	case found:
		h.askToAbandon(open.Run(), func() {
			if !h.Refuse(open.Abandon()) {
				start()
			}
		})
	default:
		start()
	}
}

func (h *Host) askToAbandon(run mode.Run, abandon func()) {
	briefing := run.Briefing()
	text := msg.New("The open run has come to %s, and has nothing at stake yet.", briefing.Chapter.Title)
	if briefing.Stake != (mode.Payout{}) {
		text = msg.New("The open run has come to %s. Its stake of %s will be lost.", briefing.Chapter.Title, StakeText(briefing.Stake))
	}
	h.Ask(kit.Question{Title: msg.Text("Abandon the run?"), Text: text, Yes: msg.Text("Abandon it"), No: msg.Text("Keep it"), OnYes: abandon})
}
