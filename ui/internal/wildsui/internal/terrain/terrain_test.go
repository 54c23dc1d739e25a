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

func TestLightDimsEveryPixelOfAnOddRow(t *testing.T) {
	row := []uint8{200, 100, 50, 0xff, 0xff, 0xff, 0xff, 0xff, 200, 100, 40, 0xff}
	shine(row, []uint8{127, 63})
	if want := []uint8{100, 50, 25, 0xff, 127, 127, 127, 0xff, 50, 25, 10, 0xff}; !bytes.Equal(row, want) {
		t.Errorf("got %v, want %v", row, want)
	}
}

func TestPinsArePaintedAgainOnlyWhenTheyChange(t *testing.T) {
	var p Pinner
	survey, box := image.NewRGBA(image.Rect(0, 0, 30, 30)), image.Rect(-5, 5, 15, 25)
	fresh := p.Paint(survey, []Pin{{Landmark: land.Shrine, Box: box}})
	if bytes.Equal(fresh.Pix, survey.Pix) || p.Paint(survey, []Pin{{Landmark: land.Shrine, Box: box}}) != fresh {
		t.Error("a pin is painted once, on a copy of the survey")
	}
	if spent := p.Paint(survey, []Pin{{Landmark: land.Shrine, Box: box, Spent: true}}); bytes.Equal(spent.Pix, fresh.Pix) {
		t.Error("a spent pin looks fresh")
	}
}
