// Package teams finds the teams that a player's runs left for the Pit, and sets them in a league.
package teams

import (
	"cmp"
	"fmt"
	"time"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
	"emberdeep/game/replay"
)

// MostRuns is how many of the latest runs that beat an act's boss lend their teams to its league.
const MostRuns = 50

// Own is one of the player's teams.
type Own struct {
	// Team stands as the player last kept it.
	Team  pit.Team
	Run   profile.Entry
	Rules int
	// Score is how it fares against a league's field, once [League.RateOwn] has fought that.
	Score pit.Score
}

// Ended returns when its run ended.
func (o Own) Ended() time.Time { return time.Unix(o.Run.Run.Ended, 0) }

// formations are those that the player has kept, by [formationKey].
const formations saves.Preference[map[string]pit.Formation] = "pit.formations"

func formationKey(run mode.RecordID, act int) string { return fmt.Sprintf("%s/%d", run, act) }

// KeepFormation remembers how one of a run's teams stands.
func KeepFormation(store saves.PreferenceStore, run mode.RecordID, team pit.Team) error {
	kept := formations.Load(store, nil)
	if kept == nil {
		kept = map[string]pit.Formation{}
	}
	kept[formationKey(run, team.Act)] = team.Formation()
	return formations.Store(store, kept)
}

// Read reads the runs that left teams for a league, and returns the work of replaying them, which any
// goroutine may do. That returns the teams, the newest first, and an error if it had to leave any out.
func Read(game *playing.Game, store saves.PreferenceStore, act int) func() ([]Own, error) {
	var runs []profile.Entry
	var files []replay.File
	var failed error
	for _, run := range game.History(playing.Query{Mode: descent.ID, Kind: mode.Standard}) {
		if pit.LastLeague(run) < act || len(runs) == MostRuns {
			continue
		}
		if file, err := game.Export(run.ID); err == nil {
			runs, files = append(runs, run), append(files, file)
		} else {
			failed = cmp.Or(failed, err)
		}
	}
	book, kept := game.Rules(), formations.Load(store, nil)
	return func() (own []Own, _ error) {
		for i, file := range files {
			teams, err := pit.TeamsOf(book, file)
			if err != nil || len(teams) < act {
				failed = cmp.Or(failed, fmt.Errorf("run %.12s no longer replays as it was played: %w", runs[i].ID, cmp.Or[error](err, pit.ErrNoTeam)))
				continue
			}
			team := teams[act-1]
			if moved, err := team.In(kept[formationKey(runs[i].ID, act)]); err == nil {
				team = moved
			}
			own = append(own, Own{Team: team, Run: runs[i], Rules: file.Rules})
		}
		return own, failed
	}
}
