package wilds

import "emberdeep/game/msg"

// ScorePart is one term of the score: Count × Each.
type ScorePart struct {
	Name        msg.Text
	Count, Each int64
}

// Points is what the part is worth.
func (p ScorePart) Points() int64 { return p.Count * p.Each }

// ScoreParts returns the terms of the score, for the living and the dead alike.
func (h *Hero) ScoreParts() []ScorePart {
	parts := []ScorePart{
		{Name: "Experience", Count: h.XP, Each: 1},
		{Name: "Kills", Count: h.Kills, Each: 10},
		{Name: "Level", Count: int64(h.Level), Each: 100},
		{Name: "Furthest distance", Count: int64(h.Furthest), Each: 5},
		{Name: "Gear score", Count: int64(h.Gear.Score()), Each: 2},
	}
	if len(h.Felled) > 0 {
		parts = append(parts, ScorePart{Name: "Bosses", Count: int64(len(h.Felled)), Each: 2500})
	}
	return parts
}

// Score adds up the parts.
func (h *Hero) Score() (sum int64) {
	for _, part := range h.ScoreParts() {
		sum += part.Points()
	}
	return sum
}
