package online

import (
	"context"
	"errors"

	"emberdeep/app/teams"
	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// PitEntry is a team's place in a server's league.
type PitEntry = api.PitEntry

// FetchLeague fetches one of this season's leagues, for a player who has some teams.
func (c *Client) FetchLeague(act int, own []teams.Own, done func(teams.League, error)) {
	requestPublic(c, func(ctx context.Context, server *client.Client) (teams.League, error) {
		table, err := server.PitTable(ctx, act, "")
		if err != nil {
			return teams.League{}, err
		}
		field, err := server.PitField(ctx, act)
		if err != nil {
			return teams.League{}, err
		}
		return leagueOf(table, field, own)
	}, done)
}

func leagueOf(table api.PitTable, field api.PitField, own []teams.Own) (teams.League, error) {
	rules, err := assets.PitRules(table.Rules)
	if err != nil {
		return teams.League{}, err
	}
	l := teams.League{Rules: rules, Own: teams.Under(rules, own), Entries: table.Entries, Season: pit.Season(table.Season), Sampled: table.Sample > 0}
	var unreadable bool
	entrantOf := func(t api.PitTeam) pit.Entrant {
		team, err := rules.ParseCode(t.Team)
		unreadable = unreadable || err != nil
		return pit.Entrant{Name: t.Username, Bot: t.Bot, Team: team}
	}
	standingOf := func(e api.PitEntry) pit.Standing {
		s := pit.Standing{Entrant: entrantOf(e.PitTeam), Score: e.Score, Rank: e.Rank}
		s.Run = e.Run
		return s
	}
	for _, e := range table.Teams {
		l.Table = append(l.Table, standingOf(e))
	}
	for _, t := range field.Opponents {
		l.Field = append(l.Field, entrantOf(t))
	}
	if field.Me != nil {
		l.SetEntry(standingOf(*field.Me))
	}
	if unreadable {
		return teams.League{}, errors.New("the server sent a team that this game cannot read")
	}
	l.RateOwn()
	return l, nil
}

// EnterPit enters one of a run's teams in its league, as it stands.
func (c *Client) EnterPit(run mode.RecordID, team pit.Team, done func(PitEntry, error)) {
	request(c, func(ctx context.Context, server *client.Client) (PitEntry, error) {
		return server.EnterPit(ctx, team.Act, api.PitEntering{Run: run, Formation: team.Formation()})
	}, done)
}

// EnterPitOnce is [Link.SyncOnce], and before it logs out enters one of a run's teams. The formation may be empty.
func (l *Link) EnterPitOnce(ctx context.Context, address string, login Login, run mode.RecordID, act int, formation pit.Formation) (entry PitEntry, err error) {
	err = l.withSession(ctx, address, login, func(server *client.Client) error {
		if _, err := l.syncWith(ctx, server); err != nil {
			return err
		}
		entry, err = server.EnterPit(ctx, act, api.PitEntering{Run: run, Formation: formation})
		return err
	})
	return entry, err
}
