package host

import (
	"time"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// BeginRanked shows the account's attempt at today's ranked daily of a mode, which it begins if need be.
func (h *Host) BeginRanked(id mode.ID) {
	cancelled := false
	h.Open(&serverWait{since: h.Now(), stage: h.Stage, leave: func() {
		cancelled = true
		h.Close()
	}})
	h.App.Online.PlayRanked(id, func(play *online.RankedPlay, err error) {
		if cancelled {
			return
		}
		if h.Close(); err == nil && play.Run().Result().Over() {
			err = msg.New("you have played today's one attempt")
		}
		if err == nil {
			h.showRanked(play, h.earnings())
			return
		}
		h.Inform(kit.Notice{
			Title: msg.Text("The ranked daily cannot begin"), Text: kit.Explain(err), Icon: art.IconWarning, Ink: kit.Gold,
			Buttons: []kit.Button{{ID: "unranked", Label: msg.Text("Play unranked"), OnPress: func() {
				h.Close()
				h.Begin(playing.NewRun{Mode: id, Kind: mode.Daily})
			}}},
		})
	})
}

func (h *Host) showRanked(play *online.RankedPlay, before earnings) {
	if m, found := h.Mode(play.Header().Mode); found {
		s := &Session{Window: h.Window, host: h, source: play, play: play, kind: mode.Daily}
		s.ranked = &rankedSession{session: s, play: play}
		play.Observer = s.ranked
		s.screen = m.Screen(s)
		s.countGains(before)
		h.Present(s.screen)
	}
}

// rankedSession takes a session's choices to the server, and covers the screen while it waits.
type rankedSession struct {
	session *Session
	play    *online.RankedPlay
	before  earnings    // at the last choice
	wait    *serverWait // while it is open
}

func (r *rankedSession) choose(choice mode.Choice) bool {
	h := r.session.host
	r.before = h.earnings()
	events, err := r.play.Choose(choice)
	switch {
	case h.Refuse(err):
		return false
	case r.play.Awaiting():
		r.cover(nil)
	default:
		r.session.screen.Show(events)
	}
	return true
}

func (r *rankedSession) askToAbandon() {
	r.session.host.Ask(kit.Question{
		Title: msg.Text("Abandon the ranked daily?"), Yes: msg.Text("Abandon it"), No: msg.Text("Keep it"),
		Text:  msg.New("It is today's one attempt. It will rank with %s, and pay nothing.", r.play.Rules().Info().Score(r.play.Run().Result().Score)),
		OnYes: func() { r.choose(r.play.Rules().Abandon()) },
	})
}

func (r *rankedSession) onShow() bool { return r.session.host.Screen() == kit.Screen(r.session.screen) }

func (r *rankedSession) cover(fault error) {
	h := r.session.host
	if r.wait == nil {
		r.wait = &serverWait{since: h.Now(), stage: h.Stage, leave: r.session.Leave, inRun: true}
	}
	if r.wait.fault = fault; r.onShow() {
		h.Open(r.wait)
	}
}

// Witnessed implements [online.RankedObserver].
func (r *rankedSession) Witnessed(events []mode.Event) {
	r.session.countGains(r.before)
	if r.wait = nil; r.onShow() {
		r.session.host.CloseAnd(func() { r.session.screen.Show(events) })
	}
}

// Connection implements [online.RankedObserver].
func (r *rankedSession) Connection(fault error) {
	if fault != nil {
		r.cover(fault)
	} else if !r.play.Awaiting() && r.onShow() {
		r.wait = nil
		r.session.host.Close()
	}
}

// Replaced implements [online.RankedObserver].
func (r *rankedSession) Replaced(reason error) {
	if h := r.session.host; r.onShow() {
		h.showRanked(r.play, r.before)
		h.Inform(kit.Notice{Title: msg.Text("Your attempt is as the server has it"), Text: kit.Explain(reason), Icon: art.IconCalendar, Ink: kit.Gold})
	}
}

// Stopped implements [online.RankedObserver].
func (r *rankedSession) Stopped(reason error) {
	if h := r.session.host; r.onShow() {
		h.Camp()
		h.Tell(msg.Text("The ranked daily cannot go on"), reason)
	}
}

// serverWait is a dialog that keeps the player's input from the screen until the server has answered.
type serverWait struct {
	stage *kit.Stage
	since time.Time
	fault error // why the last try failed, if one has
	inRun bool
	leave func()
}

// Draw implements [kit.Screen].
func (w *serverWait) Draw(f *kit.Frame) {
	const unnoticed = 700 * time.Millisecond // an answer this quick shows no dialog
	if left := unnoticed - w.stage.Now().Sub(w.since); left > 0 && w.fault == nil {
		f.Cover(0)
		f.WakeIn(left)
		return
	}
	f.Dialog(msg.Text("Waiting for the server"), 600, func(c *kit.Column) {
		if w.fault != nil {
			c.Paragraph(kit.Explain(w.fault), kit.Body.In(kit.Gold).Centered())
		}
		if !w.inRun {
			c.Paragraph(msg.Text("It deals the ranked daily."), kit.Body.Centered())
			c.Buttons(kit.Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: w.leave})
			return
		}
		c.Paragraph(msg.Text("A ranked daily shows a result only when the server has your choice. The game keeps trying, and goes on by itself."), kit.Body.Centered())
		c.Paragraph(msg.Text("If you leave, your attempt is kept until midnight UTC. Resume it from Today's daily."), kit.Small.Centered())
		c.Buttons(kit.Button{ID: "leave", Label: msg.Text("Back to camp"), OnPress: w.leave})
	})
	f.OnCancel(w.leave)
}
