package art

import (
	"image/color"
	"slices"
	"strings"
	"testing"
)

const markPath = "art/marks/tithe.svg"

func svgOf(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">` + body + `</svg>`
}

func mustMod(t *testing.T, path, source string) Descent {
	t.Helper()
	d, err := NewDescent(map[string]string{path: source, "marks.yaml": "marks: []"})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAModsPictureReadsTheSameHoweverItWasSaved(t *testing.T) {
	const bar = `<rect y="16" width="64" height="32" fill="currentColor"/>`
	want := mustMod(t, markPath, svgOf(bar)).Mark("tithe", HouseRot).Render(32, 32)
	if centre, corner := want.RGBAAt(16, 16), want.RGBAAt(0, 0); centre != color.RGBA(HouseRot.Color()) || corner.A != 0 {
		t.Fatalf("the centre is %v and the corner %v", centre, corner)
	}
	for name, source := range map[string]string{
		"byte order mark":   "\ufeff<?xml version=\"1.0\"?>\r\n" + svgOf(bar) + "\r\n",
		"Latin-1":           `<?xml version="1.0" encoding="iso-8859-1"?>` + svgOf("<title>D\xeeme</title>"+bar),
		"doctype, comment":  `<!DOCTYPE svg><!-- a bar -->` + svgOf(bar),
		"editor's elements": svgOf(`<e:view xmlns:e="urn:editor" e:opacity="x"><e:grid/></e:view><metadata><a/></metadata>` + bar),
		"hidden layer":      svgOf(`<g style="display: none"><image/></g>` + bar),
		"size, no viewBox":  `<svg width="64px" height="64px">` + bar + `</svg>`,
		"wide, moved":       `<svg viewBox="0,16,64,32">` + bar + `</svg>`,
		"paint on the root": `<svg viewBox="0 0 64 64" fill="currentColor"><path d="M0 16h64v32H0z"/></svg>`,
		"even scale":        svgOf(`<rect transform="scale(2)" y="8" width="32" height="16" style="fill:currentColor;stroke-dasharray:none"/>`),
	} {
		t.Run(name, func(t *testing.T) {
			if got := mustMod(t, markPath, source).Mark("tithe", HouseRot).Render(32, 32); !slices.Equal(got.Pix, want.Pix) {
				t.Error("it is drawn differently")
			}
		})
	}
}

func TestABadPictureIsRefusedWithItsCause(t *testing.T) {
	const square = `<rect width="64" height="64"/>`
	for cause, source := range map[string]string{
		"no <svg> element":           "",
		"it begins with <html>":      "<html></html>",
		"line 1: the file is not a ": "\x89PNG\r",
		"line 3: the file is not a ": svgOf("\n<g>\n"),
		"line 2: <text> cannot":      svgOf("\n<text>A</text>"),
		"<use> cannot":               svgOf(`<defs><use id="a" href="#a"/></defs>`),
		"the clip-path of <g>":       svgOf(`<g clip-path="url(#a)"/>`),
		"the stroke-dasharray of":    svgOf(`<path d="M0 0H9" style="stroke-dasharray: .001"/>`),
		"needs a viewBox":            `<svg width="100%">` + square + `</svg>`,
		"colour or transform":        svgOf(`<rect width="9" height="9" fill="#12"/>`),
		"draws nothing":              svgOf(`<rect x="70" width="9" height="9"/>`),
		"far outside":                svgOf(`<path d="M0 0V-900000H9Z"/>`),
		"too many large shapes":      svgOf(strings.Repeat(square, 201)),
		"too much detail":            svgOf(`<path stroke="red" d="M0 0` + strings.Repeat("C99 0 0 99 0 0", 8000) + `"/>`),
		"the limit is 131072":        svgOf(square + strings.Repeat(" ", maxModBytes)),
	} {
		t.Run(cause, func(t *testing.T) {
			_, err := NewDescent(map[string]string{markPath: source})
			if err == nil || !strings.HasPrefix(err.Error(), markPath+": ") || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAPictureInTheWrongFolderIsRefused(t *testing.T) {
	_, err := NewDescent(map[string]string{"art/tithe.svg": svgOf(`<circle r="9"/>`)})
	if err == nil || !strings.Contains(err.Error(), "must be art/KIND/ID.svg") {
		t.Errorf("got %v", err)
	}
}

func TestAModReplacesOnlyThePictureThatItBrings(t *testing.T) {
	var own Descent
	modded := mustMod(t, "art/pacts/gilder.svg", svgOf(`<circle cx="32" cy="32" r="9"/>`))
	if modded.Pact("gilder", ember) == own.Pact("gilder", ember) {
		t.Error("the pact kept the game's sigil")
	}
	if modded.Pact("hermit", ember) != own.Pact("hermit", ember) || modded.Mark("gilder", HouseBone) != own.Mark("gilder", HouseBone) {
		t.Error("another picture changed")
	}
}

func TestAModsBossOrSummonStandsInAnAura(t *testing.T) {
	for _, path := range []string{"art/bosses/moth.svg", "art/summons/moth.svg"} {
		picture := mustMod(t, path, svgOf(`<circle cx="32" cy="32" r="9" fill="#00f"/>`)).Portrait("moth", 1, ember).Render(64, 64)
		if centre := picture.RGBAAt(32, 32); !picture.Opaque() || centre != (color.RGBA{B: 0xff, A: 0xff}) {
			t.Errorf("%s: opaque is %t and the centre %v", path, picture.Opaque(), centre)
		}
	}
}

func TestTheGamesOwnPicturesAreWithinAModsLimits(t *testing.T) {
	for _, folder := range []string{"descent/", "figures/"} {
		for _, name := range filesUnder(t, folder) {
			d := Drawing{file: folder + name, tint: ember}
			if folder == "figures/" {
				d = Figure(FigureName(name), ember)
			}
			if _, err := readModPicture(markPath, string(d.SVG())); err != nil {
				t.Errorf("%s: %v", d.file, err)
			}
		}
	}
}
