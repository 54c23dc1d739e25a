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

func (w *World) attack(h *Hero, _ Choice) {
	s := w.site(h.At)
	m := &s.Fight.Monster
	blow := h.Stats().strike(w.dice(h), m.Stats().AC)
	m.HP = max(0, m.HP-blow.Damage)
	w.emit(Attacked{Scene: w.public(h), Monster: *m, Blow: blow})
	if m.HP == 0 {
		w.win(s, h)
		return
	}
	w.nextTurn(s.Fight)
	w.proceed(s)
}

func (w *World) defend(h *Hero, _ Choice) {
	s := w.site(h.At)
	h.Defending = true
	w.emit(Defended{Scene: w.public(h), Guard: h.Stats().Guard})
	w.nextTurn(s.Fight)
	w.proceed(s)
}

func (w *World) flee(h *Hero, _ Choice) {
	s := w.site(h.At)
	f := s.Fight
	roll := rollD20(w.dice(h), h.Stats().Flee, fleeDC+f.Monster.Stats().Agility)
	w.emit(Fled{Scene: w.public(h), Monster: f.Monster, Roll: roll})
	if !roll.Passed() {
		w.nextTurn(f)
		w.maul(f, h, true)
		w.proceed(s)
		return
	}
	w.dismiss(f, h)
	h.Deeds.Add(tallyEscapes, 1)
	w.move(h, w.refuge(h))
	if f.Monster.Unreal {
		w.haunt(h, f.Monster)
	}
	w.proceed(s)
	w.arrive(h)
}

// refuge is the last tile or, if a monster has that, a neighbour that is free.
func (w *World) refuge(h *Hero) land.Pos {
	ways := []land.Pos{h.From}
	for _, d := range land.Directions() {
		ways = append(ways, h.At.Step(d))
	}
	for _, p := range ways {
		if _, occupied := w.MonsterAt(p); !occupied && w.land.Biome(p).Passable() {
			return p
		}
	}
	return h.From
}

// maul is a monster's attack.
func (w *World) maul(f *Fight, h *Hero, opportunity bool) {
	d, m := w.dice(h), f.Monster
	mine, its := h.Stats(), m.Stats()
	e := Mauled{Scene: w.public(h), Monster: m, Blow: its.strike(d, mine.AC), Opportunity: opportunity}
	if e.Verdict.Landed() {
		e.Damage = h.damageFrom(e.Damage)
		e.Sanity = max(1, m.Level/2)
		if m.Info().Tag != "" {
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
	m, victors := s.Fight.Monster, w.fighters(s.Fight)
	s.Fight = nil
	for _, h := range victors {
		h.Defending, h.Stirred = false, w.now
	}
	if m.Unreal {
		for _, h := range victors {
			w.haunt(h, m)
		}
		return
	}
	if _, denned := w.lair(s.At); denned && s.Refills == 0 {
		s.Refills = w.now + lairRefills
	}
	w.emit(Slain{Scene: w.public(slayer), Monster: m})
	for _, h := range victors {
		w.reward(h, m, len(victors))
	}
	w.leaveCorpse(s, m, slayer, victors)
}

func (w *World) reward(h *Hero, m Monster, sharers int) {
	e := Rewarded{Scene: w.private(h), XP: h.XPFor(m, sharers), Sanity: h.sanityGain(killSanity + h.effects().KillSanity)}
	w.emit(e)
	w.rememberKill(h, m)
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
