package terminal

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/terminal/grid"
)

// page is an answer too long for the log, or a board, shown over the game.
type page struct {
	title msg.Words
	lines []grid.Text
	board wilds.Board // empty unless it shows one
	top   int         // the first row in view
	rows  int         // how many are in view
}

// boardRefresh is how often an open board is read again.
const boardRefresh = time.Second

type boardFetched struct {
	page  *page
	lives []wilds.LifeSummary
	err   error
}

// show puts an answer in the log if all of it will be in view there, and otherwise on a page.
func (g *Game) show(title msg.Words, answer []grid.Text) {
	if len(wrapAll(answer, g.log.box.W)) > g.log.box.H {
		g.page = &page{title: title, lines: answer}
		return
	}
	g.log.back = 0
	g.log.add(answer...)
}

func wrapAll(lines []grid.Text, width int) (rows []grid.Text) {
	for _, line := range lines {
		rows = append(rows, line.Wrap(width)...)
	}
	return rows
}

func (g *Game) openBoard(board wilds.Board) tea.Cmd {
	p := &page{title: msg.Text("Leaderboard"), board: board}
	g.page = p
	return func() tea.Msg { return g.fetchBoard(p) }
}

func (g *Game) fetchBoard(p *page) tea.Msg {
	lives, err := g.boards(g.ctx, p.board)
	return boardFetched{p, lives, err}
}

func (g *Game) showBoard(fetched boardFetched) tea.Cmd {
	p := fetched.page
	if p != g.page {
		return nil
	}
	g.look(func(w *wilds.World, _ *wilds.Hero) { p.lines = styledAll(narrate.Board(w, p.board, fetched.lives)) })
	if fetched.err != nil {
		p.lines = []grid.Text{bad.Say("The board cannot be read just now.")}
	}
	return tea.Tick(boardRefresh, func(time.Time) tea.Msg { return g.fetchBoard(p) })
}

func (g *Game) pressOnPage(pressed tea.KeyPressMsg, key string) tea.Cmd {
	p := g.page
	switch d := directions[key]; {
	case key == "/", key == "i" && !g.typing, g.typing && pressed.Text != "":
		g.page = nil
		return g.press(pressed)
	case d == land.North:
		p.top--
	case d == land.South:
		p.top++
	case key == "pgup":
		p.top -= p.rows
	case key == "pgdown", key == "space":
		p.top += p.rows
	case p.board != "" && (d == land.East || key == "tab"):
		return g.openBoard(boardBeside(p.board, +1))
	case p.board != "" && d == land.West:
		return g.openBoard(boardBeside(p.board, -1))
	case key == "esc", key == "enter", key == "q":
		g.page = nil
	}
	return nil
}

func boardBeside(board wilds.Board, step int) wilds.Board {
	all := wilds.Boards()
	return all[(slices.Index(all, board)+step+len(all))%len(all)]
}

func (p *page) draw(g *grid.Grid, screen grid.Rect) {
	const width, margin = 76, 2
	rows := wrapAll(p.lines, min(width, screen.W)-2-2*margin)
	height := len(rows)
	if p.board != "" {
		height = max(height, wilds.BoardSize+2)
	}
	g.Dim(grid.Style{Ink: well, Paper: night})
	frame := screen.Inset(0, 1).Middle(width, height+4)
	box := g.Frame(frame, ember.On(night), gold.Say("%s", p.title)).Inset(margin, 1)
	p.rows, p.top = box.H, max(0, min(p.top, len(rows)-box.H))
	for i, row := range rows[p.top:] {
		g.Write(box.Row(i), row)
	}

	keys := []msg.Text{"Esc", "close"}
	if len(rows) > box.H {
		keys = append([]msg.Text{"↑↓", "scroll"}, keys...)
	}
	if p.board != "" {
		keys = append([]msg.Text{"←→", "board"}, keys...)
		g.WriteRight(frame.Row(0).Inset(2, 0), p.tabs())
	}
	g.WriteRight(frame.Row(frame.H-1).Inset(2, 0), hints(keys...).Padded())
}

func (p *page) tabs() (tabs grid.Text) {
	for _, board := range wilds.Boards() {
		if board == p.board {
			tabs = tabs.And(gold.On(well), "[%s]", board)
		} else {
			tabs = tabs.And(faint, " %s ", board)
		}
	}
	return tabs
}
