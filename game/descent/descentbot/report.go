package descentbot

import (
	"slices"
	"time"

	"emberdeep/game/balance"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/rehearsal"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Report is how a bot fared, with a figure for each of the balance targets in docs/figures.md.
type Report struct {
	balance.Summary
	PassedFloor3    balance.Rate `json:"passed_floor_3"`
	PassedFirstBoss balance.Rate `json:"passed_first_boss"`
	// Unfair is the floors from 1 to 5 on which no formation was found that wins behind any door.
	Unfair balance.Rate `json:"unfair_floors"`
	// BattleMicroseconds is the mean time that the engine took over a battle.
	BattleMicroseconds  int64 `json:"battle_us"`
	MedianBattleSeconds int   `json:"median_battle_s"`
	// FloorBurned is the battles that lasted until the floor's usual time. A pact that lights it sooner is no stall.
	FloorBurned  balance.Rate `json:"reached_burning_floor"`
	LongestChain int          `json:"longest_chain"`
	// FinalTeam and Floor13Team are how often each beats the last boss, unwounded, in its best formation
	// that a search finds. Both count the runs that reached that boss.
	FinalTeam   balance.Rate `json:"final_team_beats_last_boss"`
	Floor13Team balance.Rate `json:"floor_13_team_beats_last_boss"`
	// Floors is the fights won on each floor.
	Floors []balance.Rate `json:"fights_won_by_floor"`
	// Bosses is the runs that beat each, of those that met it.
	Bosses map[content.ID]*balance.Rate `json:"bosses"`
	// The rest are the winning teams that had each on the field. A house counts if it led.
	Houses map[content.ID]*balance.Rate `json:"houses"`
	Types  map[content.ID]*balance.Rate `json:"types"`
	Forms  map[content.ID]*balance.Rate `json:"forms"`
	Marks  map[content.ID]*balance.Rate `json:"marks"`
	Pacts  map[content.ID]*balance.Rate `json:"pacts"`
}

// watcher fills a report in as runs are played.
type watcher struct {
	Report
	elapsed   func() time.Duration
	hall      rehearsal.Hall
	appraiser appraiser
	fighting  time.Duration
	ticks     []int
	// Of the run being played:
	lastFloorSeen int
	floor13       *descent.State
}

func newWatcher(set *content.Set, elapsed func() time.Duration) *watcher {
	w := &watcher{elapsed: elapsed, appraiser: newAppraiser(taste{}), hall: rehearsal.Hall{Dice: make([]dice.Stream, 1)}}
	w.Floors = make([]balance.Rate, content.FloorCount)
	for _, rates := range []*map[content.ID]*balance.Rate{&w.Bosses, &w.Houses, &w.Types, &w.Forms, &w.Marks, &w.Pacts} {
		*rates = map[content.ID]*balance.Rate{}
	}
	for _, boss := range set.Bosses {
		w.Bosses[boss.ID] = new(balance.Rate)
	}
	return w
}

const lastFairFloor, firstFloorOfLastAct = 5, content.FloorCount - content.FloorsPerAct + 1

func (w *watcher) before(state mode.Run, choice mode.Choice) {
	run := state.(*descent.Run)
	if run.Phase != descent.Drafting && run.Floor != w.lastFloorSeen {
		w.lastFloorSeen = run.Floor
		w.arrive(run)
	}
	if choice.Verb() != descent.DoFight {
		return
	}
	team, foes := run.Lineups()
	w.hall.Dice[0] = *run.BattleDice(&run.State)
	began := w.elapsed()
	outcome := w.hall.Fight(run.Set, &team, &foes)
	w.fighting += w.elapsed() - began
	w.ticks = append(w.ticks, outcome.Ticks)
	w.Floors[run.Floor-1].Count(outcome.Won)
	w.FloorBurned.Count(outcome.Ticks >= combat.FloorBurnsAt)
	w.LongestChain = max(w.LongestChain, outcome.LongestChain)
}

func (w *watcher) arrive(run *descent.Run) {
	here := run.State
	switch {
	case run.Floor <= lastFairFloor:
		w.Unfair.Count(!slices.ContainsFunc(run.Doors, func(behind descent.Door) bool {
			return behind.Kind == descent.RoomDoor || w.canWin(run, &here, behind.Foes)
		}))
	case run.Floor == firstFloorOfLastAct:
		w.floor13 = &here
	case run.Floor == content.FloorCount:
		here.Act.Wounds = 0
		w.FinalTeam.Count(w.canWin(run, &here, here.BossFoes()))
		here.Team, here.Pacts = w.floor13.Team, w.floor13.Pacts
		w.Floor13Team.Count(w.canWin(run, &here, here.BossFoes()))
	}
}

func (w *watcher) canWin(run *descent.Run, s *descent.State, foes []descent.Demon) bool {
	placed := *s
	placed.Team = w.appraiser.placed(s)
	w.hall.Dice[0] = *run.BattleDice(s)
	search := rehearsal.Search{Formations: fightFormations / 2, Enough: 1, Whims: dice.New(run.Seed, "descent study")}
	return w.hall.Improve(&placed, foes, search).Margin > 0
}

func (w *watcher) after(ended mode.Run) {
	run := ended.(*descent.Run)
	w.lastFloorSeen = 0
	w.PassedFloor3.Count(run.Cleared >= 3)
	w.PassedFirstBoss.Count(run.BossesBeaten() >= 1)
	for _, boss := range run.Set.Bosses {
		if run.Tallies[descent.BossMet.Of(boss.ID)] > 0 {
			w.Bosses[boss.ID].Count(run.Tallies[descent.BossBeaten.Of(boss.ID)] > 0)
		}
	}
	if run.Outcome != mode.Victory {
		return
	}
	tallied := func(rates map[content.ID]*balance.Rate, family descent.TallyFamily, id content.ID) {
		count(rates, id, run.Tallies[family.Of(id)] > 0)
	}
	for _, kind := range run.Set.Types {
		count(w.Types, kind.ID, slices.ContainsFunc(run.Team, func(d descent.Demon) bool { return d.Fielded() && d.Type == kind.ID }))
		for _, form := range kind.Forms {
			tallied(w.Forms, descent.FormWon, form.ID)
		}
	}
	for _, house := range run.Set.Houses {
		tallied(w.Houses, descent.HouseWon, house.ID)
	}
	for _, mark := range run.Set.Marks {
		tallied(w.Marks, descent.MarkWon, mark.ID)
	}
	for _, pact := range run.Set.Pacts {
		tallied(w.Pacts, descent.PactWon, pact.ID)
	}
}

func count(rates map[content.ID]*balance.Rate, id content.ID, hit bool) {
	if rates[id] == nil {
		rates[id] = new(balance.Rate)
	}
	rates[id].Count(hit)
}

func (w *watcher) finish(summary balance.Summary) *Report {
	w.Summary = summary
	if slices.Sort(w.ticks); len(w.ticks) > 0 {
		w.MedianBattleSeconds = w.ticks[len(w.ticks)/2] / ability.TicksPerSecond
		w.BattleMicroseconds = (w.fighting / time.Duration(len(w.ticks))).Round(time.Microsecond).Microseconds()
	}
	return &w.Report
}
