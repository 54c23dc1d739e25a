package art

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
)

// FigureName is a half figure's path under svg/figures, without the extension,
// as in "demons/gnasher".
//
// The file draws the left half of a creature (x up to 100 in a 200×200 viewBox)
// as top-level groups. The first group is the silhouette: shapes with no paint
// of their own. Each later group is a layer of features, mirrored before the next
// is drawn, unless it has class="whole". Features may be painted with
// currentColor (the glow), url(#glow) (a soft spot of it), url(#maw) (dark above,
// glowing below), url(#sheen) (light falling from above) and url(#bone).
// Cards cover the bottom quarter, so the face belongs in the upper two thirds.
type FigureName string

// Figure returns any half figure as a 200×200 portrait, lit by glow.
func Figure(name FigureName, glow color.NRGBA) Drawing {
	return Drawing{file: "figures/" + string(name), treatment: asPortrait, tint: glow}
}

// halfFigure holds a figure's groups as SVG markup.
type halfFigure struct {
	silhouette string
	layers     []string // already mirrored
}

func parseHalfFigure(source []byte) (halfFigure, error) {
	var document struct {
		Groups []struct {
			Class  string `xml:"class,attr"`
			Markup string `xml:",innerxml"`
		} `xml:"g"`
	}
	if err := xml.Unmarshal(source, &document); err != nil {
		return halfFigure{}, fmt.Errorf("parsing a half figure: %w", err)
	}
	if len(document.Groups) == 0 {
		return halfFigure{}, errors.New("the half figure has no silhouette group")
	}
	figure := halfFigure{silhouette: document.Groups[0].Markup}
	for _, group := range document.Groups[1:] {
		layer := group.Markup
		if group.Class != "whole" {
			layer = mirrored(layer)
		}
		figure.layers = append(figure.layers, layer)
	}
	return figure, nil
}

// body returns the whole silhouette in one colour, with a rim of another.
func (f halfFigure) body(fill, rim string) string {
	const outlined = `<g fill="%[1]s" stroke="%[1]s" stroke-width="%[2]g" stroke-linejoin="round">%[3]s</g>`
	whole := mirrored(f.silhouette)
	return fmt.Sprintf(outlined, rim, 4.6, whole) + fmt.Sprintf(outlined, fill, 1.6, whole)
}

// mirrored returns a left half and its reflection, overlapping slightly to hide the seam.
func mirrored(half string) string {
	return `<g transform="translate(.3 0)">` + half + `</g><g transform="translate(199.7 0) scale(-1 1)">` + half + `</g>`
}
