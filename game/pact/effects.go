package pact

// Effects is what a set of pacts adds up to. Make one with Combine.
type Effects struct {
	HP, Speed          Factor
	Poison, PoisonLife Factor
	Thorns, Healing    Factor
	Direct             HitFactors // before any ally has died
	SplashPercent      int64      // of a dead enemy's max HP, dealt to every other enemy
	Overheal           bool       // healing past max HP becomes shield
	Spare              bool       // the first ally to fall stays at 1 HP

	feuds []Bonus
}

// Combine works out the effects of the active pacts, copies included, and
// ignores unknown ones. Factors multiply in the table's order, so the order in
// which the pacts were sealed never changes a rounding.
func Combine(active []ID) Effects {
	var copies [len(table)]int
	for _, id := range active {
		if row, ok := id.row(); ok {
			copies[row]++
		}
	}
	e := Effects{HP: one, Speed: one, Poison: one, PoisonLife: one, Thorns: one, Healing: one}
	for set := range e.Direct {
		e.Direct[set] = one
	}
	for row, count := range copies {
		for range count {
			e.add(&table[row])
		}
	}
	return e
}

func (e *Effects) add(p *Pact) {
	e.HP = e.HP.with(p.HP)
	e.Speed = e.Speed.with(p.Speed)
	e.Poison = e.Poison.with(p.Poison)
	e.PoisonLife = e.PoisonLife.with(p.PoisonLife)
	e.Thorns = e.Thorns.with(p.Thorns)
	e.Healing = e.Healing.with(p.Healing)
	e.Direct.add(p.Direct, p.DirectWhen)
	e.SplashPercent += p.SplashPercent
	e.Overheal = e.Overheal || p.Overheal
	e.Spare = e.Spare || p.Spare
	if p.Feud != 0 {
		e.feuds = append(e.feuds, p.Feud)
	}
}

// Feuding reports whether an ally's death changes the survivors' direct hits.
func (e *Effects) Feuding() bool { return len(e.feuds) > 0 }

// AfterDeath returns what the survivors' direct factors become when an ally dies.
func (e *Effects) AfterDeath(direct HitFactors) HitFactors {
	for _, feud := range e.feuds {
		direct.add(feud, 0)
	}
	return direct
}
