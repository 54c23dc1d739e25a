package terminal

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/syncserver/internal/terminal/grid"
)

// maxTyped leaves room to go past the limit of chat, and be told so.
const maxTyped = 2 * wilds.MaxChat

// commandLine is what is being typed, and what was typed before.
type commandLine struct {
	input     textinput.Model
	history   command.History
	completer command.Completer
}

func newCommandLine() commandLine {
	input := textinput.New()
	input.CharLimit = maxTyped
	input.KeyMap.Paste.Unbind()             // it would read the server's clipboard
	input.KeyMap.DeleteWordForward.Unbind() // it panics on a line's last character
	input.SetVirtualCursor(false)
	input.Focus()
	return commandLine{input: input}
}

func (l *commandLine) String() string { return l.input.Value() }

func (l *commandLine) set(text string) {
	l.input.SetValue(text)
	l.input.CursorEnd()
}

// edit applies a key or a paste.
func (l *commandLine) edit(message tea.Msg) { l.input, _ = l.input.Update(message) }

// recall replaces the line with an older one, for +1, or a newer one, for -1.
func (l *commandLine) recall(step int) { l.set(l.history.Recall(step, l.String())) }

// submit empties the line, and returns what it held.
func (l *commandLine) submit() string {
	typed := l.String()
	l.history.Add(typed)
	l.clear()
	return typed
}

func (l *commandLine) clear() {
	l.set("")
	l.history.Rewind()
}

// draw scrolls the text to keep the cursor in the row, and returns the row from the cursor on.
func (l *commandLine) draw(g *grid.Grid, row grid.Rect) grid.Rect {
	text, cursor := []rune(l.String()), l.input.Position()
	from := cursor
	for width := 0; from > 0 && width < row.W-3; from-- {
		width += grid.Width(string(text[from-1]))
	}
	g.Write(row, bright.Say("%s", string(text[from:])))
	return row.After(grid.Width(string(text[from:cursor])))
}
