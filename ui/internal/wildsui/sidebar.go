package wildsui

import (
	"image/color"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawSidebar(f *kit.Frame) {
	hero := s.hero()
	drawHollowPanel(f, sidebarBox)
	box := sidebarBox.Inset(14, 14)
	f.Picture(box.Row(0, 72).Column(0, 72), heroPortrait(hero.Class))
	name := box.Row(0, 72).After(84)
	f.Text(name.Row(0, 30), hero.Class.Info().Name, kit.Heading.Sized(26))
	f.Text(name.Row(30, 22), msg.New("Level %d", hero.Level), kit.Strong.In(kit.Gold))
	auto := map[wilds.Auto]msg.Text{wilds.AutoAttack: "auto-attack", wilds.AutoDefend: "auto-defend"}[hero.Auto]
	drawEnds(f, name.Row(52, 20), narrate.Kills(hero.Kills), kit.Small, auto, kit.Small.In(kit.Ember))

	s.drawMeters(f, box.Row(82, 118))
	drawAbilities(f, box.Row(206, 62), hero)
	drawStats(f, box.Row(274, 46), hero.Stats())
	s.drawGearGrid(f, box.Row(326, 150))

	traits := slices.Concat(hero.Boons, hero.Banes)
	drawEnds(f, box.Row(482, 20),
		msg.New("Boons %d / %d", len(hero.Boons), wilds.MaxBoons), kit.Small,
		msg.New("Banes %d / %d", len(hero.Banes), wilds.MaxBanes), kit.Small)
	for i, t := range traits {
		row := box.Row(506+25*float32(i), 23)
		f.Chip(row, traitIcon(t), t.Name(), traitInk(t))
		f.Hint(kit.Nth("trait", t.ID), row, traitTip(t))
	}
	if len(traits) == 0 {
		f.Text(box.Row(540, 24), msg.Text("Nothing has marked you yet."), kit.Lore.In(kit.Smoke).Centered())
	}
}

// meter is a labelled bar, 34 high.
type meter struct {
	icon         art.IconName
	label, value msg.Words
	fraction     float32
	ink          color.NRGBA
}

func (m meter) draw(f *kit.Frame, box kit.Rect) {
	valueStyle := kit.Strong.Sized(14).Trailing()
	top := box.Row(0, 20).Columns(6, kit.Rest, kit.Fit(f.Measure(m.value, valueStyle)))
	f.Label(top[0], m.icon, m.ink, m.label, kit.Small.In(kit.Bone))
	f.Text(top[1], m.value, valueStyle)
	f.Bar(box.Row(22, 10), m.fraction, m.ink)
}

func healthMeter(label msg.Text, hp, most int) meter {
	return meter{art.IconHeart, label, msg.New("%d / %d", hp, most), kit.Ratio(hp, most), kit.Blood}
}

func (s *screen) drawMeters(f *kit.Frame, box kit.Rect) {
	hero, hp, mind := s.hero(), s.shownHP(), s.hero().Mind().Info()
	row := func(i int) kit.Rect { return box.Row(40*float32(i), 34) }

	healthMeter("Health", hp, hero.MaxHP).draw(f, row(0))
	if flash := 1 - s.playback.mended.Wait(f, 600*time.Millisecond); flash > 0 {
		f.Shape(row(0).Row(22, 10).Column(0, box.W*kit.Ratio(hp, hero.MaxHP)), 5, kit.Fade(kit.Venom, kit.Clamp(2*flash)), kit.Clear, 0)
	}
	f.Hint("health", row(0), kit.Note(msg.Text("Health"), msg.New("Here you regain %d every %s, out of a fight.", s.world().Regeneration(hero), wilds.PulseEvery)))

	meter{art.IconEye, msg.New("Sanity · %s", mind.Name), msg.New("%d%%", hero.SanityPercent()), kit.Ratio(hero.Sanity, hero.MaxSanity()), sanityInk}.draw(f, row(1))
	for tier := wilds.Normal; tier < wilds.Fractured; tier++ {
		f.Fill(row(1).Row(22, 10).Column(box.W*kit.Ratio(tier.Info().From, 100)-1, 2), kit.Night)
	}
	f.Hint("sanity", row(1), kit.Note(mind.Name, msg.New("%d of %d. %s", hero.Sanity, hero.MaxSanity(), mind.Text),
		msg.Text("It returns slowly on plains and in forest, with each kill, and by meditating.")))

	xp := meter{art.IconXP, msg.Text("XP"), msg.Number(hero.XP), 1, kit.Gold}
	if have, need := hero.Progress(); need > 0 {
		xp.value, xp.fraction = msg.New("%d / %d", have, need), kit.Ratio(have, need)
	}
	xp.draw(f, row(2))
}

func drawAbilities(f *kit.Frame, box kit.Rect, hero *wilds.Hero) {
	for i, a := range wilds.Abilities() {
		cell, score := box.Cell(i, 3, 2, 4), hero.Scores.Of(a)
		f.Well(cell, kit.Clear)
		nameStyle := kit.Small.Sized(13).In(either(a == hero.Class.Info().Major, kit.Gold, kit.Ash))
		drawEnds(f, cell.Inset(8, 0), a.Name(), nameStyle, msg.Number(score), kit.Strong.Sized(15))
		f.Hint(kit.Nth("ability", string(a)), cell, kit.Note(msg.New("%s %+d", a.Name(), wilds.Modifier(score)), a.Use()))
	}
}

func drawStats(f *kit.Frame, box kit.Rect, of wilds.Stats) {
	for i, stat := range []struct {
		icon        art.IconName
		ink         color.NRGBA
		name        msg.Text
		value, help msg.Words
	}{
		{art.IconD20, kit.Peach, "Attack", msg.New("%+d", of.Attack), msg.New("Added to your d20: proficiency, %s, gear and traits.", of.Scaling.Name())},
		{art.IconSword, kit.Peach, "Damage", narrate.Damage(of.Offence), msg.New("Your weapon's dice, with %s, gear and traits.", of.Scaling.Name())},
		{art.IconShield, kit.Steel, "AC", msg.Number(of.AC), msg.Text("Armour class: what a monster's roll must reach.")},
		{art.SlotIcon(wilds.Body), kit.Steel, "Defense", msg.Number(of.Defense), msg.Text("Taken off each blow that you receive.")},
	} {
		row := box.Cell(i/2, 1, 2, 0)
		cell := either(i%2 == 0, row.Column(0, 102), row.After(106))
		f.Label(cell, stat.icon, stat.ink, msg.New("%s %s", stat.name, stat.value), kit.Small.In(kit.Bone))
		f.Hint(kit.Nth("stat", stat.name), cell, kit.Note(stat.name, stat.help))
	}
}
