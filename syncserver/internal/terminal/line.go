package terminal

import (
	"slices"
	"strings"
	"unicode"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/syncserver/internal/terminal/grid"
)

// maxTyped leaves room to go past the limit of chat, and be told so.
const maxTyped = 2 * wilds.MaxChat

// commandLine is what is being typed, and what was typed before.
type commandLine struct {
	text      []rune
	at        int // the cursor, as an index of text
	history   command.History
	completer command.Completer
}

func (l *commandLine) String() string { return string(l.text) }

func (l *commandLine) set(text string) { l.text = []rune(text); l.at = len(l.text) }

func (l *commandLine) insert(text string) {
	var added []rune
	for _, r := range text {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if !unicode.IsControl(r) && len(l.text)+len(added) < maxTyped {
			added = append(added, r)
		}
	}
	l.text = slices.Insert(l.text, l.at, added...)
	l.at += len(added)
}

func (l *commandLine) cut(from, to int) {
	from, to = max(from, 0), min(to, len(l.text))
	l.text, l.at = slices.Delete(l.text, from, to), from
}

// edit applies a key, or else inserts the text that it types.
func (l *commandLine) edit(key, text string) {
	switch key {
	case "left":
		l.at = max(0, l.at-1)
	case "right":
		l.at = min(len(l.text), l.at+1)
	case "home", "ctrl+a":
		l.at = 0
	case "end", "ctrl+e":
		l.at = len(l.text)
	case "backspace", "ctrl+h":
		l.cut(l.at-1, l.at)
	case "delete":
		l.cut(l.at, l.at+1)
	case "ctrl+u":
		l.cut(0, l.at)
	case "ctrl+w":
		before := strings.TrimRight(string(l.text[:l.at]), " ")
		l.cut(len([]rune(before[:strings.LastIndex(before, " ")+1])), l.at)
	case "up":
		l.set(l.history.Recall(+1, l.String()))
	case "down":
		l.set(l.history.Recall(-1, l.String()))
	default:
		l.insert(text)
	}
}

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
	from, width := l.at, 0
	for ; from > 0 && width < row.W-3; from-- {
		width += grid.Width(string(l.text[from-1]))
	}
	g.Write(row, bright.Say("%s", string(l.text[from:])))
	return row.After(grid.Width(string(l.text[from:l.at])))
}
