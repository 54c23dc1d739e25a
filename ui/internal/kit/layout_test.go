package kit_test

import (
	"slices"
	"strings"
	"testing"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

func TestColumnsShareWhatIsLeftAndShrinkInProportion(t *testing.T) {
	box := kit.R(10, 0, 320, 20)
	for _, c := range []struct {
		spans []kit.Span
		want  []kit.Rect
	}{
		{[]kit.Span{kit.Fit(50), kit.Rest, kit.AtLeast(50)}, []kit.Rect{kit.R(10, 0, 50, 20), kit.R(70, 0, 100, 20), kit.R(180, 0, 150, 20)}},
		{[]kit.Span{kit.Fit(465), kit.Fit(155)}, []kit.Rect{kit.R(10, 0, 232.5, 20), kit.R(252.5, 0, 77.5, 20)}},
	} {
		if got := box.Columns(10, c.spans...); !slices.Equal(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}

func TestLongerTextFitsByItself(t *testing.T) {
	for _, words := range []int{1, 4} {
		label := msg.Verbatim(strings.Repeat("Lengthy ", words))
		button := func(id kit.ID) kit.Button {
			return kit.Button{ID: id, Label: label, Action: kit.Pick(1), OnPress: func() {}}
		}
		stage := show(t, func(f *kit.Frame) {
			f.Dialog(msg.Text("Title"), 1100, func(c *kit.Column) {
				c.Paragraph(msg.Verbatim(strings.Repeat(string(label), 30)), kit.Body)
				c.Add(36, func(box kit.Rect) {
					row := f.RowFromRight(box, 8)
					row.Button(button("row"))
					row.Chip(26, art.IconGem, label, kit.Gold)
					row.Text(label, kit.Body)
				})
				c.Buttons(button("yes"), button("no"))
			})
		})
		if faults := stage.Faults(); len(faults) > 0 || strings.Count(strings.Join(stage.Lines(), ""), "Lengthy") != 35*words {
			t.Errorf("with %d words: faults %q in %q", words, faults, stage.Lines())
		}
	}
}
