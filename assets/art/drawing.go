// Package art holds the game's pictures as embedded SVG, and rasterises them.
//
// A picture is found by its path under svg/, so adding a file adds a picture.
// In a file, currentColor stands for the tint or glow that the caller passes.
// Files keep to what oksvg draws correctly: no filters, masks, clips or text,
// gradients in bounding-box units, scale() with both arguments, no strokes in
// scaled groups, and holes wound against their outline.
package art

import (
	"embed"
	"fmt"
	"image/color"
	"io/fs"
	"strings"

	"emberdeep/game/demon"
)

//go:embed svg
var files embed.FS

// treatment is what turns a file into a finished picture.
type treatment uint8

const (
	asDrawn treatment = iota
	asScene
	asPortrait
	asShadow
	asToken
)

// Drawing names one picture. It is comparable, so it can key a cache of renders.
// The zero Drawing, like one whose file does not exist, is fully transparent.
type Drawing struct {
	file      string // under svg/, without the extension
	document  string // a mod's picture, in place of a file
	treatment treatment
	tint      color.NRGBA
	rarity    demon.Rarity // how ornate a portrait is
}

const blankSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"></svg>`

// SVG returns the picture as a standalone document.
func (d Drawing) SVG() []byte {
	document, err := d.compose()
	if err != nil {
		return []byte(blankSVG)
	}
	return []byte(document)
}

func (d Drawing) compose() (string, error) {
	if d.document != "" {
		return tinted(d.document, d.tint), nil
	}
	source, err := fs.ReadFile(files, "svg/"+d.file+".svg")
	if err != nil {
		return "", fmt.Errorf("finding a picture: %w", err)
	}
	document := string(source)
	switch d.treatment {
	case asDrawn:
	case asScene:
		document = withFadedEdges(document)
	case asPortrait, asShadow, asToken:
		figure, err := parseHalfFigure(source)
		if err != nil {
			return "", fmt.Errorf("reading %s: %w", d.file, err)
		}
		switch d.treatment {
		case asShadow:
			document = shadowSVG(figure)
		case asToken:
			document = tokenSVG(figure)
		default:
			document = portraitSVG(figure, d.rarity, d.file)
		}
	}
	return tinted(document, d.tint), nil
}

// tinted resolves currentColor, and makes a picture that uses it as translucent as the tint.
func tinted(document string, tint color.NRGBA) string {
	if !strings.Contains(document, "currentColor") {
		return document
	}
	document = strings.ReplaceAll(document, "currentColor", fmt.Sprintf("#%02x%02x%02x", tint.R, tint.G, tint.B))
	if tint.A == 0xff {
		return document
	}
	return strings.Replace(document, "<svg ", fmt.Sprintf(`<svg opacity="%.3f" `, float64(tint.A)/0xff), 1)
}
