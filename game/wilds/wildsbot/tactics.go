package wildsbot

import (
	"emberdeep/game/wilds"
)

// bout is a fight as the tactical bot weighs it. Its unit is a hundredth of one of the hero's HP.
type bout struct {
	run   *wilds.Run
	hero  *wilds.Hero
	fight *wilds.Fight
	move  wilds.IntentInfo
	odds  wilds.Odds

	blow  int // the hero's mean damage, in HP
	round int // what an ordinary round of the fight costs
	dealt int // the monster's HP that an ordinary round takes, times 100
}

// tactics reads the monster's intent, and takes the choice that leaves the hero best off after it.
func tactics(r *wilds.Run, f *wilds.Fight) wilds.Choice {
	h := r.Hero()
	mine, plain := h.Stats(), h.OddsAgainst(f.Monster)
	b := bout{run: r, hero: h, fight: f, move: f.Intent.Info(), odds: f.Odds(h), blow: max(1, mine.Dice.TwiceMean()/2+mine.Damage)}
	b.round, b.dealt = max(100, plain.BeHit*f.Harm(h, wilds.Strike, false)), max(100, plain.Hit*b.blow*5/4)

	best, bestFeat := do(wilds.DoDefend), wilds.Feat{Defends: true}
	most := b.worth(bestFeat)
	weigh := func(c wilds.Choice, feat wilds.Feat, price int) {
		if worth := b.worth(feat) - price; worth > most && r.Check(c) == nil {
			best, bestFeat, most = c, feat, worth
		}
	}
	weigh(do(wilds.DoAttack), wilds.PlainAttack(), 0)
	for i, skill := range r.World().Skills(h) {
		hp, sanity := h.CostOf(skill)
		weigh(wilds.UseSkill(i), skill.Feat, 100*hp+sanity*b.sanityPrice()+b.round/10)
	}
	for i, supply := range h.Belt {
		weigh(wilds.UseSupply(i), supply.Info().Feat, b.supplyPrice())
	}
	if b.hopeless(best, bestFeat) {
		return b.escape()
	}
	return best
}

func (b bout) boss() bool {
	_, is := b.fight.Monster.Boss()
	return is
}

// roundsLeft is how long the fight should last, times 100.
func (b bout) roundsLeft() int { return 10_000 * b.fight.Monster.HP / b.dealt }

func (b bout) losing() bool { return b.roundsLeft()*b.round/100 > 80*b.hero.HP }

// dread is the sanity that a round may cost.
func (b bout) dread() int {
	m := b.fight.Monster
	blow := m.Level / 2
	if m.Info().Tag != "" {
		blow += 3 + m.Level
	}
	return blow * b.hero.OddsAgainst(m).BeHit / 100
}

// sanityPrice is the worth of a point of sanity, which rises as it runs out.
func (b bout) sanityPrice() int { return b.hero.MaxHP * (1 + int(b.hero.Mind()*b.hero.Mind())) / 2 }

// supplyPrice keeps the belt for bosses and for trouble, but uses a full one more freely.
func (b bout) supplyPrice() int {
	switch {
	case b.boss() || b.losing():
		return 12 * b.hero.MaxHP
	case len(b.hero.Belt) == wilds.BeltSize:
		return 30 * b.hero.MaxHP
	}
	return 60 * b.hero.MaxHP
}

// damage returns a feat's damage if it lands, and the percentage of times that it does.
func (b bout) damage(feat wilds.Feat) (hp, chance int) {
	if chance = b.odds.Hit; feat.Sure {
		chance = 100
	}
	return feat.Blows * b.blow * b.fight.PowerOf(b.hero, feat) / 100, chance
}

// kills returns the percentage of times that a feat ends the fight.
func (b bout) kills(feat wilds.Feat) int {
	hp, chance := b.damage(feat)
	return chance * min(max(50+125*(hp-b.fight.Monster.HP)/max(1, hp), 0), 100) / 100
}

// worth is the monster's health that a feat takes, and the hero's that it saves.
func (b bout) worth(feat wilds.Feat) int {
	h, f := b.hero, b.fight
	hp, chance := b.damage(feat)
	hp = min(hp, f.Monster.HP)
	worth := hp*chance*b.round/b.dealt + feat.Primes*b.round*3/400
	worth += min(feat.Heals*h.MaxHP+feat.Drains*hp*chance/100, 100*(h.MaxHP-h.HP))
	worth += min(feat.Calms, 100-h.SanityPercent()) * b.sanityPrice()
	if feat.Staggers {
		return worth
	}
	threat := b.threat(feat.Defends)
	if f.Answers(h, feat) {
		threat += b.round * 5 / 4
	}
	if b.move.Fragile && feat.Blows > 0 {
		threat = threat * (100 - chance) / 100
	}
	if f.Harm(h, f.Intent, feat.Defends)*5/4 >= h.HP+feat.Heals*h.MaxHP/100 {
		threat *= 4 // it might be the last
	}
	return worth - threat*(100-b.kills(feat))/100
}

// threat is what the monster's intent will cost if nothing stops it.
func (b bout) threat(defending bool) int {
	h, f, hits := b.hero, b.fight, b.odds.BeHit
	if defending && !b.move.Sure {
		hits = max(5, hits-5*h.Stats().Guard)
	}
	threat := hits * f.Harm(h, f.Intent, defending)
	switch {
	case defending && b.move.Parried > 0:
		return threat - b.round*2 // it loses a turn, and is open to a better blow
	case b.move.Maddens:
		return threat + (3+f.Monster.Level)*b.sanityPrice()
	case b.move.Calls:
		return b.roundsLeft() * b.round / 100 * wilds.HelperPower / 100
	case b.move.Mends > 0:
		return f.Monster.Stats().MaxHP * b.move.Mends * b.round / b.dealt
	case b.move.Leaves:
		return threat + 2*b.round
	}
	return threat
}

// hopeless reports whether it is time to run. A turn on which that cannot fail is worth taking early.
func (b bout) hopeless(best wilds.Choice, feat wilds.Feat) bool {
	h := b.hero
	switch needs := b.roundsLeft() * b.round / 100; {
	case h.Mind() == wilds.Shattered:
		return best.Do != wilds.DoUse
	case best.Do == wilds.DoUse, best.Do == wilds.DoDefend && b.move.Parried > 0:
		return false
	case b.move.Leaves:
		harm := b.fight.Harm(h, b.fight.Intent, false)
		return !feat.Staggers && ((100-b.kills(feat))*harm > 20*h.HP || 4*harm > 3*h.HP && !feat.Sure)
	case b.roundsLeft() <= 130:
		return false
	case !b.boss() && b.roundsLeft()*b.dread()/100 >= h.Sanity:
		return true
	case b.odds.Flee == 100:
		return needs > 100*h.HP && (!b.boss() || 2*h.HP < h.MaxHP)
	default:
		return needs > 130*h.HP && (!b.boss() || 5*h.HP < 2*h.MaxHP)
	}
}

func (b bout) escape() wilds.Choice {
	for i, supply := range b.hero.Belt {
		if supply.Info().Escapes && b.odds.Flee < 100 {
			return wilds.UseSupply(i)
		}
	}
	return do(wilds.DoFlee)
}
