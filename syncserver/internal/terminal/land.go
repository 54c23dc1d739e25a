package terminal

import (
	"slices"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/terminal/grid"
	"emberdeep/syncserver/internal/world"
)

// drawLand gives each tile two columns, so that it is about square.
func drawLand(g *grid.Grid, frame grid.Rect, w *wilds.World, h *wilds.Hero) {
	box := g.Frame(frame, edge, gold.Say("%s", narrate.PlaceName(w, h.At)).And(plain, " %d, %d", h.At.X, h.At.Y))
	threat := w.ThreatAt(h, h.At)
	danger := threats[threat].Say("level %d, %s", w.LevelAt(h.At), threat)
	if w.Safe(h.At) {
		danger = good.Say("safe")
	}
	g.WriteRight(frame.Row(frame.H-1).Inset(1, 0), danger.Padded())
	g.Write(frame.Row(frame.H-1).Inset(1, 0).Left(frame.W-danger.Width()-4), questNote(w, h))

	columns := box.W / 2
	corner := land.Pos{X: h.At.X - columns/2, Y: h.At.Y - box.H/2}
	view := land.Area{Min: corner, Max: land.Pos{X: corner.X + columns - 1, Y: corner.Y + box.H - 1}}
	put := func(p land.Pos, glyph rune, style grid.Style) {
		g.Put(box.X+box.W%2+2*(p.X-corner.X), box.Y+p.Y-corner.Y, string(glyph), style)
	}
	for p := range view.Tiles {
		glyph, style := tile(w, h, p)
		put(p, glyph, style)
	}
	for _, other := range w.HeroesIn(view) {
		put(other.At, '@', strangerStyle(w, other))
	}
	put(h.At, '@', grid.Style{Ink: night, Paper: gold.Ink, Bold: true})
}

func strangerStyle(w *wilds.World, other *wilds.Hero) grid.Style {
	if w.FightOf(other) != nil {
		return bad.Strong()
	}
	return person
}

// tile returns the foremost thing on a tile, heroes aside.
func tile(w *wilds.World, h *wilds.Hero, p land.Pos) (rune, grid.Style) {
	if m, there := w.MonsterAt(p); there {
		return m.Info().Glyph, threats[h.ThreatOf(m)].Strong().On(lair)
	}
	if w.LootAt(p) {
		return '%', gold
	}
	if landmark := w.Land().Landmark(p); landmark != "" {
		style, listed := landmarks[landmark]
		if w.OpenPlace(h, p) {
			style = gold
		} else if !listed {
			style = faint
		}
		return landmark.Info().Glyph, style.Strong()
	}
	if len(w.CorpsesAt(p)) > 0 {
		return '%', faint
	}
	biome := w.Land().Biome(p)
	return biome.Glyph(), grid.Style{Ink: biomeLooks[biome].inks[w.Land().Grain(p)>>32&1]}
}

// legend says what the map's glyphs are.
func legend() []grid.Text {
	var places, soils grid.Text
	for _, l := range land.Landmarks() {
		places = places.And(landmarks[l].Strong(), "%c", l.Info().Glyph).And(faint, " %s  ", l.Info().Name)
	}
	for _, b := range []land.Biome{land.Plains, land.Forest, land.Desert, land.Mountain} {
		soils = soils.And(grid.Style{Ink: biomeLooks[b].inks[0]}, "%c", b.Glyph()).And(faint, " %s  ", b)
	}
	beings := person.Say("@").And(faint, " a player  ").And(threats[wilds.Even].Strong().On(lair), "m").And(faint, " any letter: a monster  ").And(gold, "%").And(faint, " loot")
	quest := gold.Say("%c", land.PlaceGlyph).And(faint, " a place with a choice  ").And(threats[wilds.Even].Strong().On(lair), "1").And(faint, " any digit: a boss")
	return []grid.Text{beings, quest, places, soils, nil}
}

// minimapScale is the tiles to each side of a minimap's dot. A cell shows two dots, one above the other.
const minimapScale = 3

// drawMinimap shows the country around, and under it the nearest players.
func drawMinimap(g *grid.Grid, frame grid.Rect, w *wilds.World, h *wilds.Hero) {
	box := g.Frame(frame, edge, faint.Say("Around"))
	chart := box
	chart.H = min(box.H*2/3, box.W/2)

	// The chart is tied to the world's own grid, so that it does not shimmer with each step.
	cellOf := func(p land.Pos) (x, y int) { return floorDiv(p.X, minimapScale), floorDiv(p.Y, 2*minimapScale) }
	left, top := cellOf(h.At)
	left, top = left-chart.W/2, top-chart.H/2
	dot := func(x, y int) grid.Colour {
		return biomeLooks[w.Land().Biome(land.Pos{X: x * minimapScale, Y: y * minimapScale})].small
	}
	for y := range chart.H {
		for x := range chart.W {
			g.Put(chart.X+x, chart.Y+y, "▀", grid.Style{Ink: dot(left+x, 2*(top+y)), Paper: dot(left+x, 2*(top+y)+1)})
		}
	}
	mark := func(p land.Pos, glyph string, style grid.Style) {
		if x, y := cellOf(p); x >= left && x < left+chart.W && y >= top && y < top+chart.H {
			g.Put(chart.X+x-left, chart.Y+y-top, glyph, style.On(night))
		}
	}
	mark(land.Pos{}, "*", ember.Strong())
	near := slices.DeleteFunc(w.HeroesIn(h.At.Around(world.Sight, world.Sight)), func(other *wilds.Hero) bool { return other == h })
	for _, other := range near {
		mark(other.At, "@", strangerStyle(w, other))
	}
	mark(h.At, "@", gold)
	drawNearest(g, box.Below(chart.H), w, h, near)
}

func drawNearest(g *grid.Grid, box grid.Rect, w *wilds.World, h *wilds.Hero, near []*wilds.Hero) {
	g.Write(box.Row(0), ember.Say("* ").And(faint, "Origin"))
	g.WriteRight(box.Row(0), faint.Say("%s", heading(h.At, land.Pos{})))
	if len(near) == 0 {
		g.Write(box.Row(1), faint.Say("  Nobody near"))
	}
	for i := range min(len(near), box.H-1) {
		other := slices.MinFunc(near, func(a, b *wilds.Hero) int { return h.At.To(a.At) - h.At.To(b.At) })
		near = slices.DeleteFunc(near, func(listed *wilds.Hero) bool { return listed == other })
		row, way := box.Row(1+i), faint.Say("%s", heading(h.At, other.At))
		g.Write(row.Left(row.W-way.Width()-1), strangerStyle(w, other).Say("@ %s", other.Name))
		g.WriteRight(row, way)
	}
}

// heading is the distance and the rough direction to a tile, as in "12 NE".
func heading(from, to land.Pos) msg.Message {
	if from == to {
		return msg.New("here")
	}
	return compass(from.Toward(to), from.To(to))
}

func compass(h land.Heading, tiles int) msg.Message {
	points := [3][3]msg.Text{{"%d NW", "%d N", "%d NE"}, {"%d W", "%d", "%d E"}, {"%d SW", "%d S", "%d SE"}}
	return msg.New(points[h.Y+1][h.X+1], tiles)
}

func floorDiv(a, b int) int { return (a - (a%b+b)%b) / b }
