// Package host is what every screen stands on: the stage, the running game, the
// settings, and the few ways from one screen to another.
package host

import (
	"fmt"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/kit"
)

// Host is the window's shared state.
type Host struct {
	*kit.Stage
	App    *app.App
	Window fyne.Window
	Gates  []Gate
	// Mixer sets the volumes. It may be nil.
	Mixer func(effects, ambience int)

	// Camp shows the camp.
	Camp func()
	// Watch shows a replay, and calls back when the player leaves it.
	Watch func(file replay.File, back func())

	settings Settings
	earned   map[mode.Achievement]bool
}

// New returns a host with the stored settings in force.
func New(window fyne.Window, stage *kit.Stage, game *app.App, mixer func(effects, ambience int)) *Host {
	h := &Host{Stage: stage, App: game, Window: window, Mixer: mixer, earned: map[mode.Achievement]bool{}}
	h.settings = storedSettings.Load(game.Saves, defaultSettings())
	h.settings.repair()
	h.apply(Settings{})
	h.newlyEarned()
	return h
}

// Gate returns a mode's gate.
func (h *Host) Gate(id mode.ID) (Gate, bool) {
	for _, gate := range h.Gates {
		if gate.Mode() == id {
			return gate, true
		}
	}
	return nil, false
}

// Info describes the latest version of a mode that the rulebook has.
func (h *Host) Info(id mode.ID) mode.Info {
	rules, err := h.App.Rules().Latest(id)
	if err != nil {
		return mode.Info{ID: id, Title: string(id)}
	}
	return rules.Info()
}

// Enter resumes a gate's open run, or sets out on a new one.
func (h *Host) Enter(gate Gate) {
	if play, open := h.App.Playing(gate.Mode()); open {
		h.Resume(play)
	} else {
		gate.SetOut(h)
	}
}

// Resume shows an open run.
func (h *Host) Resume(play *playing.Play) {
	if gate, found := h.Gate(play.Header().Mode); found {
		t := &Table{host: h, source: play, play: play, kind: play.Header().Kind}
		t.screen = gate.Screen(h, t)
		h.Present(t.screen)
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
	text := fmt.Sprintf("The open run has come to %s, and has nothing at stake yet.", briefing.Chapter)
	if briefing.Stake != (mode.Payout{}) {
		text = fmt.Sprintf("The open run has come to %s. Its stake of %s will be lost.", briefing.Chapter, StakeText(briefing.Stake))
	}
	h.Ask(kit.Question{Title: "Abandon the run?", Text: text, Yes: "Abandon it", No: "Keep it", OnYes: abandon})
}

// Copy puts text on the clipboard, and says so.
func (h *Host) Copy(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	h.Announce(art.IconCopy, kit.Frost, "Copied "+text)
}
