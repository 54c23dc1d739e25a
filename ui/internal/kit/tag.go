package kit

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// Tag is an icon and a few bold characters on a pill, made into one picture. So it can fade
// and grow, and a frame with dozens of them stays cheap, which it would not with a [Frame.Chip].
type Tag struct {
	Icon art.IconName // optional
	Text msg.Words    // optional
	Size float32      // of the text
	// Ink is the colour of the icon and the text, and Ground and Outline are the pill's.
	Ink, Ground, Outline color.NRGBA
}

// TagWidth returns the width that a tag needs.
func (f *Frame) TagWidth(t Tag) float32 {
	return float32(round(f.LabelWidth(t.Icon, t.Text, Strong.Sized(t.Size)) + t.Size/2))
}

// Tag draws a tag that fills a box. As with [Frame.Sprite], only its scale and opacity should change at every frame.
func (f *Frame) Tag(box Rect, t Tag, scale, opacity float32) {
	text := f.Translate(t.Text)
	t.Text = nil
	f.Sprite(box, tagPicture{t, text, box.H}, scale, opacity)
}

type tagPicture struct {
	Tag
	text   string
	height float32 // in stage units
}

func (t tagPicture) Render(width, height int) *image.RGBA {
	scale := float32(height) / t.height
	img := Plate{Top: t.Ground, Bottom: t.Ground, Outline: t.Outline, Radius: t.height / 2, Stroke: 1}.Sized(float32(width)/scale).Render(width, height)
	parsed, err := letteringFont()
	if err != nil {
		return img
	}
	size := t.Size * scale
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		return img
	}

	pen := font.Drawer{Dst: img, Src: image.NewUniform(t.Ink), Face: face}
	side, lead := round(size+scale), 0
	if t.Icon != "" {
		if lead = side; t.text != "" {
			lead += round(size / 5)
		}
	}
	left := (width - lead - pen.MeasureString(t.text).Round()) / 2
	if t.Icon != "" {
		icon := art.Icon(t.Icon, t.Ink).Render(side, side)
		draw.Draw(img, icon.Rect.Add(image.Pt(left, (height-side)/2)), icon, image.Point{}, draw.Over)
	}
	pen.Dot = fixed.P(left+lead, round((float32(height)+size*capHeight)/2))
	pen.DrawString(t.text)
	return img
}
