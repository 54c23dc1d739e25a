package terminal

import (
	tea "charm.land/bubbletea/v2"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/terminal/grid"
)

func (g *Game) pressWhenDead(key string, held bool) tea.Cmd {
	switch {
	case g.typing: // the rest of a line that death cut short must not clear the screen away
		g.typing = key != "enter" && key != "esc"
	case key == "enter" && !held:
		g.do(choose(wilds.DoRebirth))
	case key == "b":
		return g.openBoard(wilds.TopBoard)
	case key == "c":
		g.look(func(_ *wilds.World, h *wilds.Hero) {
			g.page = &page{title: msg.Text("Your story"), lines: styledAll(narrate.Story(h))}
		})
	}
	return nil
}

func (g *Game) drawDeath(screen grid.Rect, h *wilds.Hero) {
	const width, height, logHeight = 64, 15, 7
	s, room := &g.screen, screen.Middle(width, height+1)
	if len(g.log.entries) > 0 {
		room = screen.Middle(width, height+logHeight+1)
	}
	box := s.Frame(grid.Rect{X: room.X, Y: room.Y, W: room.W, H: height}, bad.On(night), nil).Inset(2, 0)
	s.WriteCentred(box.Row(1), bad.Strong().Say("✗  YOU HAVE DIED  ✗"))
	for i, row := range styled(narrate.Epitaph(h)).Wrap(box.W) {
		s.WriteCentred(box.Row(3+i), row)
	}
	sums := box.Below(6).Inset(9, 0)
	parts := h.ScoreParts()
	for i, part := range parts {
		s.Write(sums.Row(i), plain.Say("%-18s", part.Name).And(faint, "%6d × %d", part.Count, part.Each))
		s.WriteRight(sums.Row(i), plain.Say("%d", part.Points()))
	}
	s.Fill(sums.Row(len(parts)), "─", edge)
	s.Write(sums.Row(len(parts)+1), gold.Say("Final score"))
	s.WriteRight(sums.Row(len(parts)+1), gold.Say("%d", h.Score()))

	last := room.Below(height)
	if last.H--; last.H > 2 {
		g.log.draw(s, last)
	}
	keys := hints("Enter", "begin again", "c", "your story", "b", "board", "Ctrl+C", "leave")
	if g.typing {
		keys = hints("Esc", "stop typing")
	}
	s.WriteCentred(room.Row(room.H-1), keys)
}
