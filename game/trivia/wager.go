package trivia

import (
	"cmp"
	"slices"
)

const (
	// BloodPerSpace is the HP that each wagered space adds to the cost of a miss.
	BloodPerSpace = 5
	// HotStreak is how many right answers in a row make the next one move a space further.
	HotStreak = 2
	// SlipstreamGap is the number of spaces behind the leader for each of which a right answer moves one further.
	SlipstreamGap = 2
)

// wageredSpaces are what a player can add to a roll.
var wageredSpaces = []int{0, 2, 4}

// Offer is a question that has been drawn and not shown, with the wagers that can be laid on it.
type Offer struct {
	Category   string     `json:"category,omitempty"`
	Wanted     Difficulty `json:"wanted"`
	Difficulty Difficulty `json:"difficulty"`
	// Pace is how far a right answer moves the player with no wager.
	Pace   Pace    `json:"pace,omitzero"`
	Wagers []Wager `json:"wagers"` // the smallest first
}

// Pace is the parts of a move, in spaces.
type Pace struct {
	Roll       int `json:"roll"`
	Streak     int `json:"streak,omitempty"`
	Slipstream int `json:"slipstream,omitempty"`
}

// Wager is what rides on a question: spaces against HP in an Expedition, and points in Classic.
type Wager struct {
	// Extra is the spaces wagered, and Steps the whole of the move that a right answer makes.
	Extra int `json:"extra,omitempty"`
	Steps int `json:"steps,omitempty"`
	// Blood is the HP that it adds to the cost of a miss.
	Blood int64 `json:"blood,omitempty"`
	// Points are won with a right answer, and lost with a miss.
	Points int64 `json:"points,omitempty"`
}

// Risk returns all the HP that a miss would cost the current player under a wager.
func (r *Run) Risk(w Wager) int64 { return r.damage(w.Blood) }

// Steps is the sum of the parts.
func (p Pace) Steps() int { return p.Roll + p.Streak + p.Slipstream }

// PaceOf returns how far a roll would move the current player, before any wager.
func (r *Run) PaceOf(roll int) Pace {
	p, pace := r.Player(), Pace{Roll: roll}
	if !r.edition.earnedMoves {
		return pace
	}
	leader := slices.MaxFunc(r.Players, func(a, b Player) int { return cmp.Compare(a.Space, b.Space) })
	pace.Slipstream = (leader.Space - p.Space) / SlipstreamGap
	if p.Streak >= HotStreak {
		pace.Streak = 1
	}
	return pace
}

// offerSpaces has the player wager on the question that stands between them and their roll.
func (r *Run) offerSpaces(roll int) {
	pace := r.PaceOf(roll)
	var wagers []Wager
	for _, extra := range wageredSpaces {
		steps := r.Landing(pace.Steps()+extra) - r.Player().Space
		wagers = append(wagers, Wager{Extra: extra, Steps: steps, Blood: BloodPerSpace * int64(extra)})
	}
	r.offer(pace, slices.CompactFunc(wagers, func(a, b Wager) bool { return a.Steps == b.Steps }))
}

// offerPoints has the player stake none, half or all of their score on their last question.
func (r *Run) offerPoints() {
	score := r.Player().Score
	r.offer(Pace{}, slices.Compact([]Wager{{}, {Points: score / 2}, {Points: score}}))
}

func (r *Run) offer(pace Pace, wagers []Wager) {
	wanted := r.difficulty()
	r.enter(Wagering)
	r.draw(wanted)
	q := r.drawn()
	r.Offer = &Offer{Category: q.Category, Wanted: wanted, Difficulty: cmp.Or(q.Difficulty, wanted), Pace: pace, Wagers: wagers}
	r.emit(Offered{Player: r.Turn, Offer: *r.Offer})
}

func (r *Run) wager(pick int) {
	offer := r.Offer
	r.enter(Asking)
	r.Wager = offer.Wagers[pick-1]
	r.emit(Wagered{Player: r.Turn, Wager: r.Wager})
	r.pose(offer.Wanted)
}
