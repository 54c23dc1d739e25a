package dungeonui

import (
	"fmt"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// drawOffer draws three pacts between the warband and its next enemies.
func (s *screen) drawOffer(f *kit.Frame) {
	run := s.run()
	f.Backdrop(art.SceneAltar)
	f.Prepare(sceneOf(run.Floor))
	s.drawTop(f, "Seal a pact")

	dealt := s.offer.Progress(f, 600*time.Millisecond)
	row := kit.R(0, 120, kit.Width, 372)
	for i, id := range run.Offer {
		rise := 1 - kit.EaseOut(kit.Phase(dealt, float32(i)*0.2, float32(i)*0.2+0.6))
		s.drawOffered(f, row.Spread(i, len(run.Offer), 196, 12).Shift(0, 40*rise), i, id)
	}
	f.Text(kit.R(330, 66, 620, 36), "Whichever you seal, its price is 1 more Terror for the rest of the run.", kit.Lore.Sized(17).Centered())

	team := run.Team()
	offerBoard.drawTeamHeader(f, run)
	offerBoard.drawSide(f, battle.Player, team, func(i int) card.Card { return card.With(s.engine, team[i].Demon) })
	offerBoard.drawEnemies(f, run)

	if len(run.Pacts) > 0 {
		held := kit.R(16, 516, 414, 192)
		f.Panel(held)
		f.Text(held.Row(10, 28), "Your pacts", kit.Heading.Centered())
		drawPacts(f, held.Below(34).Inset(12, 12), run.Pacts)
	}
	drawWaiting(f, kit.R(850, 516, 414, 192), run)
	s.drawRecast(f)
	s.coach.draw(f, kit.R(446, 566, 388, 146))
}

func (s *screen) drawOffered(f *kit.Frame, box kit.Rect, index int, id pact.ID) {
	p, tint := id.Pact(), art.RarityColor(id.Pact().Rarity)
	seal := func() { s.choose(dungeon.Choice{Do: dungeon.DoSeal, Pact: id}) }
	f.OnAction(kit.Pick(index+1), seal)
	plate := kit.Plate{Top: kit.Mix(kit.Night, tint, 0.28), Bottom: kit.Mix(kit.Night, kit.Slate, 0.6), Outline: tint, Radius: 12, Stroke: 2}
	if f.Control(kit.Control{ID: kit.Nth("offer", index), Box: box, OnPress: seal}).Hot {
		box, plate.Top, plate.Outline = box.Shift(0, -6), kit.Mix(kit.Night, tint, 0.42), kit.Mix(tint, kit.Bone, 0.6)
	}
	f.Plate(box, plate)

	emblem := kit.Point{X: box.Center().X, Y: box.Y + 96}
	f.Sprite(emblem.Square(176), art.Effect(art.EffectRunes, tint), 1, 0.45)
	f.Picture(emblem.Square(88), art.PactSigil(id, kit.Mix(tint, kit.Bone, 0.55)))
	f.Text(box.Row(186, 28).Inset(8, 0), p.Name, kit.Heading.Centered())
	f.Text(box.Row(212, 20), kit.Capital(p.Rarity.String()), kit.Small.In(kit.Mix(tint, kit.Bone, 0.3)).Centered())
	f.Paragraph(box.Row(240, 100).Inset(12, 0), p.Text, kit.Body.Sized(15).Centered())

	if lacking := lackingFor(p, s.run().Roster); lacking != "" {
		f.Text(box.Foot(56).Row(0, 22).Inset(8, 0), "You have no "+lacking, kit.Small.In(kit.Rose).Centered())
	}

	foot := box.Foot(32).Inset(10, 4)
	f.Keycap(foot, f.KeyOf(kit.Pick(index+1)), kit.Bone)
	if copies := copiesOf(id, s.run().Pacts); copies > 0 {
		f.Text(foot.Column(0, 140), fmt.Sprint("You hold ", copies), kit.Small.In(kit.Gold))
	}
}

// lackingFor names the kind of demon that a pact works through, if there is none in the warband or waiting.
func lackingFor(p pact.Pact, roster []dungeon.Member) string {
	lacks := func(ability demon.Ability) bool {
		return !slices.ContainsFunc(roster, func(m dungeon.Member) bool { return m.Type.Species().Ability == ability })
	}
	switch {
	case (p.Poison > 0 || p.PoisonLife > 0 || p.DirectWhen&pact.TargetPoisoned != 0) && lacks(demon.PoisonStrong):
		return "poisoner"
	case (p.Healing > 0 || p.Overheal) && lacks(demon.HealWounded):
		return "healer"
	case p.Thorns > 0 && lacks(demon.Thorns):
		return "thorns"
	case p.DirectWhen&pact.Sweeping != 0 && lacks(demon.HitAll) && lacks(demon.HitFront):
		return "such demon"
	}
	return ""
}

// drawWaiting shows the demons that can be recruited once the pact is sealed.
func drawWaiting(f *kit.Frame, box kit.Rect, run *dungeon.Run) {
	f.Panel(box)
	f.Text(box.Row(10, 28), "Waiting to be recruited", kit.Heading.Centered())
	waiting := benched(run)
	for i, m := range waiting {
		const columns, side = 5, 64
		inRow := min(columns, len(waiting)-i/columns*columns)
		at := box.Row(46+float32(i/columns)*(side+6), side).Spread(i%columns, inRow, side, 6)
		card.Thumb(f, at, m.Kind)
		f.Hint(kit.Nth("demon", m.ID), at, card.Of(m.Demon).Tip)
	}
}

func (s *screen) drawRecast(f *kit.Frame) {
	run := s.run()
	if !s.table.Live() || run.Kind == mode.Daily {
		return
	}
	recast, label := dungeon.Choice{Do: dungeon.DoRecast}, "Recast for free"
	if cost := run.RecastCost(); cost > 0 {
		label = fmt.Sprintf("Recast: %s (%s at camp)", kit.Count(cost, "Soul"), kit.Number(s.table.Loadout().Souls))
	}
	f.Button(kit.Button{
		ID: "recast", Box: kit.R(470, 512, 340, 42), Icon: art.IconDice, Label: label, Action: actionRecast, Refusal: s.refusal(recast),
		Tip:     kit.Note("Recast", "See three other pacts. It is paid from the Souls at camp, not from the stake."),
		OnPress: func() { s.choose(recast) },
	})
}
