package descentui

import (
	"image"
	"math"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/descent/combat"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

const (
	entranceTime = 3200 * time.Millisecond
	// withdrawTime is the last part of the entrance, in which the field appears.
	withdrawTime = 450 * time.Millisecond
	// bossFadeTime is how long its likeness takes to go once it has fallen.
	bossFadeTime = 900 * time.Millisecond
)

// loomBox is where a boss's likeness towers between the grids. In its entrance it is entranceScale times as large.
var loomBox = kit.Point{X: kit.Width / 2, Y: 290}.Square(330)

const entranceScale = 1.4

// drawEntrance has the boss come out of the dark under its name, and then draw back to its place.
func (b *battle) drawEntrance(f *kit.Frame, scene art.SceneName, now time.Duration) {
	c, progress := b.cards[b.boss], arena.Fraction(now, entranceTime)
	come, gone := kit.EaseOut(kit.Phase(progress, 0, 0.3)), arena.Fraction(now-entranceTime+withdrawTime, withdrawTime)
	if f.ReducedMotion {
		come, gone = 1, 0
	}
	if dark := kit.Fade(kit.Night, 0.78*(1-gone)); gone == 0 {
		f.BackdropPart(scene, fieldBox, kit.Plate{Top: dark, Bottom: dark}.Sized(fieldBox.W))
	} else {
		b.drawField(f, scene, now)
		f.Fill(fieldBox, dark)
	}

	large := loomBox.Center().Square(loomBox.W*entranceScale).Shift(0, -14*(1-gone))
	if !f.ReducedMotion {
		for _, from := range []float32{0.16, 0.24} {
			if wave := kit.Phase(progress, from, from+0.25); wave > 0 && wave < 1 {
				f.Sprite(large.Center().Square(280), art.Effect(art.EffectRing, c.outline()), 1+kit.EaseOut(wave)*0.6, 1-wave)
			}
		}
		large.X += kit.Orbit(kit.Point{}, 7*kit.Swell(kit.Phase(progress, 0.16, 0.34)), progress*40).X
	}
	f.Sprite(large, vignette{c.portrait()}, (0.6+0.4*come)*(1-gone*(1-1/entranceScale)), come)

	if f.ReducedMotion || progress > 0.16 && gone == 0 {
		words := fieldBox.Foot(150).Middle(820, 150)
		f.Text(words.Row(0, 66), c.Body.Name, kit.Display.Sized(60).In(kit.Mix(c.outline(), kit.Bone, 0.45)).Centered())
		f.Rule(words.Row(68, 12).Middle(360, 12))
		f.Paragraph(words.Below(88), c.Body.Lore, kit.Lore.Sized(18).In(kit.Bone).Centered())
	}
}

// drawBossLikeness draws the boss, if there is one, towering between the grids. It follows its card's lunges from afar.
func (b *battle) drawBossLikeness(f *kit.Frame, now time.Duration, offset kit.Point) {
	if b.boss == combat.Nobody || now < entranceTime {
		return
	}
	box, opacity := loomBox, float32(1)
	if g, _ := b.timeline.figureAt(b.boss, now); !g.Alive {
		opacity = 1 - arena.Fraction(now-g.diedAt, bossFadeTime)
	}
	if !f.ReducedMotion {
		box = box.Shift(offset.X/4, offset.Y/4+4*float32(math.Sin(1.6*(now-entranceTime).Seconds())))
	}
	f.Sprite(box, vignette{b.cards[b.boss].portrait()}, 1, opacity)
}

func (b *battle) drawBossBar(f *kit.Frame, now time.Duration) {
	if b.boss == combat.Nobody {
		return
	}
	c := b.cards[b.boss]
	g, _ := b.timeline.figureAt(b.boss, now)
	plaque := kit.R(loomBox.Center().X-128, loomBox.Bottom()-14, 256, 66)
	f.Plate(plaque, kit.Plate{Top: kit.Mix(kit.Night, c.outline(), 0.2), Bottom: kit.Night, Outline: kit.Fade(c.outline(), 0.8), Radius: 8, Stroke: 1})
	f.Hint("boss", plaque, b.cardOf(&placed{figure: g, id: b.boss}).tip)
	f.Caption(plaque.Row(2, 36).Inset(6, 0), c.Body.Name, kit.Heading.Centered())
	bar := plaque.Row(38, 18).Inset(12, 0)
	g.vitals().DrawBar(f, bar, int64(g.Full))
	f.Text(bar, msg.New("%d / %d", g.Health, g.Full), kit.Strong.Sized(14).Centered())
}

// vignette is a square picture that fades out in a circle.
type vignette struct{ picture kit.Picture }

// Render implements [kit.Picture].
func (v vignette) Render(width, height int) *image.RGBA {
	img := v.picture.Render(width, height)
	for y := range height {
		for x := range width {
			reach := math.Hypot(2*float64(x)/float64(width)-1, 2*float64(y)/float64(height)-1)
			edge := kit.Phase(float32(reach), 0.68, 1)
			kept := 1 - edge*edge*(3-2*edge)
			pixel := img.Pix[img.PixOffset(x, y):][:4]
			for i, value := range pixel {
				pixel[i] = uint8(float32(value) * kept)
			}
		}
	}
	return img
}
