package terminal

import (
	"cmp"
	"strconv"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/terminal/grid"
)

var promptKeys = map[wilds.PromptKind][]msg.Text{
	wilds.ConfirmEquip:   {"Enter", "equip", "Esc", "leave"},
	wilds.ConfirmReforge: {"Enter", "pay", "Esc", "cancel"},
	wilds.KeepReforged:   {"Enter", "new", "Esc", "old"},
	wilds.ReplaceBoon:    {"1-3", "swap", "Esc", "decline"},
	wilds.ReplaceBane:    {"1-2", "replace"},
}

// answerPrompt reports whether a key was for the open prompt. While a line is half typed, none is.
func (g *Game) answerPrompt(key string, held bool) bool {
	if g.seen.prompt == "" || g.typing && g.line.String() != "" {
		return false
	}
	switch n, _ := strconv.Atoi(key); {
	case key == "enter" && len(g.seen.held) == 0:
		if !held || g.seen.prompt != wilds.KeepReforged { // the Enter that paid must not also accept
			g.do(choose(wilds.DoAccept))
		}
	case key == "esc":
		g.do(choose(wilds.DoDecline))
	case n >= 1 && n <= len(g.seen.held):
		g.do(wilds.Choice{Do: wilds.DoReplace, Trait: g.seen.held[n-1]})
	default:
		return false
	}
	return true
}

func drawPrompt(g *grid.Grid, box grid.Rect, h *wilds.Hero, p wilds.Prompt) {
	g.WriteCentred(box.Row(box.H-1), hints(promptKeys[p.Kind]...))
	box.H--
	switch p.Kind {
	case wilds.ConfirmEquip:
		box = drawComparison(g, drawItem(g, drawRule(g, box, gold.Say("Equip?")), p.Item), h, p.Item)
		if p.Worn.Template != "" {
			g.Paragraph(box.Below(1), styled(narrate.Say(narrate.Faint, "Scraps your %s for %d.", narrate.ItemName(p.Worn), p.Worn.Score())))
		}
	case wilds.ConfirmReforge:
		cost := narrate.Phrase{Tone: narrate.Heading, Words: msg.Number(p.Cost)}
		box = drawItem(g, drawRule(g, box, gold.Say("Reforge?")), p.Worn)
		box = g.Paragraph(box, plain.Say("%s", narrate.Bonuses(p.Worn.Bonuses))).Below(1)
		g.Paragraph(box, styled(narrate.Say(narrate.Plain, "New bonuses cost %s of your %d scrap, whether or not you keep them.", cost, h.Scrap)))
	case wilds.KeepReforged:
		drawComparison(g, drawItem(g, drawRule(g, box, gold.Say("Reforged")), p.Item), h, p.Item)
	case wilds.ReplaceBoon, wilds.ReplaceBane:
		title := gold.Say("A new boon")
		if p.Trait.Bane() {
			title = gold.Say("A new bane")
		}
		box = drawRule(g, box, title)
		box = g.Paragraph(box, traitText(p.Trait)).Below(1)
		box = g.Paragraph(box, faint.Say("In place of which?"))
		for i, t := range h.Replaceable(p) {
			g.Write(box.Row(0), ember.Strong().Say("%d", i+1))
			box = box.Below(box.H - g.Paragraph(box.After(2), traitText(t)).H)
		}
	}
}

func traitText(t wilds.Trait) grid.Text {
	return traitStyle(t).Strong().Say("%s", t.Name()).And(plain, " %s", t.Effects())
}

func drawItem(g *grid.Grid, box grid.Rect, item wilds.Item) grid.Rect {
	box = g.Paragraph(box, itemName(item))
	box = g.Paragraph(box, faint.Say("%s %s", item.Rarity(), item.Info().Slot))
	if item.Property != "" {
		return g.Paragraph(box, ember.Say("%s", item.Property))
	}
	return box.Below(1)
}

func drawComparison(g *grid.Grid, box grid.Rect, h *wilds.Hero, item wilds.Item) grid.Rect {
	marks := map[narrate.Tone]string{narrate.Good: "▲", narrate.Bad: "▼", narrate.Plain: " "}
	changes := narrate.Compare(h, item)
	for i, c := range changes {
		numbers := plain.Say("%s", c.Old).And(faint, " → ").And(tones[c.Tone], "%s%s", c.New, marks[c.Tone])
		g.Write(box.Row(i).Left(box.W-numbers.Width()-1), faint.Say("%s", c.Name))
		g.WriteRight(box.Row(i), numbers)
	}
	return box.Below(len(changes))
}

func drawLootRoll(g *grid.Grid, box grid.Rect, w *wilds.World, h *wilds.Hero, c *wilds.Corpse) {
	g.WriteCentred(box.Row(box.H-1), spacedHints(" ", keyed(rollCommands...)))
	box.H--
	box = drawRule(g, box, gold.Say("Roll for it").And(faint, " · %s", c.Roll.Until-w.Now()))
	box = drawComparison(g, drawItem(g, box, c.Loot), h, c.Loot).Below(1)
	for i, bid := range c.Roll.Bids {
		g.Write(box.Row(i).Left(box.W-6), person.Say("%s", bid.Hero))
		g.WriteRight(box.Row(i), faint.Say("%s", cmp.Or(narrate.Call(bid.Call), "…")))
	}
}

// drawLoot offers the item underfoot, with what it would change.
func drawLoot(g *grid.Grid, box grid.Rect, h *wilds.Hero, c *wilds.Corpse) {
	g.WriteCentred(box.Row(box.H-1), hints(keyed(lootCommands...)...).And(faint, " +%d", c.Loot.Score()))
	box.H--
	box = drawRule(g, box, gold.Say("Underfoot"))
	drawComparison(g, drawItem(g, box, c.Loot), h, c.Loot)
}
