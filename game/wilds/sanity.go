package wilds

import (
	"slices"

	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// Mind is a tier of sanity. A greater one is worse.
type Mind int

// The tiers.
const (
	Normal Mind = iota
	Unsettled
	Disturbed
	Fractured
	Shattered // cannot attack
)

// MindInfo is a row of the table of tiers.
type MindInfo struct {
	Name          msg.Text
	From          int // the least percentage of sanity
	Attack, AC    int
	Frenzy        int // percent more damage from monsters
	Hallucination int // percent of the monsters that appear
	StepTicks     Ticks
	Text          msg.Text
}

var minds = [...]MindInfo{
	Normal:    {Name: "Normal", From: 75, StepTicks: 1, Text: "No penalties."},
	Unsettled: {Name: "Unsettled", From: 50, Attack: -1, StepTicks: 1, Text: "-1 attack."},
	Disturbed: {Name: "Disturbed", From: 25, Attack: -2, AC: -1, Hallucination: 15, StepTicks: 1, Text: "-2 attack, -1 AC. Not all that you meet is there."},
	Fractured: {Name: "Fractured", From: 1, Attack: -3, AC: -2, Frenzy: 25, Hallucination: 30, StepTicks: 2, Text: "-3 attack, -2 AC, 25% more damage taken, half speed."},
	Shattered: {Name: "Shattered", Attack: -3, AC: -2, Frenzy: 50, Hallucination: 30, StepTicks: 4, Text: "You cannot attack. -2 AC, 50% more damage taken, quarter speed."},
}

// Info returns the tier's row.
func (m Mind) Info() MindInfo { return minds[m] }

// Percentages of the most sanity that a hero can have.
const (
	pulseSanity      = 1
	killSanity       = 2
	meditationSanity = 25
)

// MaxSanity is 100 + 10 × the WIS modifier.
func (h *Hero) MaxSanity() int { return 100 + 10*Modifier(h.Scores.WIS) }

// SanityPercent rounds down, but is 0 only when no sanity is left.
func (h *Hero) SanityPercent() int { return max(min(h.Sanity, 1), 100*h.Sanity/h.MaxSanity()) }

// Mind returns the hero's tier of sanity.
func (h *Hero) Mind() Mind {
	mind, percent := Normal, h.SanityPercent()
	for percent < minds[mind].From {
		mind++
	}
	return mind
}

// sanityGain is what a percentage would restore, of what is missing.
func (h *Hero) sanityGain(percent int) int {
	return min(percentOf(h.MaxSanity(), percent), h.MaxSanity()-h.Sanity)
}

// spawnDread is the sanity that a monster's appearing costs.
func spawnDread(at land.Pos) int { return 1 + at.Distance()/40 }

// shiftSanity follows the event that gave its cause.
func (w *World) shiftSanity(h *Hero, by int) {
	was := h.Mind()
	h.Sanity = max(0, h.Sanity+by)
	now := h.Mind()
	if now == was {
		return
	}
	w.emit(MindChanged{Scene: w.private(h), From: was, To: now})
	if int64(now) > h.Deeds[tallyMadness] && now >= Disturbed {
		w.remember(h, Milestone{Kind: MindFailed, Mind: now})
	}
	h.Deeds.Raise(tallyMadness, int64(now))
	if now == Normal && h.Deeds[tallyMadness] == int64(Shattered) {
		h.Deeds.Raise(tallyRecovered, 1)
	}
	if now == Shattered && h.Auto == AutoAttack {
		w.setAuto(h, "")
	}
}

// Meditation is a place that a hero has used, and when it will serve again.
type Meditation struct {
	At    land.Pos `json:"at"`
	Ready Ticks    `json:"ready"`
}

// UntilMeditation returns the time until a place will serve the hero again, or 0 if it will now.
func (w *World) UntilMeditation(h *Hero, at land.Pos) Ticks {
	for _, m := range h.Meditations {
		if m.At == at {
			return max(0, m.Ready-w.now)
		}
	}
	return 0
}

func (w *World) checkMeditate(h *Hero, _ Choice) error {
	switch wait := w.UntilMeditation(h, h.At); {
	case !w.land.Landmark(h.At).Quiet():
		return msg.New("you can meditate only at a shrine or a standing stone")
	case wait > 0:
		return msg.New("this place has nothing more to give for %s", wait)
	case h.Sanity == h.MaxSanity():
		return msg.New("your mind is already whole")
	}
	return nil
}

func (w *World) meditate(h *Hero, _ Choice) {
	h.Meditations = slices.DeleteFunc(h.Meditations, func(m Meditation) bool { return m.Ready <= w.now })
	h.Meditations = append(h.Meditations, Meditation{At: h.At, Ready: w.now + meditateEvery})
	h.Deeds.Add(tallyMeditations, 1)
	gain := h.sanityGain(meditationSanity)
	w.emit(Meditated{Scene: w.public(h), Landmark: w.land.Landmark(h.At), Sanity: gain})
	w.shiftSanity(h, gain)
}
