package art

import "image/color"

// EffectName is a battle effect's path under svg/effects, without the extension.
type EffectName string

// The effects.
const (
	EffectClaws    EffectName = "claws"    // three slashes
	EffectBurst    EffectName = "burst"    // an impact star
	EffectOrb      EffectName = "orb"      // a radially symmetric projectile
	EffectGlow     EffectName = "glow"     // a soft spot of light
	EffectSpark    EffectName = "spark"    // a four-point sparkle
	EffectFlames   EffectName = "flames"   // a blaze that rises from the bottom
	EffectBubbles  EffectName = "bubbles"  // poison
	EffectRing     EffectName = "ring"     // a shock wave
	EffectCrescent EffectName = "crescent" // a cleave that bulges to the right
	EffectSpikes   EffectName = "spikes"   // thorns
	EffectRunes    EffectName = "runes"    // a summoning circle
)

// Effect returns a square effect on a transparent background.
func Effect(name EffectName, tint color.NRGBA) Drawing {
	return Drawing{file: "effects/" + string(name), tint: tint}
}
