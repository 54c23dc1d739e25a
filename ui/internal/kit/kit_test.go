package kit_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

func show(t *testing.T, draw func(*kit.Frame)) *kit.Stage {
	window := test.NewTempApp(t).NewWindow("")
	stage := kit.Mount(window, &kit.ManualLoop{})
	stage.Present(kit.ScreenFunc(draw))
	return stage
}

func TestFaultsAreFound(t *testing.T) {
	press := func() {}
	for want, draw := range map[string]func(*kit.Frame){
		"is cut short": func(f *kit.Frame) { f.Text(kit.R(0, 0, 40, 20), msg.Verbatim("far too long for its box"), kit.Body) },
		"\" is cut short": func(f *kit.Frame) {
			f.Paragraph(kit.R(0, 0, 90, 44), msg.Verbatim(strings.Repeat("word ", 30)), kit.Body)
		},
		"is off the stage": func(f *kit.Frame) { f.Text(kit.R(1260, 0, 200, 20), msg.Verbatim("beyond the edge"), kit.Body) },
		`"b" overlaps "a"`: func(f *kit.Frame) {
			f.Text(kit.R(0, 0, 40, 20), msg.Verbatim("a"), kit.Body)
			f.Text(kit.R(2, 2, 40, 20), msg.Verbatim("b"), kit.Body)
		},
		`control "b" overlaps`: func(f *kit.Frame) {
			f.Control(kit.Control{ID: "a", Box: kit.R(0, 0, 40, 20), OnPress: press})
			f.Control(kit.Control{ID: "b", Box: kit.R(20, 0, 40, 20), OnPress: press})
		},
	} {
		if faults := show(t, draw).Faults(); len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("got %q, want one that says %q", faults, want)
		}
	}
}

func TestWrappingKeepsEveryCharacterWithinTheWidth(t *testing.T) {
	const width = 120
	show(t, func(f *kit.Frame) {
		for _, text := range []string{"a few ordinary words, in a row", strings.Repeat("Ω", 60), "two\nlines\x1b[31m"} {
			lines := f.Wrap(msg.Verbatim(text), width, kit.Body)
			for _, line := range lines {
				if got := f.Measure(msg.Verbatim(line), kit.Body); got > width {
					t.Errorf("%q is %v wide", line, got)
				}
			}
			plain := strings.NewReplacer(" ", "", "\n", "", "\x1b", "")
			if len(lines) < 2 || plain.Replace(strings.Join(lines, "")) != plain.Replace(text) {
				t.Errorf("%q was wrapped as %q", text, lines)
			}
		}
	})
}

func TestWrappingKeepsANumberWithItsUnit(t *testing.T) {
	show(t, func(f *kit.Frame) {
		width := f.Measure(msg.Verbatim("chill it for 1.5 "), kit.Body)
		for text, want := range map[string]string{"chill it for 1.5 s.": "1.5 s.", "chill it for 1.5 days": "days"} {
			if lines := f.Wrap(msg.Verbatim(text), width, kit.Body); len(lines) != 2 || lines[1] != want {
				t.Errorf("%q was wrapped as %q", text, lines)
			}
		}
	})
}

func TestArrowsMoveTheFocusByPlace(t *testing.T) {
	stage := show(t, func(f *kit.Frame) {
		for _, i := range []int{8, 2, 4, 0, 6, 1, 7, 3, 5} {
			f.Control(kit.Control{ID: kit.Nth("cell", i), Box: kit.R(100, 100, 300, 300).Cell(i, 3, 3, 8), Default: i == 4})
		}
	})
	var visited []kit.ID
	for _, key := range []fyne.KeyName{fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyLeft, fyne.KeyDown, fyne.KeyDown, fyne.KeyRight} {
		stage.TypedKey(&fyne.KeyEvent{Name: key})
		visited = append(visited, stage.FocusedControl())
	}
	// The first key only shows the focus, and an edge stops it.
	if want := []kit.ID{"cell:4", "cell:1", "cell:1", "cell:0", "cell:3", "cell:6", "cell:7"}; !slices.Equal(visited, want) {
		t.Errorf("the focus went to %q, want %q", visited, want)
	}
}
