package dungeon

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

// Uselessness is why a pact would do nothing for a team.
type Uselessness int

// The reasons.
const (
	Useful      Uselessness = iota
	AlreadyHeld             // a second copy adds nothing
	NoPoisoner
	NoHealer
	NoThorns
	NoSweeper
	NoAttacker // nobody deals direct hits
	NoAlly     // nobody would outlive a death
	NoRecruit  // nobody would take the extra place
	TooSmall   // the bonus rounds away
)

// PactFit is what one more pact would do for a team.
type PactFit struct {
	Useless Uselessness
	// Faster counts the demons that would act more often. Speed counts only in whole ticks between turns.
	Faster int
}

// FitOf returns what sealing a pact would do for the team on the grid.
func (r *Run) FitOf(id pact.ID) PactFit { return r.pactHolder().fitOf(id) }

func (r *Run) pactHolder() pactHolder {
	_, most := r.TeamSize()
	return pactHolder{team: Units(r.Team()), held: r.Pacts, crowded: len(r.Roster) > most}
}

// pactHolder is all that decides whether a pact is of use.
type pactHolder struct {
	team    []battle.Unit
	held    []pact.ID
	crowded bool // the roster has more demons than the next fight takes
}

func (h pactHolder) useless(id pact.ID) bool { return h.fitOf(id).Useless != Useful }

func (h pactHolder) fitOf(id pact.ID) (fit PactFit) {
	without, with := battle.NewEngine(h.held), battle.NewEngine(append(slices.Clip(h.held), id))
	defer without.Release()
	defer with.Release()
	stronger := false
	for _, u := range h.team {
		before, after := without.Shown(u), with.Shown(u)
		stronger = stronger || after.HP > before.HP || after.Attack > before.Attack
		if battle.ActsSooner(u.Type, before.Speed, after.Speed) {
			fit.Faster++
		}
	}
	if !stronger && fit.Faster == 0 {
		fit.Useless = h.whyUseless(id.Pact())
	}
	return fit
}

// whyUseless judges a pact that improves no number on the team's cards.
func (h pactHolder) whyUseless(p pact.Pact) Uselessness {
	lacks := func(abilities ...demon.Ability) bool {
		return !slices.ContainsFunc(h.team, func(u battle.Unit) bool { return slices.Contains(abilities, u.Type.Species().Ability) })
	}
	attacks := slices.ContainsFunc(h.team, func(u battle.Unit) bool { return u.Type.Species().Ability.HitsDirectly() })
	switch {
	case (p.Spare || p.Overheal) && slices.Contains(h.held, p.ID):
		return AlreadyHeld
	case (p.Poison > 0 || p.PoisonLife > 0 || p.DirectWhen&pact.TargetPoisoned != 0) && lacks(demon.PoisonStrong):
		return NoPoisoner
	case (p.Healing > 0 || p.Overheal) && lacks(demon.HealWounded):
		return NoHealer
	case p.Thorns > 0 && lacks(demon.Thorns):
		return NoThorns
	case p.DirectWhen&pact.Sweeping != 0 && lacks(demon.HitAll, demon.HitFront):
		return NoSweeper
	case (p.Direct > 0 || p.Feud > 0) && !attacks:
		return NoAttacker
	case p.Feud > 0 && len(h.team) < 2:
		return NoAlly
	case p.ExtraDemons > 0 && !h.crowded:
		return NoRecruit
	case p.Spare, p.Overheal, p.PoisonLife > 0, p.Feud > 0, p.SplashPercent > 0, p.ExtraDemons > 0, p.DirectWhen&^pact.Sweeping != 0:
		return Useful // no card shows these
	}
	return TooSmall
}
