package kit_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// render returns the pixels of a screen. A pixel is a stage unit, as on a Steam Deck.
func render(t *testing.T, options kit.Options, draw func(*kit.Frame)) image.Image {
	window := test.NewTempApp(t).NewWindow("")
	stage := kit.Mount(window, &kit.ManualLoop{})
	window.Resize(fyne.NewSize(kit.Width, kit.Height))
	stage.SetOptions(options)
	stage.Present(kit.ScreenFunc(draw))
	return window.Canvas().Capture()
}

func luminanceAt(picture image.Image, x, y int) float32 {
	return kit.Luminance(color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA))
}

// letterHeight counts the rows of the top left corner that have ink in them.
func letterHeight(picture image.Image) (rows int) {
	for y := range 60 {
		var brightest float32
		for x := range 200 {
			brightest = max(brightest, luminanceAt(picture, x, y))
		}
		if brightest > 0.1 {
			rows++
		}
	}
	return rows
}

func TestNoCapitalIsUnderNinePixels(t *testing.T) {
	box, text := kit.R(10, 10, 100, 30), msg.Verbatim("HELM")
	for name, draw := range map[string]func(*kit.Frame){
		"small text":     func(f *kit.Frame) { f.Text(box, text, kit.Body.Sized(9)) },
		"small capitals": func(f *kit.Frame) { f.Text(box, text, kit.Heading.Sized(10)) },
		"shrunken text":  func(f *kit.Frame) { f.Text(box.Column(0, 29), text, kit.Body.Sized(13)) },
		"a tag":          func(f *kit.Frame) { f.Tag(box, kit.Tag{Text: text, Size: 9, Ink: kit.Bone}, 1, 1) },
		"lettering":      func(f *kit.Frame) { f.Lettering(box.Center(), 9, kit.Lettering{Text: text, Color: kit.Bone}, 1, 1) },
		"an inset": func(f *kit.Frame) {
			f.Inset(kit.R(0, 0, 896, 504), kit.ScreenFunc(func(f *kit.Frame) { f.Text(box, text, kit.Body.Sized(13)) }), 1)
		},
	} {
		if height := letterHeight(render(t, kit.Options{}, draw)); height < 9 || height > 11 {
			t.Errorf("%s is %d pixels tall", name, height)
		}
	}
}

func TestTextThatCannotBeKeptLegibleIsAFault(t *testing.T) {
	for want, draw := range map[string]func(*kit.Frame){
		"too narrow":     func(f *kit.Frame) { f.Text(kit.Whole, msg.Verbatim("a"), kit.Body.Sized(7)) },
		"under 9 pixels": func(f *kit.Frame) { f.Text(kit.Whole, msg.Verbatim("語"), kit.Body.Sized(11)) },
	} {
		if faults := show(t, draw).Faults(); len(faults) != 1 || !strings.Contains(faults[0], want) {
			t.Errorf("got %q, want one that says %q", faults, want)
		}
	}
}

func TestTextGrowsAsFarAsItsBoxAllows(t *testing.T) {
	height := func(growth, width float32) int {
		return letterHeight(render(t, kit.Options{TextGrowth: growth}, func(f *kit.Frame) {
			f.Text(kit.R(10, 10, width, 30), msg.Verbatim("HELM"), kit.Body)
		}))
	}
	if usual, grown, cramped := height(0, 100), height(0.3, 100), height(0.3, 44); grown < usual+3 || cramped != usual {
		t.Errorf("letters of %d pixels grew to %d, and to %d with no room", usual, grown, cramped)
	}
}

func TestHighContrastIsSevenToOneOnEveryButton(t *testing.T) {
	buttons := []kit.Button{{Look: kit.Plain}, {Look: kit.Primary}, {Look: kit.Danger}, {Look: kit.Chosen}, {Look: kit.Quiet}, {Refusal: msg.Text("no")}}
	worst := func(high bool) float32 {
		picture, ratio := render(t, kit.Options{HighContrast: high}, func(f *kit.Frame) {
			for i, b := range buttons {
				b.ID, b.Box, b.Label = kit.Nth("button", i), kit.R(0, float32(60*i), 200, 40), msg.Verbatim("HELM")
				f.Button(b)
			}
		}), float32(21)
		for i := range buttons {
			var ink float32
			for x := range 100 {
				ink = max(ink, luminanceAt(picture, 50+x, 60*i+20), luminanceAt(picture, 50+x, 60*i+19))
			}
			ratio = min(ratio, (ink+0.05)/(luminanceAt(picture, 20, 60*i+12)+0.05))
		}
		return ratio
	}
	if usual, high := worst(false), worst(true); high < 7 || usual >= 7 {
		t.Errorf("the least contrast is %.1f, and %.1f in the theme", usual, high)
	}
}
