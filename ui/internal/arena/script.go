package arena

import (
	"image/color"
	"sort"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// The pace of a battle at 1×.
const (
	// WindUp is how long before a beat its lunge or missile sets out.
	WindUp = 260 * time.Millisecond
	// SlightWindUp is that of a slight beat, which often answers the one before and should be seen to.
	SlightWindUp = WindUp / 2
	// closing is the pause between the last beat and the recap.
	closing = 1100 * time.Millisecond
)

// Script is a battle as it is shown.
type Script struct {
	// Beats are in order of time.
	Beats []Beat
	// End is when the fighting is over.
	End time.Duration
	// Closing is played as the recap comes up.
	Closing sound.Cue
}

// Fighter is a mode's own number for one demon of a battle.
type Fighter int

// Beat is one thing that happens.
type Beat struct {
	// At is when it lands.
	At time.Duration
	// Actor is the demon that lunges, and Target the one that is shaken, if the style says so.
	Actor, Target Fighter
	// From and To are where it comes from and lands: as a rule, the two demons' cards.
	From, To kit.Rect
	Style    Style
	Number   Number
	Line     Line
}

// Style is how a beat looks and sounds. The zero Style is unseen and silent.
type Style struct {
	Missile, Impact art.EffectName
	Tint            color.NRGBA
	Lunges, Shakes  bool
	// Slight draws it smaller, for what happens often and matters little.
	Slight bool
	Cue    sound.Cue
}

// Silence is the cue of a beat that makes no sound.
const Silence sound.Cue = 0

func (s Style) windUp() time.Duration {
	if s.Slight {
		return SlightWindUp
	}
	return WindUp
}

// Number is what floats over a beat's target: a word if there is one, or else an amount with its sign, unless that is 0.
type Number struct {
	Amount int64
	Word   msg.Text
	// Icon stands before it, if there is one.
	Icon  art.IconName
	Color color.NRGBA
}

// Damage returns the number of a blow on a side, of which a shield took some.
func Damage(on Side, amount, absorbed int64) Number {
	switch {
	case absorbed == amount:
		return Number{Amount: -amount, Color: kit.Steel}
	case on == Player:
		return Number{Amount: -amount, Color: kit.Rose}
	}
	return Number{Amount: -amount, Color: kit.Gold}
}

// Line is a line of the log. A beat that is not worth one leaves it zero.
type Line struct {
	// Clock is the battle's own time, as the mode writes it.
	Clock msg.Words
	Text  msg.Message
	// Side is whose doing it is.
	Side Side
}

func (l Line) ink() color.NRGBA {
	if l.Side == Enemy {
		return kit.Rose
	}
	return kit.Bone
}

func (s Script) length() time.Duration { return s.End + closing }

// Landed returns the number of beats that have landed by a time.
func (s Script) Landed(at time.Duration) int {
	return sort.Search(len(s.Beats), func(i int) bool { return s.Beats[i].At > at })
}

// Between returns the beats that land after one time, up to and including another.
func (s Script) Between(from, to time.Duration) []Beat { return s.Beats[s.Landed(from):s.Landed(to)] }

// Fraction returns how much of a whole a part is, from 0 to 1.
func Fraction(part, whole time.Duration) float32 { return kit.Clamp(float32(part) / float32(whole)) }
