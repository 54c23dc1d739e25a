package arena

import (
	"image"
	"image/color"
	"image/draw"

	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
)

// Face is the part of a card that never changes: the portrait, the dark ground
// for its numbers, the outline and a column of gems.
type Face struct {
	Portrait kit.Picture
	Outline  color.NRGBA
	// Gems count what the outline's colour stands for, so that colour alone never tells it.
	Gems  int
	Width float32 // in stage units
	// Bare leaves out the ground for numbers.
	Bare bool
}

// Render implements [kit.Picture].
func (c Face) Render(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	ground := kit.Mix(kit.Night, kit.Slate, 0.5)
	draw.Draw(img, img.Rect, image.NewUniform(ground), image.Point{}, draw.Src)

	side, lift := width, 0
	if c.Bare {
		side = max(width, height)
	} else {
		lift = max(0, (width*6/5-height)*2/5) // a squat card shows less sky
	}
	draw.Draw(img, img.Rect, c.Portrait.Render(side, side), image.Pt((side-width)/2, lift), draw.Src)

	scale := float32(width) / c.Width
	if !c.Bare {
		k := TextScale(c.Width) * scale
		fadeFrom, fadeTo := float32(height)-76*k, float32(height)-44*k
		for y := int(fadeFrom); y < height; y++ {
			shade := image.NewUniform(kit.Fade(ground, kit.Phase(float32(y), fadeFrom, fadeTo)))
			draw.Draw(img, image.Rect(0, y, width, y+1), shade, image.Point{}, draw.Over)
		}
	}
	if c.Gems > 0 {
		c.paintGems(img, int(min(max(c.Width/11, 8), 15)*scale))
	}
	kit.Round(img, min(CardRadius, c.Width/8)*scale, min(2, c.Width/45)*scale, c.Outline)
	return img
}

func (c Face) paintGems(img *image.RGBA, side int) {
	// They stand on a dark rail, so that they can be counted against any portrait.
	rail := image.Rect(0, 0, side+2, c.Gems*side*9/10+4).Add(image.Pt(side/3-1, side/2-2))
	ground := kit.Plate{Top: kit.Night, Bottom: kit.Night, Radius: 0.5}.Sized(1).Render(rail.Dx(), rail.Dy())
	draw.Draw(img, rail, ground, image.Point{}, draw.Over)
	stone := art.Icon(art.IconGem, kit.Mix(c.Outline, kit.Bone, 0.55)).Render(side, side)
	for i := range c.Gems {
		at := image.Pt(side/3, side/2+i*side*9/10)
		draw.Draw(img, stone.Rect.Add(at), stone, image.Point{}, draw.Over)
	}
}
