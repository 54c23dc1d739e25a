package pit

import (
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/game/replay"
)

// ErrNoTeam refuses a run that left no team.
const ErrNoTeam msg.Text = "only a standard Descent that has beaten a boss leaves a team for the Pit"

// LastLeague returns the last league for which a run left a team, or 0. It left one for each league before that too.
func LastLeague(run profile.Entry) int {
	if run.Run.Mode != descent.ID || run.Run.Kind != mode.Standard {
		return 0
	}
	return int(run.Score) / descent.PointsPerFloor / content.FloorsPerAct // the rest of a score comes to less than a floor
}

// TeamsOf replays a run, and returns the team that beat each boss, from the first act's.
func TeamsOf(book *record.Rulebook, file replay.File) (teams []Team, err error) {
	if file.Mode != descent.ID || file.Kind != mode.Standard {
		return nil, ErrNoTeam
	}
	rules, started, err := book.StartFrom(file.Mode, file.Rules, file.Setup)
	if err != nil {
		return nil, err
	}
	run := started.(*descent.Run)
	err = book.PlayOut(rules, run, file.Loadout, file.Actions, func(mode.Choice) {
		if run.BossesBeaten() > len(teams) {
			teams = append(teams, TeamOf(run.BeforeFight))
		}
	})
	if err == nil && len(teams) == 0 {
		err = ErrNoTeam
	}
	return teams, err
}

// TeamOf returns the field of a run, with only what counts in a battle.
func TeamOf(s *descent.State) Team {
	team := Team{Act: s.ActNumber(), Pacts: s.Pacts, Ash: min(s.Ash, ability.MaxCountedAsh)}
	for i, d := range descent.InCellOrder(s.Team) {
		team.Demons = append(team.Demons, descent.Demon{
			ID: descent.DemonID(i + 1), Type: d.Type, Form: d.Form, Rank: d.Rank, Bonus: min(d.Bonus, mostBonus), Marks: d.Marks, Place: d.Place,
		})
	}
	return team
}
