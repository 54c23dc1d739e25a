package card

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
)

const sparkCount = 26

// Sparks draws a burst flying out from a point to a reach, as progress goes from 0 to 1.
func Sparks(f *kit.Frame, center kit.Point, reach float32, tint color.NRGBA, progress float32) {
	if progress <= 0 || progress >= 1 {
		return
	}
	f.Sprite(center.Square(256), art.Effect(art.EffectRing, tint), kit.EaseOut(progress)*reach/110, 1-kit.Phase(progress, 0, 0.6))
	eachSpark(func(turn, share float32) {
		at := kit.Orbit(center, reach*(0.4+0.6*share)*kit.EaseOut(progress), turn)
		at.Y += 30 * progress * progress
		f.Sprite(at.Square(34), art.Effect(art.EffectSpark, tint), 0.5+share/2, 1-kit.Phase(progress, 0.5*share, 1))
	})
}

// Gather draws motes spiralling in to a point from a reach, as progress goes from 0 to 1.
func Gather(f *kit.Frame, center kit.Point, reach float32, tint color.NRGBA, progress float32) {
	eachSpark(func(turn, share float32) {
		own := kit.Phase(progress, 0.5*share, 0.5*share+0.5)
		f.Sprite(kit.Orbit(center, reach*(1-own*own), turn+own/5).Square(26), art.Effect(art.EffectOrb, tint), 1, kit.Swell(own))
	})
}

// eachSpark scatters sparks evenly but without pattern: a direction, and a share from 0 to 1.
func eachSpark(draw func(turn, share float32)) {
	const golden = 0.618034
	for i := range sparkCount {
		share := float32(i) * golden
		draw(float32(i)/sparkCount, share-float32(int(share)))
	}
}
