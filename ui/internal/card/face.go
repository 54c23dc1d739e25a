package card

import (
	"image"
	"image/draw"

	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/ui/internal/kit"
)

// face is all of a card that never changes: the portrait, the dark ground for
// its numbers, the outline, and one gem for each step of rarity, so that rarity
// is never told by colour alone.
type face struct {
	kind    demon.Kind
	width   float32 // in stage units
	bare    bool    // no ground for numbers
	missing bool
}

func (c face) Render(width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	ground := kit.Mix(kit.Night, kit.Slate, 0.5)
	draw.Draw(img, img.Rect, image.NewUniform(ground), image.Point{}, draw.Src)

	portrait, tint := art.Portrait(c.kind), art.RarityColor(c.kind.Rarity)
	if c.missing {
		portrait, tint = art.Shadow(c.kind.Type), kit.Mix(kit.Slate, tint, 0.35)
	}
	side, lift := width, 0
	if c.bare {
		side = max(width, height)
	} else {
		lift = max(0, (width*6/5-height)*2/5) // a squat card shows less sky
	}
	draw.Draw(img, img.Rect, portrait.Render(side, side), image.Pt((side-width)/2, lift), draw.Src)

	scale := float32(width) / c.width
	if !c.bare {
		k := textScale(c.width) * scale
		fadeFrom, fadeTo := float32(height)-76*k, float32(height)-44*k
		for y := int(fadeFrom); y < height; y++ {
			shade := image.NewUniform(kit.Fade(ground, kit.Phase(float32(y), fadeFrom, fadeTo)))
			draw.Draw(img, image.Rect(0, y, width, y+1), shade, image.Point{}, draw.Over)
		}
	}

	gem := int(min(max(c.width/11, 6), 15) * scale)
	rim, stone := art.Icon(art.IconGem, kit.Night).Render(gem+4, gem+4), art.Icon(art.IconGem, kit.Mix(tint, kit.Bone, 0.35)).Render(gem, gem)
	for i := range int(c.kind.Rarity) + 1 {
		at := image.Pt(gem/3, gem/2+i*gem*9/10)
		draw.Draw(img, rim.Rect.Add(at.Sub(image.Pt(2, 2))), rim, image.Point{}, draw.Over)
		draw.Draw(img, stone.Rect.Add(at), stone, image.Point{}, draw.Over)
	}
	kit.Round(img, min(radius, c.width/8)*scale, min(2, c.width/45)*scale, tint)
	return img
}
