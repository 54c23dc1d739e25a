package dungeonbot

import (
	"slices"

	"emberdeep/game/battle"
	"emberdeep/game/camp"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/internal/lineup"
	"emberdeep/game/mode"
)

const (
	lessonFloors = 3
	// sparePercent is the share of its HP that a team must keep on a floor of the lesson after the first.
	sparePercent = 15
)

// SuitsLesson reports whether a Dungeon seed suits a first run. The draft's
// strongest demon, with any other, beats floor 1; and each such pair, taking
// the strongest recruits that fit and pressing "arrange", beats floors 2 and 3
// with HP to spare. No such fight reads as a high threat, and every demon that
// could be brought home has something to learn.
func SuitsLesson(seed dice.Seed) bool {
	draft := lineup.PoolOf(dungeon.New(mode.Practice, seed), mode.Loadout{}).ByPower()
	for _, partner := range draft[1:] {
		if !opensEasily(dungeon.New(mode.Practice, seed), draft[0], partner) {
			return false
		}
	}
	return true
}

func opensEasily(run *dungeon.Run, picks ...lineup.Pick) bool {
	for run.Floor <= lessonFloors {
		pool := lineup.PoolOf(run, mode.Loadout{})
		if slices.ContainsFunc(pool, func(c lineup.Candidate) bool { return untrainable(c.Fighter) }) || slices.ContainsFunc(run.Foes, untrainable) {
			return false
		}
		if run.Phase() != dungeon.Drafting {
			picks = teamWithRecruits(run, pool)
		}
		slices.Sort(picks)
		grid := pool.Arrange(picks)
		result := lineup.NewSimulator(run, pool).Fight(grid)
		if !result.Won || run.Floor > 1 && !hasHPToSpare(pool.Team(grid), result) || !fightWith(run, pool, grid) {
			return false
		}
	}
	return true
}

func untrainable(f dungeon.Fighter) bool { return camp.StageOf(f.Demon) == camp.AtTop }

// teamWithRecruits keeps the team, and fills its room with the strongest on offer.
func teamWithRecruits(run *dungeon.Run, pool lineup.Pool) []lineup.Pick {
	benched := func(pick lineup.Pick) bool { return !pool.At(pick).Placed() }
	picks := slices.DeleteFunc(pool.ByPower(), benched)
	_, most := run.TeamSize()
	for _, pick := range pool.ByPower() {
		if benched(pick) && len(picks) < most {
			picks = append(picks, pick)
		}
	}
	return picks
}

func hasHPToSpare(team []dungeon.Fighter, result battle.Result) bool {
	var full, left int64
	for i, f := range team {
		full, left = full+f.HP, left+result.TeamHP[i]
	}
	return 100*left >= sparePercent*full
}

// fightWith fields a grid and fights. It reports whether the run took every choice, at a bearable threat.
func fightWith(run *dungeon.Run, pool lineup.Pool, grid lineup.Grid) bool {
	for {
		choice, more := pool.Toward(grid, run)
		if !more && !threatIsBearable(run) {
			return false
		} else if !more {
			choice = dungeon.Choice{Do: dungeon.DoFight}
		}
		if _, err := run.Apply(choice, mode.Loadout{}); err != nil || !more {
			return err == nil
		}
	}
}
