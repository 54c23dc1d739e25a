package profile

import (
	"maps"

	"emberdeep/game/demon"
	"emberdeep/game/mode"
)

// Totals is a profile's sums, for a server that cannot hold every entry in memory.
type Totals struct {
	XP     int64           `json:"xp"`
	Souls  int64           `json:"souls"`
	Floor  int             `json:"floor"`
	Beaten demon.RaritySet `json:"beaten"`
	// Depths holds [Profile.OpenDepth] of each mode that has been won.
	Depths map[mode.ID]int `json:"depths,omitempty"`
}

// Settlement is what one seed has paid and cost so far. It is zero for a new seed.
type Settlement struct {
	Best  mode.RecordID `json:"best"`
	XP    int64         `json:"xp"`
	Souls int64         `json:"souls"`
	Score int64         `json:"score"`
	Spent int64         `json:"spent"`
}

// With counts an entry that has not been counted, exactly as [Profile.Add] does.
// For a run it takes the settlement of the run's seed, and returns the new one.
func (t Totals) With(e Entry, s Settlement) (Totals, Settlement) {
	e.Tallies, e.Payout.Demon = nil, nil // they have no part in the totals
	seed := &seedResult{spent: s.Spent, best: Entry{
		ID: s.Best, Result: mode.Result{Score: s.Score, Payout: mode.Payout{XP: s.XP, Souls: s.Souls}},
	}}
	p := New()
	p.xp, p.souls, p.floor, p.beaten = t.XP, t.Souls, t.Floor, t.Beaten
	maps.Copy(p.depths, t.Depths)
	p.seeds[seedKey{e.Run.Mode, e.Run.Seed}] = seed
	p.Add(e)

	best := seed.best
	t.XP, t.Souls, t.Floor, t.Beaten = p.xp, p.souls, p.floor, p.beaten
	if len(p.depths) > 0 {
		t.Depths = p.depths
	}
	return t, Settlement{Best: best.ID, XP: best.Payout.XP, Souls: best.Payout.Souls, Score: best.Score, Spent: seed.spent}
}

// Meets reports whether the totals have reached a requirement.
func (t Totals) Meets(r Requirement) bool {
	return (&Profile{xp: t.XP, beaten: t.Beaten, depths: t.Depths}).Meets(r)
}
