package kit

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// stageTheme dresses the one stock widget, the text field, to match
// the stage and to scale with it.
type stageTheme struct {
	fyne.Theme
	stage *Stage
}

var themeColors = map[fyne.ThemeColorName]color.NRGBA{
	theme.ColorNameBackground:        Night,
	theme.ColorNameButton:            Mix(Slate, Edge, 0.5),
	theme.ColorNameFocus:             Fade(Ember, 0.4),
	theme.ColorNameForeground:        Bone,
	theme.ColorNameHyperlink:         Gold,
	theme.ColorNameInputBackground:   Night,
	theme.ColorNameInputBorder:       Edge,
	theme.ColorNameMenuBackground:    Slate,
	theme.ColorNameOverlayBackground: Slate,
	theme.ColorNamePlaceHolder:       Smoke,
	theme.ColorNamePrimary:           Ember,
	theme.ColorNameSelection:         Fade(Ember, 0.4),
}

func (t stageTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ours := themeColors[name]; ours {
		switch name {
		case theme.ColorNamePlaceHolder:
			return t.stage.ink(c)
		case theme.ColorNameInputBorder:
			return t.stage.outline(c)
		}
		return c
	}
	return t.Theme.Color(name, theme.VariantDark)
}

func (t stageTheme) Size(name fyne.ThemeSizeName) float32 {
	const enlarge = 16.0 / 14 // to the stage's body text from Fyne's
	size := t.Theme.Size(name) * enlarge
	if name == theme.SizeNameText {
		size *= 1 + min(t.stage.options.TextGrowth, 0.15) // a field has no room for more
	}
	// With fractional sizes, rounding can leave a label shorter than its text, and Fyne panics when it truncates that.
	return float32(math.Ceil(float64(size * t.stage.view.zoom)))
}
