package terminal

import (
	"slices"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/terminal/grid"
)

// drawSidebar shows the hero's vitals, and under them a question or loot if there is any, or else the sheet.
func drawSidebar(g *grid.Grid, frame grid.Rect, w *wilds.World, h *wilds.Hero, flashing bool) {
	box := g.Frame(frame, edge, person.Say("%s", h.Name)).Inset(1, 0)
	g.Write(box.Row(0), gold.Say("Level %d ", h.Level).And(plain, "%s", h.Class.Info().Name))
	if h.Auto != "" {
		g.WriteRight(box.Row(0), ember.Say("auto"))
	} else if h.Follows != "" {
		g.WriteRight(box.Row(0), person.Say("»%.5s", h.Follows))
	}
	health := healthStyle(h)
	if flashing {
		g.Fill(box.Row(1), " ", plain.On(mending))
		health = grid.Style{Ink: 46, Bold: true}
	}
	drawGauge(g, box.Row(1), "HP", int64(h.HP), int64(h.MaxHP), health)
	drawLabelledBar(g, box.Row(2), "SAN", percent(h.SanityPercent()), int64(h.Sanity), int64(h.MaxSanity()), uncanny)
	if have, need := h.Progress(); need > 0 {
		drawLabelledBar(g, box.Row(3), "XP", percent(int(100*have/need)), have, need, gold)
	} else {
		drawLabelledBar(g, box.Row(3), "XP", msg.Text("max"), 1, 1, gold)
	}

	rest := box.Below(4)
	if prompt, asked := h.Prompt(); asked {
		drawPrompt(g, rest, h, prompt)
	} else if f := w.FightOf(h); f != nil {
		drawMoves(g, rest, w, h, f)
	} else if corpse := w.RollFor(h); corpse != nil {
		drawLootRoll(g, rest, w, h, corpse)
	} else if corpse := w.LootFor(h); corpse != nil {
		drawLoot(g, rest, h, corpse)
	} else if offer, open := w.OfferTo(h); open {
		drawOffer(g, rest, w, h, offer)
	} else {
		drawSheet(g, rest, h)
	}
}

func healthStyle(h *wilds.Hero) grid.Style {
	switch {
	case h.Grave(h.HP):
		return bad.Strong()
	case 2*h.HP <= h.MaxHP:
		return ember
	}
	return good
}

func drawGauge(g *grid.Grid, row grid.Rect, label msg.Text, have, of int64, style grid.Style) {
	drawLabelledBar(g, row, label, msg.New("%d/%d", have, of), have, of, style)
}

func drawLabelledBar(g *grid.Grid, row grid.Rect, label msg.Text, text msg.Words, have, of int64, style grid.Style) {
	amount := style.Say("%s", text)
	g.Write(row, faint.Say(label))
	drawBar(g, row.Left(row.W-max(5, amount.Width())-1).After(4), have, of, style)
	g.WriteRight(row, amount)
}

func figure(label, format msg.Text, value any) grid.Text {
	return faint.Say("%s ", label).And(plain, format, value)
}

// figures is a faint sentence in which the values stand out.
func figures(format msg.Text, values ...msg.Words) grid.Text {
	args := make([]any, len(values))
	for i, value := range values {
		args[i] = narrate.Phrase{Tone: narrate.Plain, Words: value}
	}
	return styled(narrate.Say(narrate.Faint, format, args...))
}

func percent(n int) msg.Message { return msg.New("%d%%", n) }

// drawPair puts one figure at each end of a row.
func drawPair(g *grid.Grid, row grid.Rect, left, right grid.Text) {
	g.Write(row, left)
	g.WriteRight(row, right)
}

// drawRule draws a heading, and returns the block below it.
func drawRule(g *grid.Grid, box grid.Rect, title grid.Text) grid.Rect {
	g.Fill(box.Row(0), "─", edge)
	g.Write(box.Row(0), title.And(plain, " "))
	return box.Below(1)
}

func drawSheet(g *grid.Grid, box grid.Rect, h *wilds.Hero) {
	mind, s := faint, h.Stats()
	if h.Mind() != wilds.Normal {
		mind = uncanny.Strong()
	}
	drawPair(g, box.Row(0), mind.Say("%s", h.Mind()), figure("Score", "%d", h.Score()))
	drawPair(g, box.Row(1), figure("AC", "%d", s.AC), figure("Attack", "%+d", s.Attack))
	drawPair(g, box.Row(2), figure("Def", "%d", s.Defense), figure("Damage", "%s", narrate.Damage(s.Offence)))
	for i, a := range wilds.Abilities() {
		g.Write(box.Row(3+i/3).After(i%3*(box.W-6)/2), figure(a.Name(), "%d", h.Scores.Of(a)))
	}

	box = drawRule(g, box.Below(5), faint.Say("Gear"))
	for i, slot := range wilds.Slots() {
		name := edge.Say("·")
		if item, worn := h.Gear.In(slot); worn {
			name = itemName(item)
		}
		g.Write(box.Row(i), append(faint.Say("%-8s", slot), name...))
	}
	box = box.Below(len(wilds.Slots()))
	drawPair(g, box.Row(0), figure("GS", "%d", h.Gear.Score()), figure("Scrap", "%d", h.Scrap))

	for i, supply := range h.Belt {
		box = box.Below(1)
		drawNumbered(g, box.Row(0), wilds.UseSupply(i), supply.Info().Name, true)
	}

	var traits grid.Text
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		traits = traits.And(traitStyle(t), "%s", t.Name()).And(faint, ", ")
	}
	if len(traits) > 0 {
		g.Paragraph(drawRule(g, box.Below(1), faint.Say("Boons and banes")), traits[:len(traits)-1])
	}
}

func traitStyle(t wilds.Trait) grid.Style {
	if t.Bane() {
		return bad
	}
	return good
}
