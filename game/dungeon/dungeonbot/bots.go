// Package dungeonbot holds the endless Dungeon's bots, and the study of how they fare.
package dungeonbot

import (
	"cmp"
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/internal/lineup"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
)

// All returns the bots, the default first.
func All() bot.List {
	return bot.List{
		// simple sees only what a player sees, and leaves when the threat is high.
		plannerMaker("simple", tactics{chooseTeam: strongestTeam, willFight: threatIsBearable}),
		// greedy is the yardstick for balance: the strongest demons, and no way back.
		plannerMaker("greedy", tactics{chooseTeam: strongestTeam}),
		// searching fights the next battle in its head, with dice of its own, and leaves when it finds no win.
		plannerMaker("searching", tactics{chooseTeam: winningTeam, willFight: winsWithOtherDice}),
		bot.Random(),
	}
}

// searchBudget is the most battles that the searching bot tries for a floor, once no one move helps.
const searchBudget = 20000

// tactics is what sets one Dungeon bot apart from another.
type tactics struct {
	// chooseTeam returns the team for the next fight, and whether it is worth fielding.
	chooseTeam func(*dungeon.Run, lineup.Pool) (lineup.Grid, bool)
	// willFight, if set, has the last word once the team stands.
	willFight func(*dungeon.Run) bool
}

// floorPlanner plays the Dungeon: it settles on a team for each floor, and drags it into place.
type floorPlanner struct {
	tactics

	floor   int
	pool    lineup.Pool
	grid    lineup.Grid
	hopeful bool
}

func plannerMaker(name string, t tactics) bot.Maker {
	return bot.Maker{Name: name, New: func(dice.Seed) bot.Bot { return &floorPlanner{tactics: t} }}
}

func (b *floorPlanner) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	run := view.(dungeon.View).Run
	if run.Phase() == dungeon.Sealing {
		return dungeon.Choice{Do: dungeon.DoSeal, Pact: bestPact(run)}
	}
	if b.floor != run.Floor {
		b.floor, b.pool = run.Floor, lineup.PoolOf(run, loadout)
		b.grid, b.hopeful = b.chooseTeam(run, b.pool)
	}
	mayLeave := run.Phase() != dungeon.Drafting
	if mayLeave && !b.hopeful {
		return extraction(run, loadout)
	}
	if step, more := b.pool.Toward(b.grid, run); more {
		return step
	}
	if mayLeave && b.willFight != nil && !b.willFight(run) {
		return extraction(run, loadout)
	}
	return dungeon.Choice{Do: dungeon.DoFight}
}

func strongestTeam(run *dungeon.Run, pool lineup.Pool) (lineup.Grid, bool) {
	_, most := run.TeamSize()
	return pool.Strongest(most), true
}

func winningTeam(run *dungeon.Run, pool lineup.Pool) (lineup.Grid, bool) {
	strongest, _ := strongestTeam(run, pool)
	simulator := lineup.NewSimulator(run, pool)
	outcome := simulator.Nearest(simulator.Climb(strongest), func(tried int) bool { return tried < searchBudget })
	if !outcome.Found {
		return strongest, false
	}
	return outcome.Grid, true
}

// winsWithOtherDice reports whether the team's win owes little to a Babbler's luck.
func winsWithOtherDice(run *dungeon.Run) bool {
	fight := run.Matchup()
	for _, fight.Seed = range []dice.Seed{"1", "2", "3", "4", "5", "6"} {
		if !fight.Log().Result.Won {
			return false
		}
	}
	return true
}

func threatIsBearable(run *dungeon.Run) bool { return run.Threat() < dungeon.ThreatHigh }

// bestPact returns the offered pact that most raises the power on the team's cards.
func bestPact(run *dungeon.Run) pact.ID {
	team := dungeon.Units(run.Team())
	powerWith := func(id pact.ID) (power int64) {
		engine := battle.NewEngine(append(slices.Clone(run.Pacts), id))
		for _, u := range team {
			power += engine.Shown(u).Power()
		}
		return power
	}
	return slices.MaxFunc(run.Offer, func(a, b pact.ID) int { return cmp.Compare(powerWith(a), powerWith(b)) })
}

// extraction saves the strongest demon that fills or betters a slot, if there is one.
func extraction(run *dungeon.Run, loadout mode.Loadout) dungeon.Choice {
	var best dungeon.Member
	for _, m := range run.Savable() {
		if dungeon.WorthOf(m.Demon, loadout) >= dungeon.Stronger && m.Power() > best.Power() {
			best = m
		}
	}
	choice := dungeon.Choice{Do: dungeon.DoExtract, Demon: best.ID}
	choice.Replace = run.Check(choice, loadout) != nil
	return choice
}
