package wildsui

import (
	"strings"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/ui/internal/kit"
)

const commandField kit.ID = "command"

// console is Command mode. While it is on, the keyboard belongs to its field.
type console struct {
	typing bool
	field  *kit.Field

	history   command.History
	completer command.Completer
}

// startTyping enters Command mode with some text already there.
func (s *screen) startTyping(text string) {
	c := &s.console
	if c.field == nil {
		c.field = s.host.NewField(msg.Text("A command, or something to say"))
		c.field.OnInput = s.consoleKey
	}
	s.walk.halt()
	c.typing = true
	c.history.Rewind()
	s.host.Focus(commandField)
	c.field.Write(text)
	s.host.TypeOnScreen(c.field)
}

// openers are the ways into Command mode, each with the text that it starts from.
var openers = []struct {
	action kit.Action
	text   string
}{{actionType, ""}, {actionCommand, "/"}, {actionSwitch, ""}}

// switchMode takes the keys that enter or leave Command mode and type nothing.
func (s *screen) switchMode(key kit.Input) bool {
	keys := s.host.Settings().Keys
	if key.Control {
		switches := key.Key == keys.Key(actionCtrlSwitch)
		switch {
		case !switches || key.Held:
		case s.console.typing:
			s.console.typing = false
		default:
			s.startTyping("")
		}
		return switches
	}
	for _, opener := range openers {
		if keys.Is(key, opener.action) {
			if !key.Held && characterOf(key.Key) == "" {
				s.startTyping(opener.text)
			}
			return true
		}
	}
	return false
}

// openByCharacter takes the rest of them. A character follows its key, and so is not typed
// into the field as well; and a slash is found on any layout.
func (s *screen) openByCharacter(typed rune) {
	for _, opener := range openers {
		if strings.EqualFold(string(typed), characterOf(s.host.Settings().Keys.Key(opener.action))) {
			s.startTyping(opener.text)
		}
	}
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
	label := msg.New("Move mode  ·  %s or %s to type", f.KeyOf(actionCommand), f.KeyOf(actionType))
	if f.OnPad() {
		label = msg.New("Type a command")
	}
	f.Button(kit.Button{ID: "type", Box: consoleBox, Label: label, Look: kit.Quiet, OnPress: func() { s.startTyping("/") }})
	f.OnRune(s.openByCharacter)
}

func (s *screen) consoleKey(in kit.Input) bool {
	c := &s.console
	switch {
	case in.Intent == kit.Confirm:
		s.submit()
	case in.Intent == kit.NextControl:
		c.field.Write(c.completer.Next(s.world(), s.hero(), c.field.Text))
	case in.Intent == kit.MoveUp:
		c.field.Write(c.history.Recall(+1, c.field.Text))
	case in.Intent == kit.MoveDown:
		c.field.Write(c.history.Recall(-1, c.field.Text))
	case s.host.Settings().Keys.Is(in, actionSwitch):
		c.typing = characterOf(in.Key) != ""
		return !c.typing
	default:
		return false
	}
	return true
}

// drawSuggestions lists completions over the map, clear of the log.
func (s *screen) drawSuggestions(f *kit.Frame) {
	const most, rowHeight = 6, 24
	if !s.console.typing {
		return
	}
	all, chosen := s.console.completer.Ways(s.world(), s.hero(), s.console.field.Text)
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
		state := f.Control(kit.Control{ID: kit.Nth("suggestion", one.Usage), Box: row, MouseOnly: true, OnPoint: func(kit.Point) { s.console.field.Write(one.Line) }})
		if state.Hot || first+i == chosen {
			f.Shape(row.Inset(-6, 0), 4, kit.Edge, kit.Clear, 0)
		}
		width := f.Text(row, one.Usage, kit.Small.In(kit.Gold))
		f.Text(row.After(max(width+12, 130)), one.Help, kit.Small.Sized(13).Elided())
	}
	if f.OnPad() {
		return
	}
	f.Text(rows.Foot(rowHeight), msg.Text("Tab completes  ·  Up recalls  ·  Esc goes back to Move mode"), kit.Small.Sized(13).In(kit.Smoke).Trailing())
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
		if s.run().Check(accept) == nil {
			s.choose(accept)
		}
		return
	}
	c.history.Add(line)
	c.field.Write("")
	s.obey(typed)
}

func (s *screen) obey(c command.Command) {
	switch {
	case c.Choice.Do == wilds.DoRetire:
		s.askToRetire()
	case c.Acts():
		s.choose(c.Choice)
	case c.View == command.Quit:
		s.session.Leave()
	case c.View == command.Leaderboard:
		openBoards(s.host, s.session.Records(), c.Board, s.run())
	case c.View == command.Help && c.Subject == "":
		s.openHelp()
	default:
		s.journal.turn()
		s.journal.add(narrate.Say(narrate.Faint, "› /%s", msg.Verbatim(c.View)))
		s.journal.add(narrate.Answer(s.world(), s.hero(), c)...)
	}
}
