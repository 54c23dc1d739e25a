package terminal

import (
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/terminal/grid"
)

// creation is a hero in the making: the dialogs' selections, until they are chosen.
type creation struct {
	class      int // an index of [wilds.Classes]
	ability    int // an index of [wilds.Abilities]
	points     wilds.Scores
	rethinking bool // back at the classes, though one has been chosen
}

func (c *creation) atClasses(stage wilds.Stage) bool {
	return stage == wilds.ChoosingClass || c.rethinking
}

func (c *creation) left() int { return wilds.BonusPoints - c.points.Sum() }

// moved returns a selection among n after a key, going round at the ends.
func moved(selected, n int, key string) int {
	switch directions[key] {
	case land.North:
		return (selected + n - 1) % n
	case land.South:
		return (selected + 1) % n
	}
	return selected
}

func (g *Game) pressInCreation(key string) {
	c := &g.creation
	if c.atClasses(g.seen.stage) {
		if c.class = moved(c.class, len(wilds.Classes()), key); key == "enter" {
			c.rethinking = false
			g.do(wilds.Choice{Do: wilds.DoClass, Class: wilds.Classes()[c.class].ID})
		}
		return
	}
	c.ability = moved(c.ability, len(wilds.Abilities()), key)
	switch a := wilds.Abilities()[c.ability]; {
	case directions[key] == land.East:
		c.points = c.points.Adjusted(a, +1)
	case directions[key] == land.West:
		c.points = c.points.Adjusted(a, -1)
	case key == "tab":
		g.look(func(_ *wilds.World, h *wilds.Hero) { c.points = h.Class.Info().Suggested })
	case key == "esc":
		c.rethinking = true
	case key == "enter" && c.left() == 0:
		g.do(wilds.Choice{Do: wilds.DoPoints, Points: c.points})
	}
}

var banner = []string{
	"▀█▀ █ █ █▀▀   █   █ █ █   █▀▄ █▀▀",
	" █  █▀█ █▀▀   █ █ █ █ █   █ █ ▀▀█",
	" ▀  ▀ ▀ ▀▀▀   ▀▀▀▀▀ ▀ ▀▀▀ ▀▀  ▀▀▀",
}

var bannerInks = []grid.Colour{220, 208, 166}

func (c *creation) draw(g *grid.Grid, screen grid.Rect, h *wilds.Hero) {
	room := screen.Middle(80, 20)
	for i, row := range banner {
		g.WriteCentred(room.Row(i), grid.Style{Ink: bannerInks[i]}.Say("%s", row))
	}
	g.WriteCentred(room.Row(3), faint.Say("One world, shared. One life each, for as long as it lasts."))
	frame, foot := room.Below(5), room.Row(room.H-1)
	if frame.H--; c.atClasses(h.Stage) {
		c.drawClasses(g, g.Frame(frame, edge, gold.Say("Choose a class, %s", h.Name)).Inset(1, 1))
		g.WriteCentred(foot, hints("W S", "select", "Enter", "choose", "Ctrl+C", "leave"))
		return
	}
	c.drawPoints(g, g.Frame(frame, edge, gold.Say("%s", msg.Count(wilds.BonusPoints, "Spend %d point, %s", "Spend %d points, %s", h.Class.Info().Name))).Inset(1, 1), h)
	g.WriteCentred(foot, hints("W S", "select", "D", "add", "A", "remove", "Tab", "suggest", "Enter", "begin", "Esc", "class"))
}

// drawOption marks a row if it is selected, and returns the rest of it.
func drawOption(g *grid.Grid, row grid.Rect, selected bool) grid.Rect {
	if selected {
		g.Fill(row, " ", plain.On(well))
		g.Write(row, ember.Strong().Say(" ▸"))
	}
	return row.After(3)
}

func (c *creation) drawClasses(g *grid.Grid, box grid.Rect) {
	for i, class := range wilds.Classes() {
		g.Write(drawOption(g, box.Row(i), i == c.class), bright.Strong().Say("%-9s", class.Name).And(faint, "%s", class.Lore))
	}
	class, rest := wilds.Classes()[c.class], box.Below(len(wilds.Classes())+1).After(3)
	g.Write(rest.Row(0), faint.Say("Every five levels a %s gains", class.Name))
	g.Write(rest.Row(1), gold.Say("+2 %s   ", class.Major.Name()).And(plain, "%s", class.Major.Use()))
	g.Write(rest.Row(2), gold.Say("+1 %s   ", class.Minor.Name()).And(plain, "%s", class.Minor.Use()))
}

func (c *creation) drawPoints(g *grid.Grid, box grid.Rect, h *wilds.Hero) {
	for i, a := range wilds.Abilities() {
		added, style := c.points.Of(a), plain
		if added > 0 {
			style = good.Strong()
		}
		score := h.Scores.Of(a) + added
		text := bright.Strong().Say("%s ", a.Name()).And(style, "%d (%+d) ", score, wilds.Modifier(score))
		g.Write(drawOption(g, box.Row(i), i == c.ability), text.And(gold, "%-5s", strings.Repeat("◆", added)).And(faint, "%s", a.Use()))
	}
	status := good.Say("All spent. Press Enter to wake by the fire.")
	if c.left() > 0 {
		status = gold.Say("%s", strings.Repeat("◆ ", c.left())).And(plain, "%d left to spend", c.left())
	}
	g.WriteCentred(box.Row(box.H-2), status)
	g.WriteCentred(box.Row(box.H-1), faint.Say("Every second point adds 1 to a modifier. They are for life."))
}
