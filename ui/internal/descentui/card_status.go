package descentui

import (
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// standing is a demon's state at one moment of a battle's playback.
type standing struct {
	combat.Vitals
	tick  int
	meter float32 // from 0 to 1
	// draining is health that was lost a moment ago.
	draining int
	// fallen comes a moment after its death, once the last blow has been seen.
	fallen bool
	// swelling is, for each status, how far its tag is enlarged for having just been gained, from 0 to 1.
	swelling [ability.StatusCount]float32
}

func (s *standing) vitals() *arena.Vitals {
	return &arena.Vitals{
		HP: int64(s.Health), Shield: int64(s.Status[ability.Shield]), Draining: int64(s.draining),
		Meter: s.meter, Fallen: s.fallen,
	}
}

// statuses returns those that it has.
func (s *standing) statuses() []ability.Status {
	var held []ability.Status
	for status := range ability.StatusCount {
		if s.Has(status, s.tick) {
			held = append(held, status)
		}
	}
	return held
}

// amount returns a status's points, or the seconds that it has left, or nil if it never ends.
func (s *standing) amount(status ability.Status) msg.Words {
	const longestBattle = 1000 // seconds
	if !status.Timed() {
		return arena.Compact(int64(s.Status[status]))
	}
	seconds := max(1, (s.Status[status]-s.tick+ability.TicksPerSecond-1)/ability.TicksPerSecond)
	if seconds > longestBattle {
		return nil
	}
	return msg.New("%ds", seconds)
}

// drawStatuses draws them down the right of a card, under its rank. A fifth takes the place of that, and a sixth starts another column.
func (s *standing) drawStatuses(f *kit.Frame, card kit.Rect) {
	const rows, height = 5, 18
	held, rank := s.statuses(), rankBox(card)
	top, right, left := rank.Bottom()+1, rank.Right(), rank.Right()
	if len(held) >= rows {
		top = rank.Y
	}
	for i, status := range held {
		if i == rows {
			right = left - 1
		}
		look := statusArt(status)
		tag := kit.Tag{Icon: look.Icon(), Text: s.amount(status), Size: 13, Ink: look.Color(), Ground: kit.Night, Outline: kit.Fade(look.Color(), 0.7)}
		width := f.TagWidth(tag)
		box := kit.R(right-width, top+float32(i%rows)*height, width, height)
		left = min(left, box.X)
		f.Tag(box, tag, 1+0.3*s.swelling[status], 1)
	}
}
