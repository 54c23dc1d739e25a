// Package terminal is the shared Wilds as a Bubble Tea program. It turns keys
// into choices and draws the world; it decides nothing.
//
// Bubble Tea reads the keys and runs the loop, but has no renderer here. Its
// own parses each frame back out of a string, which is too slow for a crowd.
package terminal

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"

	"emberdeep/assets/narrate"
	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/terminal/grid"
	"emberdeep/syncserver/internal/world"
)

// Boards returns one of the world's boards, for the player.
type Boards func(context.Context, wilds.Board) ([]wilds.LifeSummary, error)

// Game is one player's screen. It quits when the player does, or is put out of the world.
type Game struct {
	ctx    context.Context
	player *world.Player
	boards Boards

	width, height int
	screen        grid.Grid
	caret         grid.Rect
	painter       *grid.Painter

	seen     keyContext
	typing   bool // in Command mode
	line     commandLine
	log      log
	page     *page // nil unless one is open
	creation creation
	mended   bool // the HP line is newly lit
	flashing bool // the HP line is lit

	lastKey   string
	lastKeyAt time.Time
}

// keyContext is as much of the hero's state as decides what a key means.
type keyContext struct {
	stage    wilds.Stage
	fighting bool
	rolling  bool // for loot, outside a fight
	prompt   wilds.PromptKind
	held     []wilds.TraitID // what the prompt could replace
}

// The messages that a game sends itself.
type (
	worldChanged struct{}
	flashEnded   struct{}
)

const flashTime = 600 * time.Millisecond

// New returns a player's game, to be run [tea.WithoutRenderer]. What it waits for, it gives up when ctx ends.
func New(ctx context.Context, player *world.Player, boards Boards, painter *grid.Painter) *Game {
	g := &Game{ctx: ctx, player: player, boards: boards, painter: painter, line: newCommandLine()}
	g.look(func(w *wilds.World, h *wilds.Hero) {
		if h.Stage == wilds.Alive {
			welcome := narrate.Say(narrate.Plain, "Welcome back, %s.", narrate.Phrase{Tone: narrate.Person, Words: h.Name})
			g.log.add(styled(welcome).And(faint, " %s.", narrate.Place(w, h.At)))
		}
	})
	return g
}

// Init implements [tea.Model].
func (g *Game) Init() tea.Cmd { return g.awaitChange }

func (g *Game) awaitChange() tea.Msg {
	select {
	case <-g.player.Changed():
		return worldChanged{}
	case <-g.player.Gone():
	case <-g.ctx.Done():
	}
	return tea.Quit()
}

// Update implements [tea.Model].
func (g *Game) Update(message tea.Msg) (tea.Model, tea.Cmd) {
	var next tea.Cmd
	switch message := message.(type) {
	case tea.WindowSizeMsg:
		g.width, g.height = message.Width, message.Height
		g.painter.Forget()
	case tea.KeyPressMsg:
		next = g.press(message)
	case tea.PasteMsg:
		if g.typing {
			g.line.edit(message)
		}
	case worldChanged:
		next = g.awaitChange
	case flashEnded:
		g.flashing = false
	case boardFetched:
		next = g.showBoard(message)
	}
	if g.paint() != nil {
		return g, tea.Quit
	}
	if g.mended {
		g.mended = false
		next = tea.Batch(next, tea.Tick(flashTime, func(time.Time) tea.Msg { return flashEnded{} }))
	}
	return g, next
}

// View implements [tea.Model]. Update has painted already.
func (g *Game) View() tea.View { return tea.View{} }

// look reads the world, having first caught up with it.
func (g *Game) look(see func(*wilds.World, *wilds.Hero)) {
	g.player.Look(func(w *wilds.World, h *wilds.Hero, news world.News) {
		g.log.add(styledAll(news.Lines)...)
		if news.Mended {
			g.mended, g.flashing = true, true
		}
		g.follow(keyContextOf(w, h))
		see(w, h)
	})
}

func keyContextOf(w *wilds.World, h *wilds.Hero) keyContext {
	prompt, _ := h.Prompt()
	s := keyContext{stage: h.Stage, fighting: w.FightOf(h) != nil, prompt: prompt.Kind}
	s.rolling = !s.fighting && w.RollFor(h) != nil
	for _, t := range h.Replaceable(prompt) {
		s.held = append(s.held, t.ID)
	}
	return s
}

// follow clears the way for what cannot wait: a fight, a death or a new life.
func (g *Game) follow(now keyContext) {
	if now.stage != g.seen.stage {
		g.typing, g.page = g.typing && now.stage == wilds.Dead, nil
		g.line.clear()
	}
	if now.stage == wilds.ChoosingClass && g.seen.stage == wilds.Dead {
		g.log, g.creation = log{}, creation{class: g.creation.class}
	}
	if now.fighting && !g.seen.fighting {
		g.page = nil
	}
	g.seen = now
}

// do makes a choice, and tells the player if it is refused.
func (g *Game) do(c wilds.Choice) { g.refuse(g.player.Do(c)) }

func (g *Game) refuse(err error) {
	if err != nil && !errors.Is(err, wilds.ErrTooSoon) {
		g.log.note(Sentence(err))
	}
}
