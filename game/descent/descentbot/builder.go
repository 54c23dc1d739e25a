package descentbot

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

// builder plays towards a house by rules of thumb. It never fights a trial battle.
type builder struct {
	appraiser
	whims *dice.Stream
}

func newBuilder(seed dice.Seed, taste taste) *builder {
	return &builder{appraiser: newAppraiser(taste), whims: dice.New(seed, "descent bot")}
}

func (b *builder) player() *player {
	return &player{door: b.door, offer: b.offer, form: b.form, formation: b.placed, pact: b.pact}
}

// prospect is a choice, with the state that it leads to and the worth of that.
type prospect struct {
	choice descent.Choice
	state  *descent.State
	worth  appraisal
}

// prospects returns the ways to take one thing on offer, or to eat a benched demon, that leave the
// team worth more. The best come first.
func (b *builder) prospects(s *descent.State) (all []prospect) {
	before := b.appraise(s).total()
	for _, c := range slices.Concat(options(s, descent.DoRecruit), options(s, descent.DoFeed), options(s, descent.DoTake)) {
		p := prospect{choice: c, state: after(s, c)}
		if p.worth = b.appraise(p.state); len(p.state.Pacts) > len(s.Pacts) {
			p.worth.promise += p.worth.now * b.pactWorth(s, s.Set.Pact(p.state.Pacts[len(s.Pacts)])) / 1000
		}
		if p.worth.total() > before {
			all = append(all, p)
		}
	}
	slices.SortStableFunc(all, func(x, y prospect) int { return y.worth.total() - x.worth.total() })
	return all
}

func (b *builder) offer(s *descent.State) (descent.Choice, bool) {
	if all := b.prospects(s); len(all) > 0 {
		return all[0].choice, true
	}
	return descent.Choice{}, false
}

func (b *builder) form(s *descent.State, forms []descent.Choice) descent.Choice {
	choice, _ := best(forms, func(c descent.Choice) int { return b.appraise(after(s, c)).total() + int(b.whims.Pick(100)) })
	return choice
}

// pactWorth guesses what a pact adds, in thousandths of the team.
func (b *builder) pactWorth(s *descent.State, pact *content.Pact) int {
	fielded, _ := b.field(s, s.FieldSize())
	houses := countHouses(s, fielded)
	switch {
	case pact.Price.Sum.Has(ability.NoHealing) && slices.ContainsFunc(fielded, func(d descent.Demon) bool { return s.Body(d).Does(ability.Heal) }):
		return -1
	case pact.Gift.Sum.Has(ability.Zeal):
		return 1000*b.appraise(s.With(pact.ID)).now/b.appraise(s).now - 1050 + economyWorth(s, pact)
	case pact.Suits != "":
		return 30*houses[slices.Index(s.Set.Houses, s.Set.House(pact.Suits))] - 50
	case len(pact.Gift.Each)+len(pact.Gift.Team) > 0:
		return 25
	}
	return economyWorth(s, pact) + 10
}

// economyWorth guesses what a pact's rules for the time between battles will add, in thousandths of the team.
func economyWorth(s *descent.State, pact *content.Pact) int {
	rules := pact.Gift.Sum
	rules.Add(&pact.Price.Sum)
	perFloor := 16*rules.Get(ability.ExtraSpoils) + 3*rules.Get(ability.EliteSpoils) + 10*rules.Get(ability.WholeMeals) +
		12*rules.Get(ability.MarkSlots) + rules.Get(ability.GildedMarks) - 3*rules.Get(ability.ExtraMeals) - rules.Get(ability.NoAsh) -
		15*rules.Get(ability.OneHouse)
	worth := perFloor*min(content.FloorCount-s.Floor, 12) - 10*rules.Get(ability.EnemyStrength) - 2*rules.Get(ability.EliteStrength)
	if s.Floor <= 2*content.FloorsPerAct {
		worth += 18 * rules.Get(ability.RecruitMeals)
	}
	return worth
}

func (b *builder) pact(s *descent.State) descent.Choice {
	choice, worth := best(options(s, descent.DoSeal), func(c descent.Choice) int { return b.pactWorth(s, s.Set.Pact(c.Pact)) })
	if worth <= 0 {
		return descent.Choice{Do: descent.DoRefuse}
	}
	return choice
}

// usualPact is what an offer of pacts is expected to add, in thousandths of the team.
const usualPact = 55

// gain estimates what going through a door adds to the team, if any fight there is won.
func (b *builder) gain(s *descent.State, number int) int {
	before, behind := b.appraise(s), s.Doors[number-1]
	s = after(s, door(number))
	gained := 0
	if behind.Kind != descent.RoomDoor {
		s = s.After(combat.Outcome{Won: true, Killed: 1<<len(behind.Foes) - 1})
	}
	if behind.Kind == descent.EliteDoor {
		gained = before.now * usualPact / 1000
	}
	// It counts the best few takings as if none spoiled another.
	var taken []descent.DemonID
	for _, p := range b.prospects(s) {
		source := p.choice.From + descent.DemonID(p.choice.Ware)<<16
		if p.choice.Do == descent.DoRecruit {
			source = p.choice.Demon
		}
		if _, teammate := s.Member(source); teammate || slices.Contains(taken, source) {
			continue
		}
		gained += (p.worth.total() - before.total()) * (4 - len(taken)) / 4
		if taken = append(taken, source); len(taken) >= takings(s) {
			break
		}
	}
	return gained
}

func takings(s *descent.State) int {
	switch {
	case s.Phase != descent.InRoom:
		return min(s.Picks, 3)
	case s.Set.Room(s.Chosen().Room).Limit == 1:
		return 1
	}
	return min(1+s.Ash/4, 3)
}

// doorWorth weighs a door's gain against a chance of losing there, in percent.
func (b *builder) doorWorth(s *descent.State, number, risk int) int {
	gain, life := b.gain(s, number), b.appraise(s).now*lifeWorth/1000
	return gain - risk*(gain*2/3+life*[...]int{1: 12, 2: 4, 3: 3}[s.Lives]/2)/100
}

// risk guesses the chance of losing behind a door, in percent, from the worth of the two sides.
func (b *builder) risk(s *descent.State, behind descent.Door) int {
	if behind.Kind == descent.RoomDoor {
		return 0
	}
	fielded, _ := b.field(s, s.FieldSize())
	own, _ := b.strength(s, fielded)
	ratio := b.foes(s, behind.Foes) * (100 + 2*s.Depth) / (own * (100 + 4*len(s.Pacts)) / 100)
	return min(max(ratio-70, 0)*max(ratio-70, 0)/20, 100)
}

func (b *builder) door(s *descent.State) descent.Choice {
	choice, worth := best(options(s, descent.DoDoor), func(c descent.Choice) int { return b.doorWorth(s, c.Door, b.risk(s, s.Doors[c.Door-1])) })
	return b.redrawIfPoor(s, choice, worth)
}

// redrawIfPoor pays for new doors if even the best of these adds little, or nothing when ash is short.
func (b *builder) redrawIfPoor(s *descent.State, choice descent.Choice, worth int) descent.Choice {
	const spareAsh, poorThousandths = 6, 30
	if price := s.RedrawPrice(); s.Ash >= price && worth < 0 || s.Ash >= price+spareAsh && worth < b.appraise(s).now*poorThousandths/1000 {
		return descent.Choice{Do: descent.DoRedraw}
	}
	return choice
}
