package wilds

import "emberdeep/game/dice"

// Dice is Count dice of Sides sides.
type Dice struct {
	Count int `json:"count"`
	Sides int `json:"sides"`
}

// TwiceMean is double the average roll, which makes it a whole number.
func (d Dice) TwiceMean() int { return d.Count * (d.Sides + 1) }

func (d Dice) roll(s *dice.Stream) int {
	total := 0
	for range d.Count {
		total += die(s, d.Sides)
	}
	return total
}

func die(s *dice.Stream, sides int) int { return int(s.Between(1, int64(sides))) }

func chance(s *dice.Stream, percent int) bool { return die(s, 100) <= percent }

// percentOf rounds down.
func percentOf(n, percent int) int { return int(int64(n) * int64(percent) / 100) }

// D20 is one roll of a d20 with a bonus, against a number to reach.
type D20 struct {
	Die    int `json:"die"`
	Bonus  int `json:"bonus"`
	Target int `json:"target"`
}

func rollD20(s *dice.Stream, bonus, target int) D20 {
	return D20{Die: die(s, 20), Bonus: bonus, Target: target}
}

// Total is the die with its bonus.
func (r D20) Total() int { return r.Die + r.Bonus }

// Passed reports whether the total reaches the target.
func (r D20) Passed() bool { return r.Total() >= r.Target }

// Verdict is how an attack went.
type Verdict string

// The verdicts.
const (
	Fumble   Verdict = "fumble" // a natural 1
	Miss     Verdict = "miss"
	Hit      Verdict = "hit"
	Critical Verdict = "critical" // a natural 20: the dice are rolled twice
)

// Landed reports whether the attack hit.
func (v Verdict) Landed() bool { return v == Hit || v == Critical }

// verdict judges an attack. Each point of keenness makes one more face a critical.
func (r D20) verdict(keenness int) Verdict {
	switch {
	case r.Die == 1:
		return Fumble
	case r.Die >= 20-keenness:
		return Critical
	case r.Passed():
		return Hit
	}
	return Miss
}

// odds returns the percentage of d20 rolls that succeed.
func odds(bonus, target int, succeeds func(D20) bool) int {
	percent := 0
	for face := 1; face <= 20; face++ {
		if succeeds(D20{Die: face, Bonus: bonus, Target: target}) {
			percent += 5
		}
	}
	return percent
}

// Blow is one attack, with all of its rolls.
type Blow struct {
	Attack  D20     `json:"attack,omitzero"` // zero if it could not miss
	Verdict Verdict `json:"verdict"`
	// The rest is zero unless it landed.
	Dice   Dice `json:"dice,omitzero"` // already doubled for a critical
	Rolled int  `json:"rolled,omitempty"`
	Bonus  int  `json:"bonus,omitempty"`
	Damage int  `json:"damage,omitempty"` // what the target lost, after everything
}

// Offence is what goes into an attack.
type Offence struct {
	Attack   int // added to the d20
	Dice     Dice
	Damage   int // added to the dice
	Keenness int // faces below 20 that are also criticals
}

// swing rolls an attack. A sure one hits with no d20, and so is never a critical.
func (o Offence) swing(s *dice.Stream, ac int, sure bool) Blow {
	b := Blow{Verdict: Hit}
	if !sure {
		b.Attack = rollD20(s, o.Attack, ac)
		b.Verdict = b.Attack.verdict(o.Keenness)
	}
	if !b.Verdict.Landed() {
		return b
	}
	b.Dice, b.Bonus = o.Dice, o.Damage
	if b.Verdict == Critical {
		b.Dice.Count *= 2
	}
	b.Rolled = b.Dice.roll(s)
	b.Damage = max(1, b.Rolled+b.Bonus)
	return b
}

// chanceToHit returns the percentage of attacks that land on an armour class.
func (o Offence) chanceToHit(ac int) int {
	return odds(o.Attack, ac, func(r D20) bool { return r.verdict(o.Keenness).Landed() })
}
