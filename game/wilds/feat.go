package wilds

// Feat is what a hero does with a turn: a plain attack, a skill or a supply. Percentages of
// health and sanity are of the most that the hero can have.
type Feat struct {
	Blows    int
	Power    int  // of each blow, as a percentage of the hero's damage
	Madness  int  // percent more damage for each tier of sanity lost
	Sure     bool // its blows need no roll
	Pierces  bool // a guard neither softens nor answers it
	Drains   int  // percent of the damage that returns as health
	Staggers bool // the monster loses what it meant to do
	Defends  bool
	Primes   int // percent more damage for the next attack
	Heals    int // percent
	Calms    int // percent
	Escapes  bool
}

// PlainAttack is the feat of [DoAttack].
func PlainAttack() Feat { return Feat{Blows: 1, Power: 100} }

// peaceful reports whether a feat is of use outside a fight.
func (t Feat) peaceful() bool { return t == Feat{Heals: t.Heals, Calms: t.Calms} }

// PowerOf returns the percentage of a hero's damage that the next blow of a feat would deal.
func (f *Fight) PowerOf(h *Hero, feat Feat) int {
	m, move := f.Monster, f.Intent.Info()
	more := f.fighter(h).Primed + (feat.Madness+h.edge(maddened))*int(h.Mind()) + h.edgeAgainst(punishes, move.ID)
	if m.Habit != "" {
		switch most := m.Stats().MaxHP; {
		case m.HP == most:
			more += h.edge(opens)
		case m.HP <= most/3:
			more += h.edge(finishes)
		}
	}
	if 2*h.HP <= h.MaxHP {
		more += h.edge(desperate)
	}
	power := percentOf(feat.Power, 100+more)
	if move.Ripostes && !f.Answers(h, feat) {
		return power
	}
	return percentOf(power, 100+move.Taken)
}

// Answers reports whether the monster would strike back at a feat.
func (f *Fight) Answers(h *Hero, feat Feat) bool {
	return f.Intent.Info().Ripostes && feat.Blows > 0 && !feat.Pierces && !feat.Staggers && h.edge(pierces) == 0
}

// perform spends a hero's turn on a feat, whose healing has been done.
func (w *World) perform(h *Hero, feat Feat) {
	s := w.site(h.At)
	f := s.Fight
	if feat.Escapes {
		w.escape(s, h)
		return
	}
	h.Defending = feat.Defends
	for range feat.Blows {
		if w.strike(s, h, feat); f.Monster.HP == 0 {
			w.win(s, h)
			return
		}
	}
	if feat.Staggers {
		w.stagger(f, h)
	}
	me := f.fighter(h)
	if feat.Blows > 0 {
		me.Primed = 0
	}
	me.Primed = max(me.Primed, feat.Primes)
	me.cool()
	w.nextTurn(f)
	if f.Answers(h, feat) {
		w.maul(f, h, f.Intent, false)
	}
	w.proceed(s)
}

// strike is one blow of a hero's.
func (w *World) strike(s *Site, h *Hero, feat Feat) {
	f := s.Fight
	m, move := &f.Monster, f.Intent.Info()
	blow := h.Stats().swing(w.dice(h), m.Stats().AC, feat.Sure || move.Exposed)
	if blow.Verdict.Landed() {
		blow.Damage = max(1, percentOf(blow.Damage, f.PowerOf(h, feat)))
	}
	dealt := min(blow.Damage, m.HP)
	m.HP -= dealt
	w.emit(Attacked{Scene: w.public(h), Monster: *m, Blow: blow})
	w.regain(h, percentOf(dealt, feat.Drains+h.edge(drains)))
	if m.HP == 0 || dealt == 0 {
		return
	}
	if move.Fragile || blow.Verdict == Critical && h.edge(stuns) > 0 {
		w.stagger(f, h)
	}
	w.advancePhase(s)
}

// regain gives a hero health in a fight.
func (w *World) regain(h *Hero, hp int) {
	if hp = min(hp, h.MaxHP-h.HP); hp > 0 {
		h.HP += hp
		w.emit(Recovered{Scene: w.private(h), HP: hp})
	}
}

// employ pays for a skill or a supply, has it heal, and in a fight performs the rest of it.
func (w *World) employ(h *Hero, e Used, feat Feat) {
	e.Scene = w.public(h)
	e.HP += min(percentOf(h.MaxHP, feat.Heals), h.MaxHP-h.HP)
	e.Sanity += h.sanityGain(feat.Calms)
	h.HP += e.HP
	w.emit(e)
	w.shiftSanity(h, e.Sanity)
	if w.FightOf(h) != nil {
		w.perform(h, feat)
	}
}
