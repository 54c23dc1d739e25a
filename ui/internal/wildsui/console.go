package wildsui

import (
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/game/wilds/narrate"
	"emberdeep/ui/internal/kit"
)

const commandField kit.ID = "command"

const historyLength = 50

// console is Command mode. While it is on, the keyboard belongs to its field.
type console struct {
	typing bool
	field  *kit.Field

	history  []string // the latest last
	recalled int      // how far back the arrows have gone
	// stem is what was typed before Tab began to go through its completions.
	stem      string
	completed string // by the last Tab
}

// startTyping enters Command mode with some text already there.
func (s *screen) startTyping(text string) {
	c := &s.console
	if c.field == nil {
		c.field = s.host.NewField("A command, or something to say")
		c.field.OnKey = s.consoleKey
	}
	s.walk.halt()
	c.typing, c.recalled = true, 0
	s.host.Focus(commandField)
	c.write(text)
}

func (c *console) write(text string) {
	c.field.CursorColumn = utf8.RuneCountInString(text)
	c.field.SetText(text)
	c.field.CursorColumn = utf8.RuneCountInString(text)
	c.field.Refresh()
}

// switchMode takes the keys that go both ways between Move and Command mode.
func (s *screen) switchMode(key kit.Key) bool {
	switches := key.Control && key.Name == fyne.KeyG || key.Name == fyne.KeyF2 && !bound(s.host.Settings().Keys, key.Name)
	switch {
	case !switches || key.Held:
	case s.console.typing:
		s.console.typing = false
	default:
		s.startTyping("")
	}
	return switches
}

func (s *screen) drawConsole(f *kit.Frame) {
	c := &s.console
	if f.Inert() {
		return
	}
	if c.typing = c.typing && (f.Covered() || s.host.FocusedControl() == commandField); c.typing {
		f.Field(commandField, consoleBox, c.field)
		f.OnCancel(func() { c.typing = false })
		return
	}
	f.Button(kit.Button{ID: "type", Box: consoleBox, Label: "Move mode  ·  / or I to type", Look: kit.Quiet, OnPress: func() { s.startTyping("/") }})
	// These go by character, which follows the key and so is not typed twice.
	f.OnRune(func(r rune) {
		if r == '/' && !bound(s.host.Settings().Keys, fyne.KeySlash) {
			s.startTyping("/")
		} else if (r == 'i' || r == 'I') && !bound(s.host.Settings().Keys, fyne.KeyI) {
			s.startTyping("")
		}
	})
}

func (s *screen) consoleKey(key fyne.KeyName) bool {
	c := &s.console
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		s.submit()
	case fyne.KeyTab:
		s.complete()
	case fyne.KeyUp:
		c.recall(1)
	case fyne.KeyDown:
		c.recall(-1)
	case fyne.KeyF2:
		c.typing = false
	default:
		return false
	}
	return true
}

func (c *console) recall(back int) {
	if c.recalled = min(max(c.recalled+back, 0), len(c.history)); c.recalled == 0 {
		c.write("")
	} else {
		c.write(c.history[len(c.history)-c.recalled])
	}
}

// suggestions returns the ways to finish the line, and which of them Tab has put there, or -1.
func (s *screen) suggestions() (all []command.Suggestion, chosen int) {
	c := &s.console
	if c.field.Text != c.completed {
		return command.Complete(s.world(), s.hero(), c.field.Text), -1
	}
	all = command.Complete(s.world(), s.hero(), c.stem)
	return all, slices.IndexFunc(all, func(one command.Suggestion) bool { return one.Line == c.completed })
}

// complete puts the next suggestion in the field. An only one is settled, so that Tab goes on to its argument.
func (s *screen) complete() {
	c := &s.console
	all, chosen := s.suggestions()
	if len(all) == 0 {
		return
	}
	if chosen < 0 {
		c.stem = c.field.Text
	}
	line := all[(chosen+1)%len(all)].Line
	c.completed = either(len(all) > 1, line, "")
	c.write(line)
}

// drawSuggestions lists completions over the map, clear of the log.
func (s *screen) drawSuggestions(f *kit.Frame) {
	const most, rowHeight = 6, 24
	if !s.console.typing {
		return
	}
	all, chosen := s.suggestions()
	first := max(0, chosen-most+1)
	shown := all[first:min(len(all), first+most)]
	if len(shown) == 0 {
		return
	}
	box := kit.R(mapBox.X, 0, mapBox.W, barBox.Bottom()).Foot(rowHeight*float32(len(shown)+1) + 16)
	f.Layer()
	f.Plate(box, kit.Plate{Top: kit.Slate, Bottom: kit.Night, Outline: kit.Edge, Radius: 8, Stroke: 1})
	f.Control(kit.Control{ID: "suggestions", Box: box, MouseOnly: true})
	rows := box.Inset(12, 8)
	for i, one := range shown {
		row := rows.Row(rowHeight*float32(i), rowHeight)
		state := f.Control(kit.Control{ID: kit.Nth("suggestion", one.Usage), Box: row, MouseOnly: true, OnPoint: func(kit.Point) { s.console.write(one.Line) }})
		if state.Hot || first+i == chosen {
			f.Shape(row.Inset(-6, 0), 4, kit.Edge, kit.Clear, 0)
		}
		width := f.Text(row, one.Usage, kit.Small.In(kit.Gold))
		f.Text(row.After(max(width+12, 130)), one.Help, kit.Small.Sized(13).Elided())
	}
	f.Text(rows.Foot(rowHeight), "Tab completes  ·  Up recalls  ·  Esc goes back to Move mode", kit.Small.Sized(13).In(kit.Smoke).Trailing())
}

// submit runs the line. An empty one says yes to a prompt, and a faulty one stays to be mended.
func (s *screen) submit() {
	c := &s.console
	line := c.field.Text
	typed, err := command.Parse(line)
	if s.host.Refuse(err) {
		return
	}
	if typed == (command.Command{}) {
		if s.run().Can(accept) == nil {
			s.choose(accept)
		}
		return
	}
	c.history = append(slices.DeleteFunc(c.history, func(old string) bool { return old == line }), line)
	c.history, c.recalled = c.history[max(0, len(c.history)-historyLength):], 0
	c.write("")
	s.obey(typed)
}

func (s *screen) obey(c command.Command) {
	switch {
	case c.Choice.Do == wilds.DoRetire:
		s.askToRetire()
	case c.Acts():
		s.choose(c.Choice)
	case c.View == command.Quit:
		s.table.Leave()
	case c.View == command.Leaderboard:
		openBoards(s.host, c.Board, s.run())
	case c.View == command.Help && c.Subject == "":
		s.openHelp()
	default:
		s.journal.turn()
		s.journal.add(narrate.Say(narrate.Faint, "› /%s", c.View))
		s.journal.add(command.Answer(s.world(), s.hero(), c)...)
	}
}
