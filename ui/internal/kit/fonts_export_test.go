package kit

import "fyne.io/fyne/v2"

// CapsFontFor returns the font that a heading is set in.
func CapsFontFor(text string) fyne.Resource {
	_, font := Heading.face(text)
	return font
}
