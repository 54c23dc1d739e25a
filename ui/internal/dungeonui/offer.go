package dungeonui

import (
	"image/color"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// drawOffer draws three pacts between the warband and its next enemies.
func (s *screen) drawOffer(f *kit.Frame) {
	run := s.run()
	f.Backdrop(art.SceneAltar)
	f.Prepare(sceneOf(run.Floor))
	s.drawTop(f, msg.Text("Seal a pact"))

	s.drawOffers(f, kit.R(0, 120, kit.Width, 384))
	f.Caption(kit.R(330, 60, 620, 52), msg.Text("Whichever you seal, its price is 1 more Terror for the rest of the run. The enemies are shown with it."), kit.Lore.Sized(16).Centered())

	team := run.Team()
	offerBoard.drawTeamHeader(f, run)
	offerBoard.drawSide(f, battle.Player, team, func(i int) card.Card { return card.With(s.engine, team[i].Demon) })
	offerBoard.drawEnemies(f, "Enemies", run)

	if len(run.Pacts) > 0 {
		held := kit.R(16, 516, 414, 192)
		f.Panel(held)
		f.Text(held.Row(10, 28), msg.Text("Your pacts"), kit.Heading.Centered())
		drawPacts(f, held.Below(34).Inset(12, 12), run.Pacts)
	}
	drawWaiting(f, kit.R(850, 516, 414, 192), run)
	s.drawRecast(f)
	s.coach.draw(f, kit.R(446, 566, 388, 146))
}

const (
	offerWidth   = 196
	offerPadding = 10
	// offerFoot is the height under a pact's words, for its key.
	offerFoot = 32
)

// drawOffers deals the pacts into a row. Their emblems share what room the longest one's words leave.
func (s *screen) drawOffers(f *kit.Frame, row kit.Rect) {
	offer := s.run().Offer
	words := make([]func(*kit.Column), len(offer))
	var wordsHeight float32
	for i, id := range offer {
		words[i] = pactWords(id.Pact(), s.run().FitOf(id))
		wordsHeight = max(wordsHeight, f.ColumnHeight(offerWidth-2*offerPadding, 2, words[i]))
	}
	dealt := s.offer.Progress(f, 600*time.Millisecond)
	for i, id := range offer {
		rise := 1 - kit.EaseOut(kit.Phase(dealt, float32(i)*0.2, float32(i)*0.2+0.6))
		box := s.drawOffered(f, row.Spread(i, len(offer), offerWidth, 12).Shift(0, 40*rise), i, id)
		parts := box.Rows(0, kit.Fit(min(184, box.H-wordsHeight-offerFoot)), kit.Rest, kit.Fit(offerFoot))

		tint, emblem := art.RarityColor(id.Pact().Rarity), parts[0]
		f.Sprite(emblem.Center().Square(emblem.H-8), art.Effect(art.EffectRunes, tint), 1, 0.45)
		f.Picture(emblem.Center().Square(emblem.H/2), art.PactSigil(id, kit.Mix(tint, kit.Bone, 0.55)))
		words[i](f.Column(parts[1].Inset(offerPadding, 0), 2))
	}
}

// drawOffered draws a pact's plate and foot, and returns where the plate lies.
func (s *screen) drawOffered(f *kit.Frame, box kit.Rect, index int, id pact.ID) kit.Rect {
	tint, action := art.RarityColor(id.Pact().Rarity), kit.Pick(index+1)
	seal := func() { s.choose(dungeon.Choice{Do: dungeon.DoSeal, Pact: id}) }
	f.OnAction(action, seal)
	plate := kit.Plate{Top: kit.Mix(kit.Night, tint, 0.28), Bottom: kit.Mix(kit.Night, kit.Slate, 0.6), Outline: tint, Radius: 12, Stroke: 2}
	if f.Control(kit.Control{ID: kit.Nth("offer", index), Box: box, OnPress: seal}).Hot {
		box, plate.Top, plate.Outline = box.Shift(0, -6), kit.Mix(kit.Night, tint, 0.42), kit.Mix(tint, kit.Bone, 0.6)
	}
	f.Plate(box, plate)

	foot := box.Foot(offerFoot).Inset(offerPadding, 4)
	foot.W -= f.Keycap(foot, f.KeyOf(action), kit.Bone)
	if copies := copiesOf(id, s.run().Pacts); copies > 0 {
		f.Text(foot, msg.New("You hold %d", copies), kit.Small.In(kit.Gold))
	}
	return box
}

// pactWords returns what fills a column with a pact's name, its effect and what that means for the warband.
func pactWords(p pact.Pact, fit dungeon.PactFit) func(*kit.Column) {
	return func(c *kit.Column) {
		c.Paragraph(p.Name, kit.Heading.Centered())
		c.Paragraph(msg.Capital(p.Rarity), kit.Small.In(kit.Mix(art.RarityColor(p.Rarity), kit.Bone, 0.3)).Centered())
		c.Space(4)
		c.Paragraph(p.Text, kit.Body.Sized(15).Centered())
		c.Space(4)
		note, ink := fitNote(p, fit)
		c.Paragraph(note, kit.Small.In(ink).Centered())
	}
}

var uselessReasons = map[dungeon.Uselessness]msg.Text{
	dungeon.AlreadyHeld: "A second copy adds nothing",
	dungeon.NoPoisoner:  "Your warband has no poisoner",
	dungeon.NoHealer:    "Your warband has no healer",
	dungeon.NoThorns:    "Your warband has no thorns",
	dungeon.NoSweeper:   "Your warband has no such demon",
	dungeon.NoAttacker:  "Your warband deals no direct hits",
	dungeon.NoAlly:      "Your demon fights alone",
	dungeon.NoRecruit:   "Nobody would take the place",
	dungeon.TooSmall:    "Too small to change your warband's numbers",
}

// fitNote says what a pact's text does not: that it, or its speed, would do nothing for this warband.
func fitNote(p pact.Pact, fit dungeon.PactFit) (msg.Words, color.NRGBA) {
	switch {
	case p.Speed > 0 && fit.Faster == 0:
		return msg.Text("The speed brings no turn sooner"), kit.Rose
	case p.Speed > 0:
		return msg.Count(fit.Faster, "%d demon would act more often", "%d demons would act more often"), kit.Frost
	}
	return uselessReasons[fit.Useless], kit.Rose
}

// drawWaiting shows the demons that can be recruited once the pact is sealed.
func drawWaiting(f *kit.Frame, box kit.Rect, run *dungeon.Run) {
	f.Panel(box)
	f.Text(box.Row(10, 28), msg.Text("Waiting to be recruited"), kit.Heading.Centered())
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
	if !s.session.Live() || run.Kind == mode.Daily {
		return
	}
	recast, label := dungeon.Choice{Do: dungeon.DoRecast}, msg.New("Recast for free")
	if cost := run.RecastCost(); cost > 0 {
		label = msg.Count(cost, "Recast: %d Soul (%d at camp)", "Recast: %d Souls (%d at camp)", s.session.Loadout().Souls)
	}
	f.Button(kit.Button{
		ID: "recast", Box: kit.R(446, 516, 388, 42), Icon: art.IconDice, Label: label, Action: actionRecast, Refusal: s.refusal(recast),
		Tip:     kit.Note(msg.Text("Recast"), msg.Text("See three other pacts. It is paid from the Souls at camp, not from the stake, and each recast of a run costs more.")),
		OnPress: func() { s.choose(recast) },
	})
}
