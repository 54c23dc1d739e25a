package dungeonui

import (
	"cmp"
	"errors"
	"slices"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// extraction is the choice of which demon to bring home. Nothing is settled until it is confirmed.
type extraction struct {
	savable []dungeon.Member // the most useful first
	save    dungeon.MemberID
}

func (s *screen) beginExtraction() {
	e := &extraction{savable: s.run().Savable()}
	// A new slot and a better demon are equally welcome; nothing else is.
	// Of those, the rarest is the hardest to come by again.
	useful := func(m dungeon.Member) dungeon.Worth {
		worth, _ := s.worth(m)
		return min(worth, dungeon.Stronger)
	}
	slices.SortStableFunc(e.savable, func(a, b dungeon.Member) int {
		return cmp.Or(cmp.Compare(useful(b), useful(a)), cmp.Compare(b.Rarity, a.Rarity), byPower(b.Fighter, a.Fighter))
	})
	if len(e.savable) > 0 && useful(e.savable[0]) == dungeon.Stronger {
		e.save = e.savable[0].ID
	}
	s.extraction = e
	s.window.Focus("")
}

func (s *screen) drawExtraction(f *kit.Frame) {
	const columns, cardHeight = 8, 150
	e, run := s.extraction, s.run()
	stay := func() { s.extraction = nil }
	f.Backdrop(art.SceneDawn)
	f.TopBar(msg.Text("Extract"), msg.New("Floor %d", run.Floor), stay)

	rows := max(1, (len(e.savable)+columns-1)/columns)
	panel := kit.R(60, 64, kit.Width-120, 560).Middle(kit.Width-120, 216+float32(rows)*(cardHeight+14))
	f.Panel(panel)
	heading := msg.Text("Choose one demon to keep")
	if len(e.savable) == 0 {
		heading = "Leave the Dungeon"
		f.Text(panel.Row(80, cardHeight), noDemonKept(run.Kind), kit.Lore.Centered())
	}
	f.Text(panel.Row(18, 36), heading, kit.Title.Centered())
	for i, m := range e.savable {
		inRow := min(columns, len(e.savable)-i/columns*columns)
		s.drawSavable(f, panel.Row(72+float32(i/columns)*(cardHeight+14), cardHeight).Spread(i%columns, inRow, 126, 14), m)
	}

	foot := panel.Foot(136)
	f.Text(foot.Row(4, 28).Inset(20, 0), haulText(run.Stake(e.save), run.Kind), kit.Body.Sized(18).In(kit.Gold).Centered())
	f.Buttons(foot.Row(52, 52), 240,
		kit.Button{ID: "stay", Label: msg.Text("Stay below"), OnPress: stay},
		kit.Button{ID: "leave", Label: msg.Text("Extract"), Look: kit.Primary, Default: true, OnPress: s.extract})
	s.coach.draw(f, kit.R(290, 560, 700, 150))
}

func (s *screen) drawSavable(f *kit.Frame, box kit.Rect, m dungeon.Member) {
	e, c := s.extraction, card.Of(m.Demon)
	worth, _ := s.worth(m)
	c.Badge = worthBadges[worth]
	state := f.Control(kit.Control{
		ID: kit.Nth("demon", m.ID), Box: box, TipAbove: true,
		Tip: func() kit.Tip {
			tip := c.Tip()
			s.addCollectionWorth(&tip, m)
			return tip
		},
		OnPress: func() {
			s.window.Play(sound.Lift)
			if e.save == m.ID {
				e.save = dungeon.NoMember
			} else {
				e.save = m.ID
			}
		},
	})
	if e.save != m.ID {
		c.Hot(state).Draw(f, box)
		return
	}
	c.Lit, c.Badge = kit.Gold, card.Badge{Text: msg.Text("Keep"), Accent: kit.Bone}
	f.Picture(box.Inset(-40, -34), art.Effect(art.EffectGlow, kit.Gold))
	c.Draw(f, box.Shift(0, -5))
}

func haulText(haul mode.Payout, kind mode.Kind) msg.Message {
	switch {
	case kind == mode.Practice:
		return msg.New("Outside practice, this would pay %s.", host.StakeText(haul))
	case haul.Demon != nil:
		return msg.New("You bank %s, and keep the %s.", host.StakeText(haul), haul.Demon.Kind)
	case kind == mode.Standard:
		return msg.New("You bank %s, and keep no demon.", host.StakeText(haul))
	}
	return msg.New("You bank %s.", host.StakeText(haul))
}

// extract asks first if a stronger demon would be lost.
func (s *screen) extract() {
	choice := dungeon.Choice{Do: dungeon.DoExtract, Demon: s.extraction.save}
	if !errors.Is(s.refusal(choice), dungeon.ErrStrongerInSlot) {
		s.choose(choice)
		return
	}
	newcomer, _ := s.run().Member(choice.Demon)
	held, _ := s.session.Loadout().InSlot(newcomer.Kind)
	choice.Replace = true
	s.window.Ask(kit.Question{
		Title: msg.Text("Replace a stronger demon?"), Yes: msg.Text("Replace it"), No: msg.Text("Keep mine"), OnYes: func() { s.choose(choice) },
		Text:       msg.New("Your collection has a stronger %s. It would be gone for good, with all its training.", held.Kind),
		ShowHeight: 180,
		Show: func(f *kit.Frame, box kit.Rect) {
			yours, other := card.Of(held.Demon), card.Of(newcomer.Demon)
			yours.Badge, other.Badge = yoursBadge, worthBadges[dungeon.Weaker]
			yours.Draw(f, box.Row(0, 160).Spread(0, 2, 134, 100))
			f.Icon(box.Row(60, 36), art.IconNext, kit.Ash)
			other.Draw(f, box.Row(0, 160).Spread(1, 2, 134, 100))
		},
	})
}
