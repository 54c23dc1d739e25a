package online

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// What the screens need of the boards.
type (
	// Sort is what the players' board is ordered by.
	Sort = api.Sort
	// RankedPlayer is a row of the players' board.
	RankedPlayer = api.Player
	// RankedScore is a row of a mode's board.
	RankedScore = api.Score
)

// The sorts.
const (
	ByFloor = api.ByFloor
	ByLevel = api.ByLevel
	ByXP    = api.ByXP
	BySouls = api.BySouls
)

// BoardName picks a board: the players in a sort, a mode's best runs under one version
// of its rules and at one depth, its daily of a day, or one of the shared world's.
type BoardName struct {
	Sort    Sort
	Mode    mode.ID
	Rules   int
	Depth   int
	Variant mode.Variant
	Day     dice.Seed
	World   wilds.Board
}

// Ranking is a board as it was fetched. Players is filled for a sort, Runs for a mode, and World for the shared world.
type Ranking struct {
	Fetched time.Time       `json:"fetched"`
	Players api.Leaderboard `json:"players"`
	Runs    api.Board       `json:"runs"`
	World   api.WorldBoard  `json:"world"`
}

func (c *Client) boardKey(name BoardName) string {
	key := fmt.Sprintf("%s %s/%s/%s/%s", c.Server(), name.Sort, name.Mode, name.Day, name.World)
	if name.Rules > 1 || name.Depth > 0 {
		key += fmt.Sprintf("/v%d/%d", name.Rules, name.Depth)
	}
	if name.Variant != "" {
		key += "/" + string(name.Variant)
	}
	return key
}

// LastRanking returns a board as it was last fetched, without the network.
func (c *Client) LastRanking(name BoardName) (ranking Ranking, found bool) {
	stored, err := c.link.saves.Save().Board(c.boardKey(name))
	return ranking, err == nil && json.Unmarshal(stored, &ranking) == nil
}

// FetchRanking fetches a board, and keeps it for [Client.LastRanking].
func (c *Client) FetchRanking(name BoardName, done func(Ranking, error)) {
	save, key, now := c.link.saves.Save(), c.boardKey(name), c.link.game.Now()
	requestPublic(c, func(ctx context.Context, server *client.Client) (r Ranking, err error) {
		switch r.Fetched = now; {
		case name.World != "":
			r.World, err = server.WorldBoard(ctx, name.World)
		case name.Mode == "":
			r.Players, err = server.Leaderboard(ctx, name.Sort)
		default:
			r.Runs, err = server.Board(ctx, api.BoardName{Mode: name.Mode, Day: name.Day, Rules: name.Rules, Depth: name.Depth, Variant: name.Variant})
		}
		if err != nil {
			return r, err
		}
		if text, err := json.Marshal(r); err == nil {
			_ = save.KeepBoard(key, text) // a board that cannot be kept can still be read
		}
		return r, nil
	}, done)
}

// FetchReplay fetches a ranked run.
func (c *Client) FetchReplay(run mode.RecordID, done func(replay.File, error)) {
	requestPublic(c, func(ctx context.Context, server *client.Client) (replay.File, error) { return server.Replay(ctx, run) }, done)
}
