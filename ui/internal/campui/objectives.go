package campui

import (
	"emberdeep/assets/art"
	"emberdeep/game/camp"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/objective"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

func (s *Screen) drawObjectives(f *kit.Frame, box kit.Rect) {
	h := s.Host
	f.Panel(box)
	inside := box.Inset(14, 12)
	f.Text(inside.Row(0, 28), msg.Text("Objectives"), kit.Heading.Centered())

	var open []objective.OpenRun
	for _, m := range h.Modes() {
		if play, found := h.App.Playing(m.ID()); found {
			open = append(open, objective.OpenRun{Mode: m.ID(), Briefing: play.Run().Briefing()})
		}
	}
	for i, o := range objective.List(h.App.Profile(), open) {
		s.drawObjective(f, inside.Row(34, 162).Cell(i, 1, objective.Most, 6), kit.Nth("objective", i), o)
	}
	f.Rule(inside.Row(202, 12).Inset(30, 0))
	s.drawUnlock(f, inside.Below(218))
}

func (s *Screen) drawObjective(f *kit.Frame, box kit.Rect, id kit.ID, o objective.Objective) {
	h := s.Host
	m, found := h.Mode(o.Mode)
	if !found {
		m = h.Modes()[0]
	}
	pursue := func() { h.Enter(m.ID()) }
	if o.Aim == objective.Train || o.Aim == objective.FillSlot {
		pursue = func() { s.Inspect(o.Kind) }
	}
	f.Item(kit.Control{ID: id, Box: box, OnPress: pursue}, kit.Clear)

	var text msg.Words = o.Text
	emblem := box.Column(5, 40).Middle(40, 40)
	switch o.Aim {
	case objective.Train:
		card.Thumb(f, emblem, o.Kind)
	case objective.FillSlot:
		card.Shadow(f, emblem, o.Kind)
	case objective.FirstDemon, objective.ContinueRun:
		if o.Mode != "" {
			text = msg.New("%s: %s", h.ModeName(o.Mode), o.Text)
		}
		f.Icon(emblem.Inset(9, 9), m.Facade().Icon, kit.Ember)
	case objective.GoDeeper:
		f.Icon(emblem.Inset(9, 9), art.IconBoss, kit.Gold)
	case objective.BeatFloor:
		f.Icon(emblem.Inset(9, 9), art.IconTrophy, kit.Gold)
	}
	f.Caption(box.After(54).Column(0, box.W-60), text, kit.Body.Sized(15))
}

// drawUnlock shows what the next level opens, then the next depth and, once all is open, the nearest achievement.
func (s *Screen) drawUnlock(f *kit.Frame, box kit.Rect) {
	p := s.Host.App.Profile()
	icon, title, text := art.IconCrown, msg.New("Nothing is left to unlock"), msg.Words(msg.Text("Every achievement is yours."))
	if unlock, found := camp.NextUnlock(p.Level()); found {
		icon, title, text = art.IconLock, msg.New("Level %d: %s", unlock.Level, unlock.Name), unlock.Text
	} else if depth, found := objective.NextDepth(p); found {
		icon, title, text = art.IconLock, depth.Title, depth.Text
	} else if a, found := s.nearestAchievement(); found {
		icon, title, text = art.IconTrophy, msg.New("%s: %d / %d", a.Name, p.Progress(a), a.Goal), a.Text
	}
	f.Label(box.Row(0, 22), icon, kit.Gold, title, kit.Strong.Sized(15).In(kit.Gold).Centered())
	f.Paragraph(box.Row(24, 40), text, kit.Small.Centered())
}

func (s *Screen) nearestAchievement() (nearest mode.Achievement, found bool) {
	p := s.Host.App.Profile()
	best := float32(-1)
	for _, a := range s.Host.App.Rules().Achievements() {
		if share := kit.Ratio(p.Progress(a), a.Goal); share < 1 && share > best {
			nearest, best, found = a, share, true
		}
	}
	return nearest, found
}
