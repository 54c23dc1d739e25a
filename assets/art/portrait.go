package art

import (
	"image/color"
	"strings"

	"emberdeep/game/demon"
)

// Portrait returns a valid kind's 200×200 portrait: its type's figure in its rarity's aura.
func Portrait(k demon.Kind) Drawing {
	portrait := Figure(demonFigure(k.Type), RarityColor(k.Rarity))
	portrait.rarity = k.Rarity
	return portrait
}

// Shadow returns a valid type's dim, featureless silhouette, opaque and 200×200 like a portrait.
func Shadow(t demon.Type) Drawing {
	return Drawing{file: "figures/" + string(demonFigure(t)), treatment: asShadow}
}

var rarityColors = [demon.RarityCount]color.NRGBA{
	demon.Common:    {R: 0x9a, G: 0xa3, B: 0xad, A: 0xff},
	demon.Uncommon:  {R: 0x5f, G: 0xc7, B: 0x7a, A: 0xff},
	demon.Rare:      {R: 0x4a, G: 0xa3, B: 0xff, A: 0xff},
	demon.Epic:      {R: 0xb5, G: 0x6b, B: 0xff, A: 0xff},
	demon.Legendary: {R: 0xff, G: 0xb0, B: 0x3a, A: 0xff},
	demon.Mythic:    {R: 0xff, G: 0x4a, B: 0x5c, A: 0xff},
}

// RarityColor returns the colour of a valid rarity's aura.
func RarityColor(r demon.Rarity) color.NRGBA { return rarityColors[r] }

func demonFigure(t demon.Type) FigureName {
	return FigureName("demons/" + strings.ReplaceAll(strings.ToLower(t.String()), " ", "-"))
}

const auraGradient = `<radialGradient id="aura" cy=".42" r=".72"><stop offset="0" stop-color="#fff0d8"/><stop offset=".34" stop-color="currentColor"/><stop offset="1" stop-color="#0d0a14"/></radialGradient>`

// figureOpening defines the paints that figures may use.
const figureOpening = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200"><defs>` + auraGradient + `
<radialGradient id="glow"><stop offset="0" stop-color="currentColor" stop-opacity=".9"/><stop offset=".45" stop-color="currentColor" stop-opacity=".35"/><stop offset="1" stop-color="currentColor" stop-opacity="0"/></radialGradient>
<linearGradient id="maw" x2="0" y2="1"><stop offset="0" stop-color="#2a0a10"/><stop offset="1" stop-color="currentColor"/></linearGradient>
<linearGradient id="sheen" x2="0" y2="1"><stop offset="0" stop-color="currentColor" stop-opacity=".42"/><stop offset="1" stop-color="currentColor" stop-opacity=".05"/></linearGradient>
<linearGradient id="bone" x2="0" y2="1"><stop offset="0" stop-color="#f2e8d0"/><stop offset="1" stop-color="#a39478"/></linearGradient>
</defs>`

// portraitOpening also fills the aura.
const portraitOpening = figureOpening + `<rect width="200" height="200" fill="url(#aura)"/>`

// tokenSVG is a figure on nothing. Its rim is wide, so that it still shows when the picture is small.
func tokenSVG(figure halfFigure) string {
	const rim = `<g fill="currentColor" stroke="currentColor" stroke-width="13" stroke-linejoin="round">`
	return figureOpening + rim + mirrored(figure.silhouette) + "</g>" + figure.body("#0a0810", "#0a0810") + strings.Join(figure.layers, "") + "</svg>"
}

// portraitSVG puts a figure in its aura; name decides where the sparks fall.
func portraitSVG(figure halfFigure, rarity demon.Rarity, name string) string {
	var svg strings.Builder
	svg.WriteString(portraitOpening)
	svg.WriteString(halo(rarity))
	svg.WriteString(sparks(rarity, name))
	svg.WriteString(figure.body("#0a0810", "currentColor"))
	for _, layer := range figure.layers {
		svg.WriteString(layer)
	}
	svg.WriteString("</svg>")
	return svg.String()
}

const shadowOpening = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200"><defs>
<radialGradient id="aura" cy=".42" r=".72"><stop offset="0" stop-color="#433a58"/><stop offset="1" stop-color="#0f0c16"/></radialGradient>
</defs><rect width="200" height="200" fill="url(#aura)"/>`

func shadowSVG(figure halfFigure) string {
	return shadowOpening + figure.body("#09080e", "#3d3552") + "</svg>"
}
