package grid_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"emberdeep/syncserver/internal/terminal/grid"
)

var ink = grid.Style{Ink: 7}

func shown(g *grid.Grid) (rows []string) {
	for row := range strings.SplitSeq(ansi.Strip(g.String()), "\n") {
		rows = append(rows, strings.TrimRight(row, " "))
	}
	return rows
}

func TestTextIsWrappedOrCutByItsWidthInCells(t *testing.T) {
	var g grid.Grid
	rest := g.Paragraph(g.Reset(6, 6, 1), ink.Say("a cold ").And(ink.Strong(), "世界世界 e\u0301"))
	g.Write(rest.Row(0), ink.Say("too long to fit"))
	g.Write(rest.Row(1), ink.Say("世界"))
	g.Put(1, rest.Y+1, "x", ink)
	if want := []string{"a cold", "世界世", "界 e\u0301", "too l…", " x界", ""}; !slices.Equal(shown(&g), want) {
		t.Errorf("got %q, want %q", shown(&g), want)
	}
}

func FuzzNoTextPutsAControlCharacterOnTheScreen(f *testing.F) {
	for _, text := range []string{"\x1b[2J", "a\r\nb\tc", "\u009b31m\x9b", "é\x07\u202e", "👩‍👩‍👧 世界", "\u0600\x1b"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var g grid.Grid
		g.Paragraph(g.Reset(8, 1, 1), ink.Say("%s", text))
		row := strings.NewReplacer("\x1b[48;5;1m", "", "\x1b[38;5;7m", "", ansi.ResetStyle, "").Replace(g.String())
		if strings.ContainsFunc(row, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }) {
			t.Errorf("%q was drawn as %q", text, row)
		}
	})
}
