package dungeonui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/postmortem"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// ending is the screen of a finished run.
type ending struct {
	reveal    kit.Timer
	searching bool
	finding   *postmortem.Finding
}

func (s *screen) drawEnding(f *kit.Frame) {
	run := s.run()
	scene, title, ink := art.SceneAshes, msg.New("The run is abandoned"), kit.Ash
	switch run.Outcome {
	case dungeon.Extracted:
		scene, title, ink = art.SceneDawn, msg.New("Out alive"), kit.Gold
	case dungeon.Defeated:
		title, ink = msg.New("Fallen on floor %d", run.Floor), kit.Rose
	}
	body := s.session.DrawEnding(f, host.Ending{Scene: scene, Title: title, Ink: ink})
	left, right := body.Cell(0, 2, 1, 48), body.Cell(1, 2, 1, 48)

	cleared := msg.Count(run.Cleared(), "%d floor cleared", "%d floors cleared")
	if best := s.bestBefore; best > run.Cleared() {
		cleared = msg.Join("  ·  ", cleared, msg.New("your best is %d", best))
	}
	f.Label(left.Row(0, 28), art.IconFloor, kit.Ash, cleared, kit.Body.Sized(18).Centered())
	s.session.DrawPayout(f, left.Row(44, host.PayoutHeight))
	drawLastTeam(f, left.Row(182, 186), run)

	switch {
	case run.Outcome == dungeon.Defeated:
		s.drawPostmortem(f, right)
	case run.Haul.Demon != nil:
		s.drawKept(f, right)
	default:
		f.Sprite(right.Row(20, 260).Middle(260, 260), art.Effect(art.EffectRunes, ink), 1, 0.35)
		f.Icon(right.Row(105, 90), art.IconFlame, ink)
		f.Caption(right.Row(290, 56), noDemonKept(run.Kind), kit.Lore.Centered())
	}
}

func noDemonKept(kind mode.Kind) msg.Text {
	switch kind {
	case mode.Daily:
		return "A daily run saves no demon."
	case mode.Practice:
		return "A practice run saves no demon."
	default:
		return "No demon comes home this time."
	}
}

func drawLastTeam(f *kit.Frame, box kit.Rect, run *dungeon.Run) {
	team := run.LastFight.Team
	for i, fighter := range team {
		at := box.Row(0, 66).Spread(i, len(team), 60, 5)
		card.Thumb(f, at, fighter.Kind)
		f.Hint(kit.Nth("team", i), at, card.Of(fighter.Demon).Tip)
	}
	drawPacts(f, box.Below(82), run.Pacts)
}

func (s *screen) drawKept(f *kit.Frame, box kit.Rect) {
	kept := *s.run().Haul.Demon
	at := box.Row(4, 250).Middle(204, 250)
	c, tint := card.Of(kept), art.RarityColor(kept.Rarity)
	revealed := s.ending.reveal.Progress(f, 1400*time.Millisecond)
	f.Sprite(at.Center().Square(380), art.Effect(art.EffectGlow, tint), 1, 0.7)
	c.Draw(f, at)
	card.Sparks(f, at.Center(), 190, tint, revealed)
	f.Hint("kept", at, c.Tip)
	f.Text(box.Row(268, 30), msg.Capital(kept.Kind), kit.Heading.In(kit.Mix(tint, kit.Bone, 0.4)).Centered())
	f.Paragraph(box.Below(300), msg.Text("It joins your collection. Train it with Souls at camp, and pick it at the draft to start your next run stronger."), kit.Body.Sized(15).In(kit.Ash).Centered())
}
