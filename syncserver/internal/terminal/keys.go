package terminal

import (
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"emberdeep/assets/narrate"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/game/wilds/land"
	"emberdeep/syncserver/internal/terminal/grid"
)

var directions = map[string]land.Direction{
	"w": land.North, "k": land.North, "up": land.North,
	"a": land.West, "h": land.West, "left": land.West,
	"s": land.South, "j": land.South, "down": land.South,
	"d": land.East, "l": land.East, "right": land.East,
}

// shortcuts are the keys of Move mode that stand for a command: those that the window has too, and a few more.
var shortcuts = func() map[string]string {
	names := map[string]string{"space": "attack", "z": "inspect", "c": "character", "?": "help", "f1": "help"}
	for _, name := range slices.Concat(fightCommands, lootCommands, rollCommands, placeCommands) {
		names[command.Shortcut(name)] = name
	}
	return names
}()

var (
	fightCommands = []string{"attack", "defend", "flee", "autoattack", "autodefend"}
	lootCommands  = []string{"loot", "scrap"}
	rollCommands  = []string{"need", "greed", "pass"}
	placeCommands = []string{"look", "meditate", "leaderboard"}
)

// keyed puts each command's key before its name, for [hints].
func keyed(names ...string) (keysAndUses []msg.Text) {
	for _, name := range names {
		keysAndUses = append(keysAndUses, msg.Text(command.Shortcut(name)), msg.Text(name))
	}
	return keysAndUses
}

func keyHelp() []grid.Text {
	return []grid.Text{
		hints("WASD, HJKL, arrows", "walk", "PgUp PgDn", "scroll the log"),
		hints("i, /", "type", "Esc", "stop typing", "F2, Ctrl+G", "switch"),
		hints(keyed(fightCommands...)...),
		hints("1-4", "skills", "5-7", "belt", "8 9", "choose at a place"),
		hints(keyed(slices.Concat(lootCommands, rollCommands)...)...),
		hints(append(keyed(placeCommands...), "z", "inspect", "c", "character")...),
		hints("Ctrl+C", "leaves. Your hero waits for you, even in a fight."),
		nil,
	}
}

// repeatGap tells a held key from a second press, since a terminal reports no release.
const repeatGap = 120 * time.Millisecond

func (g *Game) press(pressed tea.KeyPressMsg) tea.Cmd {
	if pressed.Mod == tea.ModAlt { // Esc and the next key arrived together
		g.press(tea.KeyPressMsg{Code: tea.KeyEscape})
		if pressed.Mod = 0; pressed.Code > ' ' && pressed.Code <= '~' {
			pressed.Text = string(pressed.Code)
		}
	}
	key, now := strings.ToLower(pressed.String()), time.Now()
	again := key == g.lastKey
	held := again && now.Sub(g.lastKeyAt) < repeatGap
	g.lastKey, g.lastKeyAt = key, now

	switch {
	case key == "ctrl+c":
		return tea.Quit
	case key == "ctrl+l":
		g.painter.Forget()
	case g.page != nil:
		return g.pressOnPage(pressed, key)
	case g.seen.stage == wilds.ChoosingClass, g.seen.stage == wilds.SpendingPoints:
		g.pressInCreation(key)
	case g.seen.stage == wilds.Dead:
		return g.pressWhenDead(key, held)
	case g.answerPrompt(key, held):
	case key == "f2", key == "ctrl+g":
		g.typing = !g.typing
	case key == "pgup":
		g.log.scroll(+1)
	case key == "pgdown":
		g.log.scroll(-1)
	case g.typing:
		return g.pressInCommandMode(pressed, key)
	default:
		return g.pressInMoveMode(key, again, held)
	}
	return nil
}

func (g *Game) pressInMoveMode(key string, again, held bool) tea.Cmd {
	digit, _ := strconv.Atoi(key)
	switch d, walks := directions[key]; {
	case walks && held: // if this step waited its turn, the hero would walk on after the key was let go
		g.do(wilds.Step(d))
	case walks:
		g.refuse(g.player.Walk(d))
	case key == "i":
		g.typing = true
	case key == "/":
		g.typing = true
		g.line.set("/")
	case held:
	case digit > 0 && (!g.seen.rolling || shortcuts[key] == ""):
		g.do(command.ForDigit(digit))
	case shortcuts[key] == "scrap":
		g.scrap(again)
	case shortcuts[key] != "":
		return g.run("/" + shortcuts[key])
	}
	return nil
}

// scrap breaks up the loot underfoot. Its key lies beside the walking keys, so it takes a second press to lose an upgrade.
func (g *Game) scrap(again bool) {
	upgrade := false
	g.look(func(w *wilds.World, h *wilds.Hero) {
		corpse := w.LootFor(h)
		upgrade = corpse != nil && corpse.Loot.Outscores(h.Gear)
	})
	if upgrade && !again {
		g.refuse(msg.New("it outscores what you wear. Press %s again to scrap it", command.Shortcut("scrap")))
		return
	}
	g.do(choose(wilds.DoScrap))
}

func (g *Game) pressInCommandMode(pressed tea.KeyPressMsg, key string) tea.Cmd {
	switch key {
	case "esc":
		g.typing = false
		g.line.clear()
	case "enter", "ctrl+j":
		return g.run(g.line.submit())
	case "tab":
		g.look(func(w *wilds.World, h *wilds.Hero) { g.line.set(g.line.completer.Next(w, h, g.line.String())) })
	case "up":
		g.line.recall(+1)
	case "down":
		g.line.recall(-1)
	default:
		g.line.edit(pressed)
	}
	return nil
}

// run carries out a typed line.
func (g *Game) run(typed string) tea.Cmd {
	c, err := command.Parse(typed)
	switch {
	case err != nil:
		g.refuse(err)
	case c.Acts():
		g.do(c.Choice)
	case c.View == command.Quit:
		return tea.Quit
	case c.View == command.Leaderboard:
		return g.openBoard(c.Board)
	case c.View != "":
		g.look(func(w *wilds.World, h *wilds.Hero) {
			answer := styledAll(narrate.Answer(w, h, c))
			if c.View == command.Help && c.Subject == "" {
				answer = slices.Concat(keyHelp(), legend(), answer)
			}
			g.show(msg.Verbatim("/"+c.View), answer)
		})
	}
	return nil
}

func choose(verb mode.Verb) wilds.Choice { return wilds.Choice{Do: verb} }
