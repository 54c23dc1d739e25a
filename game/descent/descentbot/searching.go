package descentbot

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/rehearsal"
	"emberdeep/game/dice"
)

// searcher is a builder that also fights trial battles against whatever is on show, with dice of its own.
type searcher struct {
	*builder
	hall rehearsal.Hall
	// sparring is enemies that it has been shown lately, the newest last.
	sparring [][]descent.Demon
	found    rehearsal.Formation // for the door that it chose
}

// How hard the searcher looks.
const (
	glanceFormations = 14  // for each door
	fightFormations  = 260 // for the fight itself
	safeMargin       = 200
	shortList        = 5 // takings that are tried in battle
	sparringTeams    = 7
	rolls            = 2 // of a battle with chance in it
	// marginPerPercent is about what one percent more strength adds to the margin of an even battle.
	marginPerPercent = 22
)

func newSearcher(seed dice.Seed, taste taste) *searcher {
	b := &searcher{builder: newBuilder(seed, taste)}
	for roll := range rolls {
		b.hall.Dice = append(b.hall.Dice, *dice.New(seed, "descent rehearsal", int64(roll)))
	}
	return b
}

func (b *searcher) player() *player {
	return &player{door: b.door, offer: b.offer, form: b.form, formation: b.formation, pact: b.pact}
}

// placedFor returns the state with the builder's formation.
func (b *searcher) placedFor(s *descent.State) *descent.State {
	placed := *s
	placed.Team = b.placed(s)
	return &placed
}

func (b *searcher) remember(s *descent.State) {
	for _, behind := range s.Doors {
		known := func(foes []descent.Demon) bool { return foes[0].ID == behind.Foes[0].ID }
		if len(behind.Foes) > 0 && !slices.ContainsFunc(b.sparring, known) {
			b.sparring = append(b.sparring, behind.Foes)
		}
	}
	b.sparring = b.sparring[max(0, len(b.sparring)-sparringTeams):]
}

func (b *searcher) door(s *descent.State) descent.Choice {
	b.remember(s)
	placed := b.placedFor(s)
	found := make([]rehearsal.Formation, len(s.Doors))
	look := func(number, formations int) {
		from := *placed
		if found[number-1].Team != nil {
			from.Team = found[number-1].Team
		}
		found[number-1] = b.hall.Improve(&from, s.Doors[number-1].Foes, rehearsal.Search{Formations: formations, Enough: safeMargin, Whims: b.whims})
	}
	doors, gains := options(s, descent.DoDoor), make([]int, len(s.Doors))
	for _, c := range doors {
		gains[c.Door-1] = b.gain(s, c.Door)
	}
	slices.SortStableFunc(doors, func(x, y descent.Choice) int { return gains[y.Door-1] - gains[x.Door-1] })
	// It takes the richest door that it can see a way to win.
	for _, c := range doors {
		if s.Doors[c.Door-1].Kind == descent.RoomDoor {
			return b.redrawIfPoor(s, c, gains[c.Door-1])
		}
		if look(c.Door, glanceFormations); found[c.Door-1].Margin > -2*safeMargin && found[c.Door-1].Margin < safeMargin {
			look(c.Door, 4*glanceFormations)
		}
		if found[c.Door-1].Margin > safeMargin/4 {
			b.found = found[c.Door-1]
			return b.redrawIfPoor(s, c, gains[c.Door-1])
		}
	}
	choice, margin := best(doors, func(c descent.Choice) int { return int(found[c.Door-1].Margin) })
	b.found = found[choice.Door-1]
	return b.redrawIfPoor(s, choice, margin+safeMargin)
}

func (b *searcher) formation(s *descent.State) []descent.Demon {
	from := b.placedFor(s)
	if sameDemons(b.found.Team, s.Team) {
		from.Team = b.found.Team
	}
	b.found = b.hall.Improve(from, s.FoesAt(s.Chosen()), rehearsal.Search{Formations: fightFormations, Enough: safeMargin, Whims: b.whims})
	team := b.found.Team
	b.found = rehearsal.Formation{}
	return team
}

func sameDemons(some, others []descent.Demon) bool {
	return len(some) == len(others) && !slices.ContainsFunc(some, func(d descent.Demon) bool {
		return !slices.ContainsFunc(others, func(other descent.Demon) bool { return other.ID == d.ID })
	})
}

// yardstick is enemies scaled to a team's strength, so that a small change to the team shows in the margin.
type yardstick []combat.Team

func (b *searcher) yardstick(s *descent.State) (teams yardstick) {
	b.remember(s)
	fielded, _ := b.field(s, s.FieldSize())
	own, _ := b.strength(s, fielded)
	own = own * (105 + 4*len(s.Pacts) - 2*s.Depth) / 100
	for _, foes := range b.sparring {
		teams = append(teams, s.EnemyLineup(scaled(foes, 100*own/b.foes(s, foes))))
	}
	if bossIsNear := s.Floor%content.FloorsPerAct >= content.FloorsPerAct-2; bossIsNear {
		teams = append(teams, s.EnemyLineup(s.BossFoes()), s.EnemyLineup(s.BossFoes()))
	}
	return teams
}

// scaled returns enemies with a percentage of their health and attack.
func scaled(foes []descent.Demon, percent int) []descent.Demon {
	foes = slices.Clone(foes)
	for i := range foes {
		foes[i].Bonus = (100+foes[i].Bonus)*percent/100 - 100
	}
	return foes
}

// trial returns how the builder's formation fares against a yardstick, in thousandths of strength.
func (b *searcher) trial(s *descent.State, against yardstick) int {
	if len(against) == 0 {
		return 0
	}
	team, sum := b.placedFor(s).Lineup(), 0
	for i := range against {
		sum += int(rehearsal.MarginOf(b.hall.Fight(s.Set, &team, &against[i])))
	}
	return 10 * sum / len(against) / marginPerPercent
}

// offer tries the builder's best few takings in battle, and trusts that and its rules of thumb equally.
func (b *searcher) offer(s *descent.State) (descent.Choice, bool) {
	all := b.prospects(s)
	if len(all) < 2 || s.Phase == descent.Drafting {
		return b.builder.offer(s)
	}
	next := *s
	next.Floor += min(1, content.FloorCount-s.Floor) // the field may grow
	against, now := b.yardstick(s), b.appraise(s).now
	top, _ := best(all[:min(len(all), shortList)], func(p prospect) int {
		ahead := *p.state
		ahead.Floor = next.Floor
		return p.worth.promise + p.worth.now/2 + now*b.trial(&ahead, against)/2000
	})
	return top.choice, true
}

func (b *searcher) form(s *descent.State, forms []descent.Choice) descent.Choice {
	against := b.yardstick(s)
	choice, _ := best(forms, func(c descent.Choice) int { return b.trial(after(s, c), against) })
	return choice
}

// breakEven returns how strong the enemies that it knows can be made before they beat the builder's formation, in percent.
func (b *searcher) breakEven(s *descent.State) (mean int) {
	const weakest, strongest, precision = 40, 296, 4
	team, known := b.placedFor(s).Lineup(), append(slices.Clip(b.sparring), s.BossFoes())
	for _, foes := range known {
		beaten, unbeaten := weakest, strongest
		for unbeaten-beaten > precision {
			middle := (beaten + unbeaten) / 2
			if enemy := s.EnemyLineup(scaled(foes, middle)); b.hall.Fight(s.Set, &team, &enemy).Won {
				beaten = middle
			} else {
				unbeaten = middle
			}
		}
		mean += beaten
	}
	return mean / len(known)
}

func (b *searcher) pact(s *descent.State) descent.Choice {
	b.remember(s)
	without := b.breakEven(s)
	choice, worth := best(options(s, descent.DoSeal), func(c descent.Choice) int {
		pact := s.Set.Pact(c.Pact)
		worth := 1000*(b.breakEven(s.With(c.Pact))-without)/without + economyWorth(s, pact)
		if pact.Suits != "" { // it grows with its house
			worth += b.pactWorth(s, pact) * (content.FloorCount - s.Floor) / content.FloorCount
		}
		return worth
	})
	if worth < 0 {
		return descent.Choice{Do: descent.DoRefuse}
	}
	return choice
}
