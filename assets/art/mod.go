package art

import (
	"errors"
	"fmt"
	"image"
	"regexp"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// maxModBytes is the size of the largest picture that a mod may bring.
const maxModBytes = 128 << 10

// Limits on the work of drawing a mod's picture, measured at trialSide pixels.
const (
	trialSide   = 200
	maxEdges    = 200_000
	maxCoverage = 200 * trialSide * trialSide // the sum of the shapes' bounding boxes
	maxReach    = 10 * trialSide              // how far from the picture a point may lie
)

var modPathPattern = regexp.MustCompile(`^art/(marks|pacts|bosses|summons)/[^/A-Z]+\.svg$`)

func modPath(folder, id string) string { return "art/" + folder + "/" + id + ".svg" }

// readModPicture checks a mod's SVG and returns it as a square document that is safe to render.
func readModPicture(path, source string) (string, error) {
	match := modPathPattern.FindStringSubmatch(path)
	if match == nil {
		return "", errors.New("a picture must be art/KIND/ID.svg in lower case, where KIND is marks, pacts, bosses or summons")
	}
	if len(source) > maxModBytes {
		return "", fmt.Errorf("the file has %d bytes, and the limit is %d", len(source), maxModBytes)
	}
	picture, err := cleanSVG(source)
	if err != nil {
		return "", err
	}
	if err := tryDrawing(picture.square("")); err != nil {
		return "", err
	}
	if kind := match[1]; kind == "bosses" || kind == "summons" {
		return picture.square(`<defs>` + auraGradient + `</defs><rect width="%[1]g" height="%[1]g" fill="url(#aura)"/>`), nil
	}
	return picture.square(""), nil
}

// tryDrawing traces a document without painting it, to find what Render would leave out or be slow on.
func tryDrawing(document string) (err error) {
	defer func() {
		// The meter stops the tracing with a panic, and oksvg panics on some malformed values.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the picture cannot be drawn: %v", cause)
		}
	}()
	picture, err := oksvg.ReadIconStream(strings.NewReader(tinted(document, houseless)), oksvg.StrictErrorMode)
	if err != nil {
		return fmt.Errorf("a shape, colour or transform cannot be read: %w", err)
	}
	var m limitScanner
	trace(picture, trialSide, trialSide, &m)
	if m.coverage == 0 {
		return errors.New("the picture draws nothing inside its viewBox")
	}
	return nil
}

// limitScanner is a scanner that paints nothing, and panics when a picture passes a limit.
type limitScanner struct {
	scanner
	edges, coverage int
}

var _ rasterx.Scanner = (*limitScanner)(nil)

// Line counts an edge.
func (m *limitScanner) Line(to fixed.Point26_6) {
	if m.edges++; m.edges > maxEdges {
		panic("it has too much detail; simplify its paths")
	}
	m.scanner.Line(to)
}

// Draw counts the pixels that filling the outline would visit.
func (m *limitScanner) Draw() {
	frame := image.Rect(0, 0, trialSide, trialSide)
	if !m.box().In(frame.Inset(-maxReach)) {
		panic("a shape reaches far outside the viewBox")
	}
	visited := m.box().Intersect(frame)
	if m.coverage += visited.Dx() * visited.Dy(); m.coverage > maxCoverage {
		panic("too many large shapes lie on top of one another")
	}
}
