package host

import (
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// AnnounceAchievements announces the achievements earned since it was last called. Call it
// once the outcome is on show, so that it gives nothing away.
func (h *Host) AnnounceAchievements() {
	for _, a := range h.newlyEarned() {
		h.Play(sound.Fanfare)
		h.Announce(art.IconTrophy, kit.Gold, msg.New("%s: %s", a.Name, a.Text))
	}
}

// MarkAchievementsSeen keeps [Host.AnnounceAchievements] quiet about what the profile has now: it
// was earned on another machine, or in another save.
func (h *Host) MarkAchievementsSeen() {
	clear(h.earned)
	h.newlyEarned()
}

func (h *Host) newlyEarned() (fresh []mode.Achievement) {
	for _, a := range h.App.Rules().Achievements() {
		if !h.earned[a.ID] && h.App.Profile().Earned(a) {
			h.earned[a.ID] = true
			fresh = append(fresh, a)
		}
	}
	return fresh
}

// awards are what a finished run won besides its pay.
type awards struct {
	best         msg.Message // its score, if that tops the mode's board
	achievements []mode.Achievement
	arriving     kit.Timer
}

func (h *Host) awardsOf(run profile.Entry) *awards {
	won := &awards{achievements: h.newlyEarned()}
	board := h.App.History(playing.Query{Mode: run.Run.Mode, Board: true, Depth: run.Run.Depth, Variant: run.Variant})
	tops := len(board) > 0 && board[0].ID == run.ID && (len(board) == 1 || board[1].Score < run.Score)
	if tops && run.Score > 0 && run.Outcome != mode.Abandoned {
		won.best = h.Info(run.Run.Mode).Score(run.Score)
	}
	return won
}

func (w *awards) any() bool { return !w.best.IsZero() || len(w.achievements) > 0 }

// draw puts the achievements across the top of the stage, and a new best on the edge of a panel.
func (w *awards) draw(f *kit.Frame, panel kit.Rect) {
	const most = 5
	if !w.any() {
		return
	}
	arrived := w.arriving.Progress(f, 1600*time.Millisecond)
	shown := min(len(w.achievements), most)
	for i, a := range w.achievements[:shown] {
		label, tip := msg.New(a.Name), kit.Note(msg.New("Achievement: %s", a.Name), a.Text)
		if rest := w.achievements[i:]; i == most-1 && len(rest) > 1 {
			label, tip = msg.New("%d more", len(rest)), func() kit.Tip { return achievementsTip(rest) }
		}
		box := kit.R(0, 10, kit.Width, 36).Spread(i, shown, 236, 10)
		f.Control(kit.Control{ID: kit.Nth("earned", i), Box: box, Tip: tip})
		f.Chip(box, art.IconTrophy, label, kit.Gold)
	}
	if !w.best.IsZero() {
		DrawNewBest(f, kit.Point{X: panel.Center().X, Y: panel.Y}, msg.New("New best: %s", w.best), arrived)
	}
}

func achievementsTip(all []mode.Achievement) kit.Tip {
	tip := kit.Tip{Title: msg.Text("Achievements")}
	for _, a := range all {
		tip.Add(art.IconTrophy, kit.Gold, a.Name)
	}
	return tip
}

// DrawNewBest draws the golden ribbon of a record, which throws sparks as progress goes from 0 to 1.
func DrawNewBest(f *kit.Frame, at kit.Point, text msg.Words, progress float32) {
	style := kit.Strong.Sized(18).In(kit.Night).Centered()
	box := at.Square(0).Middle(f.Measure(text, style)+84, 36)
	card.Sparks(f, kit.Point{X: box.X, Y: at.Y}, 90, kit.Gold, kit.Phase(progress, 0, 0.75))
	card.Sparks(f, kit.Point{X: box.Right(), Y: at.Y}, 90, kit.Gold, kit.Phase(progress, 0.25, 1))
	f.Plate(box, kit.Plate{Top: kit.Mix(kit.Gold, kit.Bone, 0.4), Bottom: kit.Mix(kit.Gold, kit.Ember, 0.55), Outline: kit.Bone, Radius: box.H / 2, Stroke: 1})
	f.Label(box, art.IconCrown, kit.Night, text, style)
}
