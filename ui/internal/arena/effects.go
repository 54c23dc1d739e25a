package arena

import (
	"math"
	"time"

	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
)

const (
	impactTime = 340 * time.Millisecond
	lungeReach = 86
	shakeReach = 9
)

// Offsets returns how far each card that is not at rest is from its cell: lunging, or shaken by a blow.
func (p *Playback) Offsets(f *kit.Frame) map[Fighter]kit.Point {
	if f.ReducedMotion {
		return nil
	}
	offsets := map[Fighter]kit.Point{}
	for _, beat := range p.Between(p.now-WindUp, p.now+WindUp) {
		age := p.now - beat.At
		if from, to := beat.From.Center(), beat.To.Center(); beat.Style.Lunges && from != to {
			distance := float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
			thrust := kit.Swell(Fraction(age+WindUp, WindUp*8/5))
			at := from.Toward(to, thrust*thrust*lungeReach/distance)
			offsets[beat.Actor] = kit.Point{X: at.X - from.X, Y: at.Y - from.Y}
		}
		if _, moving := offsets[beat.Target]; beat.Style.Shakes && age > 0 && !moving {
			progress := Fraction(age, WindUp)
			offsets[beat.Target] = kit.Point{X: kit.Orbit(kit.Point{}, shakeReach*(1-progress), 2*progress).X}
		}
	}
	return offsets
}

// DrawEffects draws the missiles in flight, the impacts and the floating numbers.
func (p *Playback) DrawEffects(f *kit.Frame) {
	for _, beat := range p.Between(p.now-impactTime, p.now+WindUp) {
		switch age, s := p.now-beat.At, beat.Style; {
		case age >= 0 && s.Impact != "":
			drawImpact(f, beat.To.Shift(0, -22).Center(), s, Fraction(age, impactTime))
		case age < 0 && s.Missile != "" && !f.ReducedMotion && beat.From != beat.To:
			drawMissile(f, beat.From.Center(), beat.To.Center(), s, Fraction(age+s.windUp(), s.windUp()))
		}
	}
	p.numbers.draw(f, p.now)
}

func drawImpact(f *kit.Frame, at kit.Point, s Style, progress float32) {
	side, scale := float32(128), float32(1)
	if s.Slight {
		side = 76
	}
	if !f.ReducedMotion {
		scale = 0.7 + 0.45*kit.EaseOut(progress)
	}
	f.Sprite(at.Square(side), art.Effect(s.Impact, s.Tint), scale, 1-kit.Phase(progress, 0.45, 1))
}

// drawMissile draws a head and its fading trail, on an arc.
func drawMissile(f *kit.Frame, from, to kit.Point, s Style, progress float32) {
	const spacing, arc = 0.035, 44
	trail, head := 7, float32(46)
	if s.Slight {
		trail, head = 3, 32
	}
	for i := trail; i >= 0; i-- {
		along := progress - float32(i)*spacing
		if along <= 0.08 {
			continue
		}
		at := from.Toward(to, along)
		at.Y -= 20 + arc*kit.Swell(along)
		if i == 0 {
			f.Picture(at.Square(head), art.Effect(s.Missile, s.Tint))
		} else {
			f.Sprite(at.Square(head*0.7), art.Effect(art.EffectOrb, s.Tint), 1, 0.8*(1-float32(i)/float32(trail+1)))
		}
	}
}
