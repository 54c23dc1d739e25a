// Package story plays a verified run again, and notes what happened on each of its floors.
package story

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
	"emberdeep/game/record"
	"emberdeep/game/replay"
)

// MaxChoices is the longest run that is told. A Descent takes a few hundred.
const MaxChoices = 20_000

// Story is a run in order. One of its lists is filled, by the run's mode, or none if the run is too long.
type Story struct {
	Descent []DescentFloor
	Dungeon []DungeonFloor
	Stages  []Stage
}

// DungeonFloor is a floor of the endless Dungeon.
type DungeonFloor struct {
	dungeon.Fight
	Sealed []pact.ID // after the fight
}

// Stage is a chapter of a mode that has no teams, with the score at its end.
type Stage struct {
	mode.Chapter
	Score int64
}

// Tell returns the story of a run that has been verified.
func Tell(book *record.Rulebook, file replay.File) (s Story, err error) {
	if len(file.Actions) > MaxChoices {
		return s, nil
	}
	rules, started, err := book.StartFrom(file.Mode, file.Rules, file.Setup)
	if err != nil {
		return s, err
	}
	var note func(mode.Choice)
	switch run := started.(type) {
	case *descent.Run:
		note = s.followDescent(run)
	case *dungeon.Run:
		note = s.followDungeon(run)
	default:
		note = s.followStages(run)
	}
	err = book.PlayOut(rules, started, file.Loadout, file.Actions, note)
	return s, err
}

func (s *Story) followDungeon(run *dungeon.Run) func(mode.Choice) {
	return func(mode.Choice) {
		if fight := run.LastFight; fight.Floor > len(s.Dungeon) {
			s.Dungeon = append(s.Dungeon, DungeonFloor{Fight: fight})
		} else if fight.Floor > 0 {
			s.Dungeon[len(s.Dungeon)-1].Sealed = slices.Clone(run.Pacts[len(fight.Pacts):])
		}
	}
}

func (s *Story) followStages(run mode.Run) func(mode.Choice) {
	chapter := run.Briefing().Chapter
	return func(mode.Choice) {
		if n := len(s.Stages); n == 0 || s.Stages[n-1].ID != chapter.ID {
			s.Stages = append(s.Stages, Stage{Chapter: chapter})
		}
		s.Stages[len(s.Stages)-1].Score = run.Result().Score
		chapter = run.Briefing().Chapter
	}
}
