package descentui

import (
	"math"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// floorWarning is how many seconds before the floor burns the clock starts to count down to that.
const floorWarning = 5

var clockBox = kit.R(510, 60, 260, 34)

// drawFloor draws the battle's clock, as a fuse that burns down, and then the fire.
func (b *battle) drawFloor(f *kit.Frame, now time.Duration) {
	tick, burnsAt := b.timeline.tickAt(now), b.fight.log.FloorAt
	left := (burnsAt - tick + ability.TicksPerSecond - 1) / ability.TicksPerSecond
	text, ink := msg.New("%d s", tick/ability.TicksPerSecond), kit.Ash
	switch {
	case tick >= burnsAt:
		text, ink = msg.New("The floor burns"), kit.Gold
		drawFire(f, now-b.timeline.timeOf(burnsAt))
	case left <= floorWarning:
		text, ink = msg.New("The floor burns in %d s", left), kit.Peach
	}
	f.Text(clockBox.Row(0, 22), text, kit.Strong.Sized(15).In(ink).Centered())
	fuse := clockBox.Foot(10).Middle(180, 3)
	f.Fill(fuse, kit.Edge)
	f.Fill(fuse.Column(0, fuse.W*kit.Ratio(tick, burnsAt)), kit.Ember)
	f.Icon(kit.Point{X: fuse.Right() + 10, Y: fuse.Y}.Square(14), art.IconFlame, kit.Ember)
	f.Hint("clock", clockBox, kit.Note(msg.Text("The burning floor"), msg.New(
		"After %d s the floor burns everyone, through any shield: for %d in the first second, and %[2]d more in each one after.",
		burnsAt/ability.TicksPerSecond, combat.FloorDamage)))
}

// drawFire draws a glow and a row of flames along the foot of the field, which rise as they age.
func drawFire(f *kit.Frame, age time.Duration) {
	const flames, side, riseTime = 13, 132, 1200 * time.Millisecond
	risen := kit.EaseOut(arena.Fraction(age, riseTime))
	if f.ReducedMotion {
		age, risen = 0, 1
	}
	glow := kit.Whole.Row(arena.ControlsTop-150, 150)
	f.Sprite(glow, kit.Plate{Top: kit.Fade(kit.Blood, 0), Bottom: kit.Fade(kit.Ember, 0.75)}.Sized(glow.W), 1, risen)
	for i := range flames {
		flicker := float32(math.Sin(age.Seconds()*float64(5+i%4) + float64(i)*2.4))
		scale := risen * (0.85 + 0.15*flicker)
		at := kit.Point{X: kit.Width * (float32(i) + 0.5) / flames, Y: arena.ControlsTop - side*scale*0.44}
		f.Sprite(at.Square(side), art.Effect(art.EffectFlames, kit.Ember), scale, 0.9)
	}
}
