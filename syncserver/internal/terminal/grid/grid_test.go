package grid_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"emberdeep/syncserver/internal/terminal/grid"
)

var ink = grid.Style{Ink: 7}

func paint(p *grid.Painter, g *grid.Grid) {
	if err := p.Paint(g, "", grid.Rect{}); err != nil {
		panic(err) // none of these terminals can fail
	}
}

func TestTextIsWrappedOrCutByItsWidthInCells(t *testing.T) {
	var g grid.Grid
	rest := g.Paragraph(g.Reset(6, 5, 1), ink.Say("a cold ").And(ink.Strong(), "世界世界 é"))
	g.Write(rest.Row(0), ink.Say("too long to fit"))
	g.Write(rest.Row(1), ink.Say("世界"))
	g.Put(1, rest.Y+1, "x", ink)
	terminal := vt.NewEmulator(6, 5)
	paint(grid.NewPainter(terminal), &g)
	var rows []string
	for row := range strings.SplitSeq(terminal.String(), "\n") {
		rows = append(rows, strings.TrimRight(row, " "))
	}
	if want := []string{"a cold", "世界世", "界 é", "too l…", " x界"}; !slices.Equal(rows, want) {
		t.Errorf("got %q, want %q", rows, want)
	}
}

func TestPaintingTheChangesShowsWhatPaintingItAllWould(t *testing.T) {
	const width, height = 9, 2
	texts := rapid.StringOfN(rapid.RuneFrom([]rune("ab  ♣世界")), 0, 6, -1)
	patched, whole := vt.NewEmulator(width, height), vt.NewEmulator(width, height)
	patcher, repainter := grid.NewPainter(patched), grid.NewPainter(whole)
	var g grid.Grid
	rapid.Check(t, func(t *rapid.T) {
		screen := g.Reset(width, height, 1)
		for range 4 {
			n := rapid.IntRange(0, 1000).Draw(t, "place and style")
			style := grid.Style{Ink: grid.Colour(20 + n%3), Paper: grid.Colour(n % 5), Bold: n%7 == 0}
			g.Write(screen.Row(n%height).After(n%width), style.Say("%s", texts.Draw(t, "text")))
		}
		paint(patcher, &g)
		repainter.Forget()
		paint(repainter, &g)
		for i := range width * height {
			got, want := patched.CellAt(i%width, i/width), whole.CellAt(i%width, i/width)
			if got.Content != want.Content || got.Style.Bg != want.Style.Bg || got.Content != " " && !got.Equal(want) {
				t.Fatalf("cell %d is %+v, not %+v", i, got, want)
			}
		}
	})
}

func FuzzNoTextPutsAControlCharacterOnTheScreen(f *testing.F) {
	for _, text := range []string{"\x1b[2J", "a\r\nb\tc", "\u009b31m\x9b", "é\x07\u202e", "👩‍👩‍👧 世界", "\u0600\x1b"} {
		f.Add(text)
	}
	ours := regexp.MustCompile(`\x1b\[(\?\d+[hl]|1;\dH|m|48;5;1m|38;5;7m)`)
	f.Fuzz(func(t *testing.T, text string) {
		var (
			g    grid.Grid
			sent strings.Builder
		)
		g.Paragraph(g.Reset(8, 1, 1), ink.Say("%s", text))
		paint(grid.NewPainter(&sent), &g)
		if strings.ContainsFunc(ours.ReplaceAllString(sent.String(), ""), func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Errorf("%q was sent as %q", text, sent.String())
		}
	})
}

func TestAWordInSeveralStylesStaysOnOneRow(t *testing.T) {
	var rows []string
	for _, row := range ink.Say("go east (").And(ink.Strong(), "Warden").And(ink, "), now").Wrap(14) {
		var text strings.Builder
		for _, span := range row {
			text.WriteString(span.Text)
		}
		rows = append(rows, text.String())
	}
	if want := []string{"go east ", "(Warden), now"}; !slices.Equal(rows, want) {
		t.Errorf("got %q, want %q", rows, want)
	}
}
