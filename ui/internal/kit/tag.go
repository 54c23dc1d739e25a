package kit

import (
	"image"
	"image/color"
	"image/draw"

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
	return float32(round(f.LabelWidth(t.Icon, t.Text, Strong.Sized(t.Size).Exact()) + t.Size/2))
}

// Tag draws a tag that fills a box. As with [Frame.Sprite], only its scale and opacity should change at every frame.
func (f *Frame) Tag(box Rect, t Tag, scale, opacity float32) {
	text := f.Translate(t.Text)
	t.Text, t.Ink, t.Outline = nil, f.stage.ink(t.Ink), f.stage.outline(t.Outline)
	least := f.leastSize(Bold)
	f.audit.size(text, t.Size/least, 1)
	f.Sprite(box, tagPicture{t, text, box.H, max(t.Size, least)}, scale, opacity)
}

type tagPicture struct {
	Tag
	text   string
	height float32 // in stage units
	tall   float32 // the size of the text upwards
}

func (t tagPicture) Render(width, height int) *image.RGBA {
	scale := float32(height) / t.height
	img := Plate{Top: t.Ground, Bottom: t.Ground, Outline: t.Outline, Radius: t.height / 2, Stroke: 1}.Sized(float32(width)/scale).Render(width, height)
	face, size, tall := typefaceOf(Strong, t.text), t.Size*scale, t.tall*scale
	side, lead := round(size+scale), 0
	if t.Icon != "" {
		if lead = side; t.text != "" {
			lead += round(size / 5)
		}
	}
	left := (width - lead - round(face.width(t.text)*size)) / 2
	if t.Icon != "" {
		icon := art.Icon(t.Icon, t.Ink).Render(side, side)
		draw.Draw(img, icon.Rect.Add(image.Pt(left, (height-side)/2)), icon, image.Point{}, draw.Over)
	}
	face.draw(img, t.text, Point{float32(left + lead), float32(round((float32(height) + tall*capHeight) / 2))}, Point{size, tall}, t.Ink)
	return img
}
