package kit

import "testing"

func TestATipAboveLeavesItsRowInView(t *testing.T) {
	row := R(0, 570, Width, 136)
	for _, x := range []float32{0, 400, Width - 122} {
		c := Control{Box: row.Column(x, 122), TipAbove: true}
		if tip := besides(c, 318, 230); tip.overlaps(row) || tip.X < 0 || tip.Right() > Width {
			t.Errorf("the tip of the card at %v is at %v", x, tip)
		}
	}
}
