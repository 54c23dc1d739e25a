package terminal

import (
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/syncserver/internal/terminal/grid"
)

// drawIntent shows what the monster will do next, and returns the block below.
func drawIntent(g *grid.Grid, box grid.Rect, h *wilds.Hero, f *wilds.Fight) grid.Rect {
	style := gold
	if move := f.Intent.Info(); move.Blows*move.Power > 200 {
		style = bad.Strong()
	}
	g.Write(box.Row(0), faint.Say("Next ").And(style, "%s", briefForecast(h, f)))
	if f.Helpers > 0 {
		g.WriteRight(box.Row(0), bad.Say("+%d%%", f.Helpers*wilds.HelperPower))
	}
	g.Paragraph(box.Below(1), faint.Say("%s", f.Intent.Info().Text))
	return box.Below(3)
}

// briefForecast is [narrate.Forecast] in few enough letters for 80 columns.
func briefForecast(h *wilds.Hero, f *wilds.Fight) msg.Words {
	switch move := f.Intent.Info(); {
	case move.Blows > 0 && f.Mark == "":
		return msg.New("%s ~%d HP", move.Name, f.Harm(h, f.Intent, false))
	case f.Mark == h.Name:
		return msg.New("%s at you ~%d", move.Name, f.Harm(h, f.Intent, false))
	}
	return narrate.Forecast(h, f)
}

// drawNumbered draws the key and the name of a choice, faintly if it would be refused.
func drawNumbered(g *grid.Grid, row grid.Rect, c wilds.Choice, name msg.Text, ready bool) {
	key, words := ember.Strong(), plain
	if !ready {
		key, words = faint, faint
	}
	g.Write(row, key.Say("%d ", command.Digit(c)).And(words, "%s", name))
}

// drawMoves lists the skills and the belt in a fight, with what each does if there is room.
func drawMoves(g *grid.Grid, box grid.Rect, w *wilds.World, h *wilds.Hero, f *wilds.Fight) {
	skills := w.Skills(h)
	spare := box.H - 2 - len(skills) - len(h.Belt)
	explain := func(does msg.Words) {
		box = box.Below(1)
		if text := faint.Say("%s", does); len(text.Wrap(box.W-2)) <= spare {
			rows := box.H - g.Paragraph(box.After(2), text).H
			box, spare = box.Below(rows), spare-rows
		}
	}
	box = drawRule(g, box, faint.Say("Skills"))
	for i, skill := range skills {
		wait := f.UntilSkill(h, i)
		drawNumbered(g, box.Row(0), wilds.UseSkill(i), skill.Name, wait == 0)
		if _, sanity := h.CostOf(skill); wait > 0 {
			g.WriteRight(box.Row(0), faint.Say("in %d", wait))
		} else if sanity > 0 {
			g.WriteRight(box.Row(0), uncanny.Say("-%d", sanity))
		}
		explain(skill.Feat)
	}
	box = drawRule(g, box, faint.Say("Belt"))
	for i, supply := range h.Belt {
		drawNumbered(g, box.Row(0), wilds.UseSupply(i), supply.Info().Name, true)
		explain(supply.Info().Feat)
	}
}

func drawOffer(g *grid.Grid, box grid.Rect, w *wilds.World, h *wilds.Hero, offer wilds.Offer) {
	box = drawRule(g, box, gold.Say("%s", offer.Title))
	for i, option := range offer.Options {
		drawNumbered(g, box.Row(0), wilds.Pick(i), option.Name, w.Check(h.Name, wilds.Pick(i)) == nil)
		box = box.Below(1)
		box = box.Below(box.H - g.Paragraph(box.After(2), faint.Say("%s", option.Terms)).H)
	}
}

// questNote is for the map's frame: the next boss, or that the ground is hunted.
func questNote(w *wilds.World, h *wilds.Hero) grid.Text {
	if yield := h.YieldAt(h.At); yield < 100 {
		return bad.Say("hunted %d%%", yield).Padded()
	}
	if rumour, heard := w.Rumour(h); heard && rumour.Tiles > 0 {
		return foe.Say("Ω ").And(faint, "%s", compass(rumour.Heading, rumour.Tiles)).Padded()
	}
	return nil
}
