package art

import (
	"image"
	"image/color"
	"math"
	"slices"
	"sync"
	"testing"
)

// inked returns the share of a picture that is covered, from 0 to 1.
func inked(picture *image.RGBA) float64 {
	total := 0
	for pixel := range slices.Chunk(picture.Pix, 4) {
		total += int(pixel[3])
	}
	return float64(total) / float64(0xff*len(picture.Pix)/4)
}

func TestStrokesScaleWithSize(t *testing.T) {
	check := Icon(IconCheck, ember)
	small, large := inked(check.Render(16, 16)), inked(check.Render(256, 256))
	if math.Abs(small-large) > 0.02 {
		t.Errorf("a stroke covers %.2f of a small icon but %.2f of a large one", small, large)
	}
}

func TestIconsTakeTheirTint(t *testing.T) {
	for tint, want := range map[color.NRGBA]color.RGBA{
		ember:              color.RGBA(ember),
		{R: 0xff, A: 0x80}: {R: 0x80, A: 0x80},
	} {
		picture := Icon(IconHeal, tint).Render(32, 32)
		if centre, corner := picture.RGBAAt(16, 16), picture.RGBAAt(0, 0); centre != want || corner.A != 0 {
			t.Errorf("tint %v gave centre %v and corner %v", tint, centre, corner)
		}
	}
}

func TestScenesAreOpaqueAndMeetTheLetterbox(t *testing.T) {
	const width, height = 640, 360
	letterbox := color.RGBA{R: 0x07, G: 0x06, B: 0x0b, A: 0xff}
	edges := []image.Rectangle{
		image.Rect(0, 0, width, 1), image.Rect(0, height-1, width, height),
		image.Rect(0, 0, 1, height), image.Rect(width-1, 0, width, height),
	}
	for _, name := range filesUnder(t, "scenes/") {
		picture := Scene(SceneName(name)).Render(width, height)
		if !picture.Opaque() {
			t.Errorf("%s is not opaque", name)
		}
		for _, edge := range edges {
			if !filledWith(picture, edge, letterbox) {
				t.Errorf("%s is not the letterbox colour along %v", name, edge)
			}
		}
	}
}

func filledWith(picture *image.RGBA, area image.Rectangle, want color.RGBA) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.RGBAAt(x, y) != want {
				return false
			}
		}
	}
	return true
}

func TestMissingPicturesAreTransparent(t *testing.T) {
	for _, d := range []Drawing{{}, Icon("missing", ember), Figure("missing", ember), Scene("missing")} {
		if inked(d.Render(8, 8)) != 0 {
			t.Errorf("%+v drew something", d)
		}
	}
}

func TestAnySizeRenders(t *testing.T) {
	for _, size := range []image.Point{{0, 0}, {-3, 5}, {1, 1}, {3, 700}, {700, 3}} {
		want := image.Pt(max(size.X, 0), max(size.Y, 0))
		if got := Scene(SceneCamp).Render(size.X, size.Y).Rect.Size(); got != want {
			t.Errorf("asked for %v and got %v", size, got)
		}
	}
}

func TestConcurrentRendersAgree(t *testing.T) {
	gate := Gate(GateDungeon)
	want := gate.Render(48, 60)
	var renders sync.WaitGroup
	for range 4 {
		renders.Go(func() {
			if !slices.Equal(gate.Render(48, 60).Pix, want.Pix) {
				t.Error("two renders of one drawing differ")
			}
		})
	}
	renders.Wait()
}

func BenchmarkScenes(b *testing.B) {
	for _, name := range filesUnder(b, "scenes/") {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Scene(SceneName(name)).Render(1280, 720)
			}
		})
	}
}
