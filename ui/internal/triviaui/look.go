package triviaui

import (
	"image"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

var (
	green  = color.NRGBA{R: 0x5f, G: 0xc7, B: 0x7a, A: 0xff}
	amber  = color.NRGBA{R: 0xff, G: 0xb0, B: 0x3a, A: 0xff}
	red    = color.NRGBA{R: 0xf0, G: 0x50, B: 0x62, A: 0xff}
	blue   = color.NRGBA{R: 0x4a, G: 0xa3, B: 0xff, A: 0xff}
	violet = color.NRGBA{R: 0xb5, G: 0x6b, B: 0xff, A: 0xff}

	classColors      = map[trivia.Class]color.NRGBA{trivia.Paladin: amber, trivia.Archer: green, trivia.Rogue: red, trivia.Wizard: blue}
	difficultyColors = map[trivia.Difficulty]color.NRGBA{trivia.Easy: green, trivia.Medium: amber, trivia.Hard: red}
	difficultyScenes = map[trivia.Difficulty]art.SceneName{trivia.Easy: art.SceneHalls, trivia.Medium: art.SceneCrypt, trivia.Hard: art.SceneForge}
)

// portrait is a figure with cut corners and an outline. Its sizes are fractions of its width.
type portrait struct {
	figure         art.FigureName
	glow           color.NRGBA
	radius, stroke float32
}

func portraitOf(figure string, glow color.NRGBA) portrait {
	return portrait{figure: art.FigureName("trivia/" + figure), glow: glow, radius: 0.06, stroke: 0.01}
}

func classPortrait(class trivia.Class) portrait { return portraitOf(string(class), classColors[class]) }

// round returns the portrait as a counter for the board.
func (p portrait) round() portrait {
	p.radius, p.stroke = 0.5, 0.05
	return p
}

// Render implements [kit.Picture].
func (p portrait) Render(width, height int) *image.RGBA {
	img := art.Figure(p.figure, p.glow).Render(width, height)
	kit.Round(img, p.radius*float32(width), p.stroke*float32(width), kit.Mix(p.glow, kit.Bone, 0.25))
	return img
}

// prop returns the picture of an item or a power-up.
func prop[Name trivia.Item | trivia.Boon](name Name) art.Drawing { return art.TriviaProp(string(name)) }

// drawDimmed draws a scene dark enough that its lights do not glare between panels.
func drawDimmed(f *kit.Frame, scene art.SceneName) {
	f.Backdrop(scene)
	f.Fill(kit.Whole, kit.Fade(kit.Night, 0.62))
}
