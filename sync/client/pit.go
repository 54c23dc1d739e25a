package client

import (
	"context"
	"strconv"

	"emberdeep/game/pit"
	"emberdeep/sync/api"
)

// mostOpponents leaves room for a league that has outgrown [pit.WholeField] and has yet to draw its sample.
const mostOpponents = 4 * pit.WholeField

// PitTable returns the top of a league in a season, or with none in the present one.
func (c *Client) PitTable(ctx context.Context, act int, season pit.Season) (api.PitTable, error) {
	table, err := ask[api.PitTable](ctx, c, call{
		route: api.RoutePitTable, values: []string{strconv.Itoa(act)}, query: map[string]string{"season": string(season)}, retry: interactive,
	})
	table.Season, table.Teams = Plain(table.Season), tidy(table.Teams, nil, cleanPitEntry)
	return table, err
}

// PitField returns the teams that the player's entry in a league fights, and that entry.
func (c *Client) PitField(ctx context.Context, act int) (api.PitField, error) {
	field, err := ask[api.PitField](ctx, c, call{route: api.RoutePitField, values: []string{strconv.Itoa(act)}, retry: interactive})
	field.Opponents = field.Opponents[:min(len(field.Opponents), mostOpponents)]
	for i := range field.Opponents {
		cleanPitTeam(&field.Opponents[i])
	}
	if field.Me != nil {
		cleanPitEntry(field.Me)
	}
	return field, err
}

// EnterPit enters a team, and returns its place.
func (c *Client) EnterPit(ctx context.Context, act int, entering api.PitEntering) (api.PitEntry, error) {
	entry, err := ask[api.PitEntry](ctx, c, call{route: api.RoutePitEnter, values: []string{strconv.Itoa(act)}, body: entering, retry: interactive})
	cleanPitEntry(&entry)
	return entry, err
}

func cleanPitEntry(e *api.PitEntry) { cleanPitTeam(&e.PitTeam) }

func cleanPitTeam(t *api.PitTeam) { t.Username, t.Bot = Plain(t.Username), Plain(t.Bot) }
