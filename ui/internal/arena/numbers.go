package arena

import (
	"slices"
	"sort"
	"time"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

const (
	numberTime = 900 * time.Millisecond
	// makeWayTime is how long before a number comes the ones under it start to move up.
	makeWayTime = 70 * time.Millisecond
	numberSize  = 24
	numberRow   = 27
	numberRows  = 3
	numberDrift = 12
	// numberShift keeps them off the statuses at the right of a card.
	numberShift = 7
)

// numbers are a battle's floating numbers, in order of time. Those on one card
// form a column: each is pushed up a row just before the next appears, so none
// is ever printed over another.
type numbers []floatingNumber

type floatingNumber struct {
	Number
	at   time.Duration
	card kit.Rect
}

// newNumbers adds up the amounts of one colour that land on one card together.
func newNumbers(beats []Beat) numbers {
	var all numbers
	for _, beat := range beats {
		n := beat.Number
		if n.Amount == 0 && n.Word == "" {
			continue
		}
		together := all[all.after(beat.At-1):]
		if i := slices.IndexFunc(together, func(o floatingNumber) bool {
			return o.card == beat.To && o.Word == n.Word && o.Color == n.Color && o.Icon == n.Icon && o.Amount < 0 == (n.Amount < 0)
		}); i >= 0 {
			together[i].Amount += n.Amount
		} else {
			all = append(all, floatingNumber{n, beat.At, beat.To})
		}
	}
	return all
}

// after returns the index of the first number that comes after a time.
func (all numbers) after(at time.Duration) int {
	return sort.Search(len(all), func(i int) bool { return all[i].at > at })
}

// shownNumber is a number at one moment.
type shownNumber struct {
	Number
	at             kit.Point
	scale, opacity float32
}

func (all numbers) shown(now time.Duration, calm bool) []shownNumber {
	var shown []shownNumber
	near := all[all.after(now-numberTime):all.after(now+makeWayTime)]
	for i, n := range near[:near.after(now)] {
		var rows float32
		for _, later := range near[i+1:] {
			if way := Fraction(now-later.at+makeWayTime, makeWayTime); later.card == n.card && (way == 1 || !calm) {
				rows += way
			}
		}
		progress := Fraction(now-n.at, numberTime)
		s := shownNumber{Number: n.Number, scale: 1, opacity: min(1-kit.Phase(progress, 0.7, 1), kit.Clamp(numberRows-rows))}
		s.at = kit.Point{X: n.card.Center().X - numberShift, Y: n.card.Center().Y - rows*numberRow}
		if !calm {
			s.at.Y -= numberDrift * kit.EaseOut(progress)
			s.scale = 0.7 + 0.3*kit.Phase(progress, 0, 0.08)
		}
		if s.opacity > 0 {
			shown = append(shown, s)
		}
	}
	return shown
}

// draw sets each on a dark pill, since portraits and impacts are bright and of every colour.
func (all numbers) draw(f *kit.Frame, now time.Duration) {
	for _, n := range all.shown(now, f.ReducedMotion) {
		tag := kit.Tag{Icon: n.Icon, Text: n.text(), Size: numberSize, Ink: n.Color, Ground: kit.Fade(kit.Night, 0.88)}
		if n.Word != "" || n.Icon != "" {
			tag.Size = 17
		}
		f.Tag(n.at.Square(0).Middle(f.TagWidth(tag)+4, numberRow-1), tag, n.scale, n.opacity)
	}
}

func (n Number) text() msg.Words {
	switch {
	case n.Word != "":
		return n.Word
	case n.Amount < 0:
		return msg.New("-%s", Compact(-n.Amount))
	}
	return msg.New("+%s", Compact(n.Amount))
}
