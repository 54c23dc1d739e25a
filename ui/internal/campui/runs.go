package campui

import (
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// drawRuns draws the briefing of the open run, and the other ways to begin one.
func (s *Screen) drawRuns(f *kit.Frame, box kit.Rect) {
	h := s.Host
	f.Panel(box)
	inside := box.Inset(14, 12)

	featured := h.Modes()[0]
	if play, open := s.firstOpen(h.Modes()); open {
		featured, _ = h.Mode(play.Header().Mode)
	}
	enter := kit.Button{ID: "enter", Box: inside.Row(118, 50), Label: msg.Text("Descend"), Look: kit.Primary, Default: true, OnPress: func() { h.Enter(featured.ID()) }}
	if play, open := h.App.Playing(featured.ID()); open {
		enter.Label = msg.Text("Resume")
		drawBriefing(f, inside, featured.Facade().Name, play)
	} else {
		f.Text(inside.Row(0, 28), msg.Text("A new run"), kit.Heading.Centered())
		f.Caption(inside.Row(32, 78), featured.Facade().Pitch, kit.Body.Sized(15).In(kit.Ash).Centered())
	}
	f.Button(enter)

	f.Rule(inside.Row(178, 12).Inset(30, 0))
	f.Button(kit.Button{ID: "daily", Box: inside.Row(196, 37), Icon: art.IconCalendar, Label: msg.Text("Today's daily"), OnPress: func() { openDaily(h) }})
	f.Button(kit.Button{ID: "practice", Box: inside.Row(239, 37), Icon: art.IconDice, Label: msg.Text("Practise a seed"), OnPress: func() { openPractice(h) }})
}

func drawBriefing(f *kit.Frame, box kit.Rect, name msg.Words, play *playing.Play) {
	briefing := play.Run().Briefing()
	f.Text(box.Row(0, 28), name, kit.Heading.Centered())
	f.Text(box.Row(34, 24), msg.Join(" · ", briefing.Chapter.Title, msg.Capital(play.Header().Kind)), kit.Body.Centered())
	f.Text(box.Row(58, 22), briefing.Next, kit.Small.Centered())
	if briefing.Stake != (mode.Payout{}) {
		f.Text(box.Row(84, 22), msg.New("%s at stake", host.StakeText(briefing.Stake)), kit.Small.In(kit.Gold).Centered())
	}
}
