package wilds

import (
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// Auto is what a hero does, [AutoDelay] into each turn, if it has not chosen
// otherwise. It lasts from fight to fight, and is empty when off.
type Auto string

// The automatic actions.
const (
	AutoAttack Auto = "attack"
	AutoDefend Auto = "defend"
)

const fleeDC = 10

var (
	uncannyDread = Dice{1, 6}
	errShattered = msg.Text("your mind is shattered: you can only defend or flee")
)

// Odds are a hero's chances against a monster, in percent.
type Odds struct {
	Hit, Flee int
	BeHit     int
	Save      int // matters only if the monster is tagged
}

// OddsAgainst returns the hero's chances as they stand.
func (h *Hero) OddsAgainst(m Monster) Odds {
	mine, its := h.Stats(), m.Stats()
	o := Odds{
		Flee:  odds(mine.Flee, fleeDC+its.Agility, D20.Passed),
		BeHit: its.chanceToHit(mine.AC),
		Save:  odds(mine.Save, its.SaveDC, D20.Passed),
	}
	if h.Mind() != Shattered {
		o.Hit = mine.chanceToHit(its.AC)
	}
	return o
}

func (w *World) checkAttack(h *Hero, _ Choice) error {
	if h.Mind() == Shattered {
		return errShattered
	}
	return nil
}

func (w *World) attack(h *Hero, _ Choice) { w.perform(h, PlainAttack()) }

// defend also readies skills a turn sooner.
func (w *World) defend(h *Hero, _ Choice) {
	f := w.FightOf(h)
	f.fighter(h).cool()
	w.emit(Defended{Scene: w.public(h), Guard: h.Stats().Guard})
	if f.Intent.Info().Parried > 0 {
		w.regain(h, percentOf(h.MaxHP, h.edge(shelters)))
	}
	w.perform(h, Feat{Defends: true, Primes: h.edge(avenges)})
}

func (w *World) flee(h *Hero, _ Choice) {
	s := w.site(h.At)
	f := s.Fight
	var roll D20 // which passes
	if !f.Intent.Info().Busy {
		roll = rollD20(w.dice(h), h.Stats().Flee, fleeDC+f.Monster.Stats().Agility)
	}
	w.emit(Fled{Scene: w.public(h), Monster: f.Monster, Roll: roll})
	if roll.Passed() {
		w.escape(s, h)
		return
	}
	f.fighter(h).cool()
	w.nextTurn(f)
	w.maul(f, h, "", true)
	w.proceed(s)
}

func (w *World) escape(s *Site, h *Hero) {
	f := s.Fight
	w.dismiss(f, h)
	h.Deeds.Add(tallyEscapes, 1)
	w.move(h, w.refuge(h), nil)
	if f.Monster.Unreal {
		w.haunt(h, f.Monster)
	}
	w.proceed(s)
	w.arrive(h, nil)
}

// refuge is the last tile or, if a monster has that, a neighbour that is free.
func (w *World) refuge(h *Hero) land.Pos {
	ways := []land.Pos{h.From}
	for _, d := range land.Directions() {
		ways = append(ways, h.At.Step(d))
	}
	for _, p := range ways {
		if _, occupied := w.MonsterAt(p); !occupied && w.land.Biome(p).Passable() && !w.sealed(h, p) {
			return p
		}
	}
	return h.From
}

// maul is one blow of a monster's.
func (w *World) maul(f *Fight, h *Hero, intent Intent, opportunity bool) {
	d, m, move := w.dice(h), f.Monster, intent.Info()
	mine, its := h.Stats(), m.Stats()
	its.Attack += move.Aim
	e := Mauled{Scene: w.public(h), Monster: m, Blow: its.swing(d, mine.AC, move.Sure), Opportunity: opportunity, Intent: intent}
	e.Parried = move.Parried > 0 && h.Defending
	if e.Verdict.Landed() {
		e.Damage = f.harmFrom(e.Damage, h, move, h.Defending)
	}
	if e.Verdict.Landed() && !e.Parried {
		e.Sanity = max(1, m.Level/2)
		if m.Info().Tag != "" || move.Maddens {
			e.Save = rollD20(d, mine.Save, its.SaveDC)
			extra := uncannyDread.roll(d) + m.Level
			if e.Save.Passed() {
				e.Damage, extra = max(min(e.Damage, 1), e.Damage/2), extra/2
			}
			e.Sanity += extra
		}
		e.Sanity = min(max(1, e.Sanity+h.effects().Dread), h.Sanity)
	}
	h.HP = max(0, h.HP-e.Damage)
	e.HP = h.HP
	w.emit(e)
	if h.HP > 0 {
		w.shiftSanity(h, -e.Sanity)
		return
	}
	w.dismiss(f, h)
	w.end(h, Ending{Outcome: Died, Killer: m})
}

// win ends a fight whose monster has fallen. Only those who are present share in it.
func (w *World) win(s *Site, slayer *Hero) {
	defer w.settle(s)
	m, victors, yield := s.Fight.Monster, w.fighters(s.Fight), slayer.yieldOf(s.At, s.Fight.Monster)
	if w.disperse(s); m.Unreal {
		return
	}
	w.emit(Slain{Scene: w.public(slayer), Monster: m})
	for _, h := range victors {
		w.reward(h, m, len(victors))
	}
	w.leaveCorpse(s, m, slayer, victors, yield)
}

// disperse ends a fight whose monster is dead or gone. Alone, a boss never returns.
func (w *World) disperse(s *Site) {
	m, present := s.Fight.Monster, w.fighters(s.Fight)
	s.Fight = nil
	for _, h := range present {
		w.touch(h)
		h.Defending, h.Stirred = false, w.now
		if m.Unreal {
			w.haunt(h, m)
		}
	}
	switch _, denned := w.lair(s.At); {
	case m.Unreal, !denned, s.Refills != 0:
	case m.Habit == bossHabit && !w.settings.Shared:
		s.Refills = never
	default:
		s.Refills = w.now + lairRefills
	}
}

func (w *World) reward(h *Hero, m Monster, sharers int) {
	e := Rewarded{Scene: w.private(h), XP: h.XPFor(m, sharers), Sanity: h.sanityGain(killSanity + h.effects().KillSanity)}
	e.Poor = 100 - h.yieldOf(h.At, m)
	e.XP = e.XP * int64(100-e.Poor) / 100
	w.emit(e)
	if w.edition.poorGround {
		h.Hunted = latestOf(h.Hunted, h.At, huntMemory)
	}
	w.rememberKill(h, m)
	w.creditBoss(h, m)
	w.regain(h, percentOf(h.MaxHP, h.edge(feasts)))
	h.XP += e.XP
	h.Kills++
	w.shiftSanity(h, e.Sanity)
	w.gainLevels(h)

	d := w.dice(h)
	if chance(d, boonPercent) {
		w.bless(h, d)
	}
	if chance(d, banePercent) {
		w.curse(h, d)
	}
}

func (w *World) checkToggleAuto(h *Hero, c Choice) error {
	if c.Do == DoAutoAttack {
		return w.checkAttack(h, c)
	}
	return nil
}

func (w *World) toggleAuto(h *Hero, c Choice) {
	auto := AutoAttack
	if c.Do == DoAutoDefend {
		auto = AutoDefend
	}
	if h.Auto == auto {
		auto = ""
	}
	w.setAuto(h, auto)
	if w.FightOf(h) != nil {
		w.settle(w.site(h.At))
	}
}

func (w *World) setAuto(h *Hero, auto Auto) {
	h.Auto = auto
	w.emit(AutoChanged{Scene: w.private(h), Auto: auto})
}
