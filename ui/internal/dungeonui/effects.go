package dungeonui

import (
	"fmt"
	"image/color"
	"iter"
	"math"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/ui/internal/kit"
)

const (
	impactTime = 340 * time.Millisecond
	numberTime = 850 * time.Millisecond
	lungeReach = 86
)

// style is how an ability looks and sounds.
type style struct {
	missile, impact art.EffectName
	tint            color.NRGBA
	lunges          bool
	cue             sound.Cue
}

var styles = map[demon.Ability]style{
	demon.HitFirst:     {missile: art.EffectOrb, impact: art.EffectClaws, tint: kit.Gold, lunges: true, cue: sound.Hit},
	demon.HitFront:     {missile: art.EffectOrb, impact: art.EffectCrescent, tint: kit.Bone, lunges: true, cue: sound.Heavy},
	demon.HitWeakest:   {missile: art.EffectSpark, impact: art.EffectClaws, tint: kit.Rose, lunges: true, cue: sound.Hit},
	demon.HitFrailest:  {missile: art.EffectOrb, impact: art.EffectBurst, tint: kit.Frost, cue: sound.Shoot},
	demon.HitAll:       {missile: art.EffectOrb, impact: art.EffectFlames, tint: kit.Ember, cue: sound.Blaze},
	demon.HitRandom:    {missile: art.EffectSpark, impact: art.EffectBurst, tint: art.RarityColor(demon.Epic), cue: sound.Shoot},
	demon.PoisonStrong: {missile: art.EffectOrb, impact: art.EffectBubbles, tint: kit.Bile, cue: sound.Poison},
	demon.HealWounded:  {missile: art.EffectSpark, impact: art.EffectRing, tint: kit.Venom, cue: sound.Heal},
	demon.Thorns:       {impact: art.EffectSpikes, tint: kit.Peach, cue: sound.Thorns},
}

func (v *battleView) styleOf(e battle.Event) (s style, shown bool) {
	switch e.Kind {
	case battle.Hit, battle.Poisoned, battle.Heal, battle.Thorns:
		return styles[v.fighter(e.Actor).Type.Species().Ability], true
	case battle.Splash:
		return style{missile: art.EffectOrb, impact: art.EffectBurst, tint: kit.Blood, cue: sound.Blaze}, true
	case battle.Death:
		return style{impact: art.EffectRing, tint: kit.Rose, cue: sound.Death}, true
	case battle.Spared:
		return style{impact: art.EffectRunes, tint: kit.Gold, cue: sound.Pact}, true
	default:
		return style{}, false
	}
}

// nearby yields the index of each event that lands within the times, with how long ago it did.
func (v *battleView) nearby(before, after time.Duration) iter.Seq2[int, time.Duration] {
	return func(yield func(int, time.Duration) bool) {
		t := v.timeline
		for i := t.landed(v.now - after); i < t.landed(v.now+before); i++ {
			if !yield(i, v.now-t.lands[i]) {
				return
			}
		}
	}
}

func fraction(part, whole time.Duration) float32 { return kit.Clamp(float32(part) / float32(whole)) }

// offsets returns how far each card is from its slot: lunging, or shaken by a blow.
func (v *battleView) offsets(f *kit.Frame) (offsets [2][battle.Slots]kit.Point) {
	if f.Calm {
		return offsets
	}
	for i, age := range v.nearby(windUp, windUp) {
		e := v.timeline.log.Events[i]
		s, _ := v.styleOf(e)
		if e.Kind != battle.Hit {
			continue
		}
		if s.lunges {
			from, to := v.box(e.Actor).Center(), v.box(e.Target).Center()
			distance := float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
			thrust := kit.Swell(fraction(age+windUp, windUp*8/5))
			at := from.Toward(to, thrust*thrust*lungeReach/distance)
			offsets[e.Actor.Side][e.Actor.Index] = kit.Point{X: at.X - from.X, Y: at.Y - from.Y}
		}
		if target := &offsets[e.Target.Side][e.Target.Index]; age > 0 && *target == (kit.Point{}) {
			p := fraction(age, windUp)
			target.X = kit.Orbit(kit.Point{}, 9*(1-p), 2*p).X
		}
	}
	return offsets
}

func (v *battleView) drawEffects(f *kit.Frame) {
	for i, age := range v.nearby(windUp, impactTime) {
		e := v.timeline.log.Events[i]
		s, shown := v.styleOf(e)
		switch target := v.box(e.Target); {
		case !shown:
		case age >= 0:
			p := fraction(age, impactTime)
			scale := float32(1)
			if !f.Calm {
				scale = 0.7 + 0.45*kit.EaseOut(p)
			}
			f.Sprite(target.Shift(0, -22).Center().Square(128), art.Effect(s.impact, s.tint), scale, 1-kit.Phase(p, 0.45, 1))
		case s.missile != "" && !f.Calm && e.Actor != e.Target:
			drawMissile(f, v.box(e.Actor).Center(), target.Center(), s, fraction(age+windUp, windUp))
		}
	}
	for i, age := range v.nearby(0, numberTime) {
		v.drawNumber(f, i, fraction(age, numberTime))
	}
}

// drawMissile draws a head and its fading trail, on an arc.
func drawMissile(f *kit.Frame, from, to kit.Point, s style, progress float32) {
	const trail, spacing, arc = 7, 0.035, 44
	for i := trail; i >= 0; i-- {
		if p := progress - float32(i)*spacing; p > 0.08 {
			at := from.Toward(to, p)
			at.Y -= 20 + arc*kit.Swell(p)
			if i == 0 {
				f.Picture(at.Square(46), art.Effect(s.missile, s.tint))
			} else {
				f.Sprite(at.Square(32), art.Effect(art.EffectOrb, s.tint), 1, 0.75-float32(i)*0.09)
			}
		}
	}
}

func (v *battleView) drawNumber(f *kit.Frame, index int, progress float32) {
	events := v.timeline.log.Events
	e := events[index]
	lettering, size := kit.Lettering{Text: fmt.Sprint("-", e.Amount), Color: kit.Gold}, float32(30)
	switch e.Kind {
	case battle.Hit, battle.Thorns, battle.Splash:
		if e.Absorbed == e.Amount {
			lettering.Color = kit.Steel
		} else if e.Target.Side == battle.Player {
			lettering.Color = kit.Rose
		}
	case battle.Poison:
		samePulse := func(other battle.Event) bool {
			return other.Kind == battle.Poison && other.Target == e.Target && other.Tick == e.Tick
		}
		if index > 0 && samePulse(events[index-1]) {
			return // the pulse's first stack shows the sum
		}
		var total int64
		for i := index; i < len(events) && samePulse(events[i]); i++ {
			total += events[i].Amount
		}
		lettering, size = kit.Lettering{Text: fmt.Sprint("-", total), Color: kit.Bile}, 24
	case battle.Heal:
		lettering = kit.Lettering{Text: fmt.Sprint("+", e.Amount), Color: kit.Venom}
	case battle.Spared:
		lettering, size = kit.Lettering{Text: "Spared", Color: kit.Gold}, 22
	case battle.Feud:
		lettering, size = kit.Lettering{Text: "Feud", Color: kit.Rose}, 22
	default:
		return
	}

	// Numbers that come close together fan out, so that each can be read.
	at := v.box(e.Target).Center()
	at.X += float32(index*5%7-3) * 13
	at.Y -= 34
	if !f.Calm {
		at.Y -= 52 * kit.EaseOut(progress)
	}
	f.Lettering(at, size, lettering, 1, 1-kit.Phase(progress, 0.65, 1))
}
