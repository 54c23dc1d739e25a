package terminal

import (
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/terminal/grid"
)

// The smallest screen that the game can be played on.
const (
	minWidth  = 64
	minHeight = 20
)

// paint draws while the world stands still, and only then writes, which may take any time.
func (g *Game) paint() error {
	screen, title := g.screen.Reset(g.width, g.height, night), msg.New("The Wilds")
	g.caret = grid.Rect{}
	g.look(func(w *wilds.World, h *wilds.Hero) {
		if g.draw(screen, w, h); h.Stage == wilds.Alive {
			title = windowTitle(w, h)
		}
	})
	return g.painter.Paint(&g.screen, title.In(grid.Language)+" · Emberdeep", g.caret)
}

// windowTitle lets a player who is in another window see that they are wanted.
func windowTitle(w *wilds.World, h *wilds.Hero) msg.Message {
	place := msg.New("%s %d, %d", narrate.PlaceName(w, h.At), h.At.X, h.At.Y)
	switch f := w.FightOf(h); {
	case f != nil && f.Whose() == h.Name:
		return msg.New("Your turn · %s", place)
	case len(h.Prompts) > 0:
		return msg.New("A question · %s", place)
	}
	return place
}

func (g *Game) draw(screen grid.Rect, w *wilds.World, h *wilds.Hero) {
	if screen.W < minWidth || screen.H < minHeight {
		g.screen.Paragraph(screen, plain.Say("The Wilds need %d×%d, and this window is %d×%d. Enlarge it, or leave with Ctrl+C.", minWidth, minHeight, screen.W, screen.H))
		return
	}
	switch h.Stage {
	case wilds.ChoosingClass, wilds.SpendingPoints:
		g.creation.draw(&g.screen, screen, h)
	case wilds.Alive:
		g.drawPlay(screen, w, h)
	case wilds.Dead:
		g.drawDeath(screen, h)
	}
	if g.page != nil {
		g.page.draw(&g.screen, screen)
	}
}

// layout is where each pane goes, borders included.
type layout struct{ land, minimap, log, sidebar, foot grid.Rect }

func layOut(screen grid.Rect) (l layout) {
	sidebar := min(max(26, screen.W/4), 36)
	left, body := screen.W-sidebar, screen.H-1
	upper := body - max(7, 4+body/4)
	minimap := 0
	if left >= 50 {
		minimap = min(left/3, 34)
	}
	return layout{
		land:    grid.Rect{W: left - minimap, H: upper},
		minimap: grid.Rect{X: left - minimap, W: minimap, H: upper},
		log:     grid.Rect{Y: upper, W: left, H: body - upper},
		sidebar: grid.Rect{X: left, W: sidebar, H: body},
		foot:    screen.Row(body),
	}
}

func (g *Game) drawPlay(screen grid.Rect, w *wilds.World, h *wilds.Hero) {
	s, l := &g.screen, layOut(screen)
	drawLand(s, l.land, w, h)
	if l.minimap.W > 0 {
		drawMinimap(s, l.minimap, w, h)
	}
	if f := w.FightOf(h); f != nil {
		drawFight(s, l.land, w, h, f)
	}
	g.log.draw(s, l.log)
	drawSidebar(s, l.sidebar, w, h, g.flashing)
	if g.typing {
		g.drawCommandLine(l, w, h)
		return
	}
	s.Write(l.foot, grid.Style{Ink: night, Paper: good.Ink, Bold: true}.Say(" MOVE "))
	s.Write(l.foot.After(7), keysNow(w, h))
}

func (g *Game) drawCommandLine(l layout, w *wilds.World, h *wilds.Hero) {
	s, field := &g.screen, l.foot.After(10)
	s.Write(l.foot, grid.Style{Ink: night, Paper: ember.Ink, Bold: true}.Say(" COMMAND "))
	g.caret = g.line.draw(s, field)
	if g.line.String() == "" {
		s.Write(field.After(1), faint.Say("Speak to this tile, or type a /command.  ").And(ember.Strong(), "Esc").And(faint, " move"))
	}
	var offer grid.Text
	switch ways, chosen := g.line.completer.Ways(w, h, g.line.String()); len(ways) {
	case 0:
		return
	case 1:
		offer = gold.Say("%s", ways[0].Usage).And(faint, " %s", ways[0].Help)
	default:
		offer = ember.Strong().Say("Tab")
		if chosen >= 0 {
			offer = offer.And(gold, " %s", ways[chosen].Usage)
		}
		for _, way := range ways[chosen+1:] {
			offer = offer.And(plain, " %s", way.Usage)
		}
	}
	s.Write(grid.Rect{X: 1, Y: field.Y - 1, W: l.foot.W - 2, H: 1}, offer.Padded())
}

// keysNow lists the keys of most use at this moment.
func keysNow(w *wilds.World, h *wilds.Hero) grid.Text {
	keys := append([]msg.Text{"WASD", "walk"}, keyed("look", "leaderboard")...)
	switch prompt, asked := h.Prompt(); {
	case w.FightOf(h) != nil:
		keys = append(keyed("attack", "defend", "flee"), "1-7", "use", "t", "auto")
	case asked:
		return hints(promptKeys[prompt.Kind]...)
	case w.RollFor(h) != nil:
		keys = keyed(rollCommands...)
	case w.LootFor(h) != nil:
		keys = append(keyed(lootCommands...), "WASD", "walk")
	case w.Check(h.Name, choose(wilds.DoMeditate)) == nil:
		keys = append(keyed("meditate"), "WASD", "walk")
	}
	return hints(append(keys, "i", "talk", "?", "help")...)
}
