package descentbot

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
)

// taste is what a bot is held to. The zero taste is free.
type taste struct {
	house   content.ID // the only house that it builds towards
	oneType bool       // it wants only demons of its first demon's type
}

// appraiser puts a worth on teams by rules of thumb, in which a plain demon of rank I is worth 1000.
// It reads what abilities do, and knows no row of content by name.
type appraiser struct {
	taste
	fits map[*content.Body][]int
}

func newAppraiser(taste taste) appraiser {
	return appraiser{taste: taste, fits: map[*content.Body][]int{}}
}

// Rules of thumb, in percent.
const (
	markWorth       = 19 // of its wearer
	formWorth       = 10
	blockedWorth    = 55 // of a melee demon with no lane to lead
	exposedPenalty  = 4  // of the team, for each demon that has nobody to stand behind
	mealCredit      = 85 // of the next rank's worth, in proportion to the meals eaten
	houseMarkCredit = 3  // of the team, for each mark of the house that is being built
)

var (
	rankWorth = [...]int{1: 1000, 2: 1500, 3: 2200}
	// houseWorth is the percentage that a count of a house's marks adds to a team.
	houseWorth = [...]int{0, 0, 4, 4, 14, 14, 30}
)

// goodFit is what a mark from the better third of those for a body scores, on average.
const goodFit = 112

// fitsOf returns how well each of the set's marks suits a body, in percent. The types are balanced
// with marks that suit them, so no body's best marks count for more than another's.
func (a *appraiser) fitsOf(set *content.Set, body *content.Body) []int {
	fits := a.fits[body]
	if fits != nil {
		return fits
	}
	for _, mark := range set.Marks {
		fit := 0
		for i := range mark.Abilities {
			fit += abilityFit(body, &mark.Abilities[i]) / len(mark.Abilities)
		}
		fits = append(fits, fit)
	}
	better, sum := slices.Sorted(slices.Values(fits))[2*len(fits)/3:], 0
	for _, fit := range better {
		sum += fit
	}
	for i := range fits {
		fits[i] = fits[i] * goodFit * len(better) / max(1, sum)
	}
	a.fits[body] = fits
	return fits
}

func abilityFit(body *content.Body, a *ability.Ability) int {
	byRow := func(front, rear int) int {
		if body.Front {
			return front
		}
		return rear
	}
	fit := 100
	switch hits, damage := output(body); {
	case a.Whose.Relation == ability.AllyAhead:
		return byRow(15, 110)
	case a.Whose.Relation == ability.AnyAlly, a.Whose.Relation == ability.AnyEnemy:
		fit = byRow(70, 110)
	case a.When == ability.Hits && a.Do[0].Amount.Of.Stat == ability.EventAmount:
		fit = min(damage*100/140, 150)
	case a.When == ability.Hits:
		fit = min(hits*100/8, 120)
	case a.When == ability.Turn && a.Uses == 0:
		fit = min(body.Speed*100/9, 150)
	case a.When != ability.Start && a.When != ability.Turn:
		fit = byRow(120, 60)
	}
	switch a.To.Shape {
	case ability.Ahead:
		fit = fit * byRow(15, 105) / 100
	case ability.Behind:
		fit = fit * byRow(100, 30) / 100
	}
	if a.Do[0].Amount.Of == (ability.Quantity{Party: ability.TheOwner, Stat: ability.FullHealth}) {
		fit = fit * min(body.Health, 150) / 115
	}
	return fit
}

// output estimates a body's hits, and the damage of them, in ten seconds at rank I.
func output(body *content.Body) (hits, damage int) {
	for i := range body.Abilities {
		a := &body.Abilities[i]
		for _, effect := range a.Do {
			if effect.Action != ability.Hit {
				continue
			}
			count, each := body.Speed, body.Attack*int(effect.Amount.ByRank[0])/100
			switch a.TargetOf(effect).Shape {
			case ability.Enemies:
				count *= 4
			case ability.Front, ability.Lane:
				count *= 2
			}
			if effect.Amount.UpTo {
				each /= 2
			}
			hits, damage = hits+count, damage+count*each
		}
	}
	return hits, damage
}

// demon returns a demon's worth in a fight, given the marks of each house around it.
func (a *appraiser) demon(s *descent.State, d descent.Demon, houses *combat.HouseMarks) int {
	body, percent := s.Body(d), 100
	if d.Rank == descent.MaxRank {
		percent += formWorth
	}
	fits := a.fitsOf(s.Set, body)
	for _, worn := range d.Marks {
		mark := s.Set.Mark(worn.ID)
		worth := markWorth * fits[mark.Index]
		if mark.Role == content.Payoff {
			worth = worth * min(45+20*houses[mark.HouseIndex], 130) / 100
		}
		if worn.Gilded {
			worth *= 2
		}
		percent += worth / 100
	}
	return rankWorth[d.Rank] * (100 + d.Bonus) / 100 * percent / 100
}

func countHouses(s *descent.State, demons []descent.Demon) combat.HouseMarks {
	var fighters [combat.CellCount]combat.Demon
	team := combat.Team{Demons: fighters[:len(demons)]}
	for i, d := range demons {
		for j, worn := range d.Marks {
			fighters[i].Marks[j].Mark = s.Set.Mark(worn.ID)
		}
	}
	for _, id := range s.Pacts {
		if pact := s.Set.Pact(id); pact.Gift.Sum.Has(ability.Zeal) {
			team.Terms = append(team.Terms, &pact.Gift, &pact.Price)
		}
	}
	return team.Houses()
}

// strength returns the worth in a fight of demons that are all on one field.
func (a *appraiser) strength(s *descent.State, demons []descent.Demon) (worth int, houses combat.HouseMarks) {
	houses = countHouses(s, demons)
	melee, fronts, percent := 0, 0, 100
	for _, d := range demons {
		body, own := s.Body(d), a.demon(s, d, &houses)
		if body.Front {
			if fronts++; body.Melee() {
				melee++
			}
			if melee > content.Lanes || fronts > content.Lanes+1 {
				own = own * blockedWorth / 100
			}
		}
		worth += own
	}
	percent -= exposedPenalty * max(0, min(len(demons)-fronts, content.Lanes-1)-fronts)
	for _, marks := range houses {
		percent += houseWorth[min(marks, len(houseWorth)-1)]
	}
	return worth * percent / 100, houses
}

// foes returns the worth of enemies. They have no pacts.
func (a *appraiser) foes(s *descent.State, foes []descent.Demon) int {
	bare := *s
	bare.Pacts = nil
	worth, _ := a.strength(&bare, foes)
	return worth
}

// field returns the demons that are most worth fielding, the best first, and then the rest.
func (a *appraiser) field(s *descent.State, size int) (fielded, benched []descent.Demon) {
	if len(s.Team) <= size {
		return s.Team, nil
	}
	houses := countHouses(s, s.Team[:min(len(s.Team), combat.CellCount)])
	team := slices.Clone(s.Team)
	slices.SortStableFunc(team, func(x, y descent.Demon) int {
		return a.demon(s, y, &houses) + y.HalfMeals - a.demon(s, x, &houses) - x.HalfMeals
	})
	melee := 0
	for _, d := range team {
		if s.Body(d).Melee() {
			melee++
		}
		if len(fielded) < size && (melee <= content.Lanes || !s.Body(d).Melee()) {
			fielded = append(fielded, d)
		} else {
			benched = append(benched, d)
		}
	}
	short := size - len(fielded)
	return append(fielded, benched[:short]...), benched[short:]
}

// appraisal is a state's worth in two parts.
type appraisal struct {
	now     int // in the next fight
	promise int // of meals, houses half built, lives and ash
}

func (w appraisal) total() int { return w.now + w.promise }

// What a life and a piece of ash are worth, in thousandths of the team, and a tenth off the boss.
const lifeWorth, ashWorth, woundWorth = 110, 3, 45

// appraise returns the worth of a state for the floors to come.
func (a *appraiser) appraise(s *descent.State) (w appraisal) {
	fielded, _ := a.field(s, s.NextFieldSize())
	now, houses := a.strength(s, fielded)
	ahead := min(content.FloorCount-s.Floor, 4) // promise fades over the last floors
	for _, d := range fielded {
		if eaten, needed := s.Appetite(d); needed > 0 {
			w.promise += (rankWorth[d.Rank+1] - rankWorth[d.Rank] + 150*d.Rank) * eaten / needed * mealCredit / 100
		}
		if a.oneType && d.Type != s.Team[0].Type {
			now = now * 70 / 100
		}
	}
	w.promise += now * a.houseCredit() * min(houses[a.target(s, houses)], len(houseWorth)-1) / 100
	w.promise = w.promise * ahead / 4
	w.promise += now * (lifeWorth*s.Lives + ashWorth*min(s.Ash, 12) + woundWorth*s.Act.Wounds) / 1000
	w.now = now
	return w
}

// target returns the index of the house that is being built.
func (a *appraiser) target(s *descent.State, houses combat.HouseMarks) int {
	if a.house != "" {
		return slices.Index(s.Set.Houses, s.Set.House(a.house))
	}
	return houses.Leading()
}

// houseCredit is doubled for a bot that is held to a house, so that it does not drift to another.
func (a *appraiser) houseCredit() int {
	if a.house != "" {
		return 2 * houseMarkCredit
	}
	return houseMarkCredit
}
