package terrain

import (
	"bytes"
	"image"
	"testing"

	"emberdeep/game/wilds/land"
)

func viewOf(centre land.Pos) View {
	return View{Land: land.New("TERRAIN"), Size: image.Pt(120, 90), Tile: 10, Centre: centre}
}

func TestSlidingATileArrivesAtTheNext(t *testing.T) {
	for _, centre := range []land.Pos{{}, {X: -1, Y: 3}, {X: 999_999, Y: -1_000_000}} {
		slid := viewOf(centre)
		slid.Slide = image.Pt(slid.Tile, -slid.Tile)
		next := new(Painter).Paint(viewOf(land.Pos{X: centre.X + 1, Y: centre.Y - 1}))
		if !bytes.Equal(new(Painter).Paint(slid).Pix, next.Pix) || bytes.Equal(new(Painter).Paint(viewOf(centre)).Pix, next.Pix) {
			t.Errorf("the map jumps, or stands still, at %v", centre)
		}
	}
}

func TestALongWalkKeepsFewChunks(t *testing.T) {
	var p Painter
	for x := range 300 {
		if p.Paint(viewOf(land.Pos{X: x, Y: x / 2})); len(p.chunks) > 49 {
			t.Fatalf("%d chunks are kept after %d steps", len(p.chunks), x)
		}
	}
}

func TestOnlyANewViewIsANewBitmap(t *testing.T) {
	var p Painter
	first := p.Paint(viewOf(land.Pos{}))
	if p.Paint(viewOf(land.Pos{})) != first || p.Paint(viewOf(land.Pos{X: 1})) == first {
		t.Error("a bitmap is uploaded when, and only when, its pointer changes")
	}
}
