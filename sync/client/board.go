package client

import (
	"bytes"
	"context"
	"strconv"

	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
)

// Leaderboard returns the best players by their whole profile.
func (c *Client) Leaderboard(ctx context.Context, sort api.Sort) (api.Leaderboard, error) {
	board, err := ask[api.Leaderboard](ctx, c, call{route: api.RouteLeaderboard, query: map[string]string{"sort": string(sort)}, retry: interactive})
	board.Players = tidy(board.Players, board.Me, func(p *api.Player) { p.Username = Plain(p.Username) })
	return board, err
}

// Board returns one of a mode's boards.
func (c *Client) Board(ctx context.Context, name api.BoardName) (api.Board, error) {
	request := call{route: api.RouteDailyBoard, values: []string{string(name.Mode), string(name.Day)}, retry: interactive}
	if name.Day == "" {
		request.route, request.query = api.RouteModeBoard, map[string]string{"rules": strconv.Itoa(name.Rules), "depth": strconv.Itoa(name.Depth), "variant": string(name.Variant)}
	}
	board, err := ask[api.Board](ctx, c, request)
	board.Scores = tidy(board.Scores, board.Me, func(s *api.Score) {
		s.Username, s.Outcome = Plain(s.Username), mode.Outcome(Plain(string(s.Outcome)))
	})
	return board, err
}

// WorldBoard returns a board of the server's shared world.
func (c *Client) WorldBoard(ctx context.Context, name wilds.Board) (api.WorldBoard, error) {
	board, err := ask[api.WorldBoard](ctx, c, call{route: api.RouteWorldBoard, values: []string{string(name)}, retry: interactive})
	board.Lives = tidy(board.Lives, nil, func(s *wilds.LifeSummary) { s.Name = wilds.Name(Plain(string(s.Name))) })
	return board, err
}

// tidy cuts a board to its size, and cleans each row and the player's own.
func tidy[Row any](rows []Row, own *Row, clean func(*Row)) []Row {
	rows = rows[:min(len(rows), api.BoardSize)]
	for i := range rows {
		clean(&rows[i])
	}
	if own != nil {
		clean(own)
	}
	return rows
}

// Replay returns a ranked run. [replay.Load] verifies it.
func (c *Client) Replay(ctx context.Context, run mode.RecordID) (replay.File, error) {
	body, err := c.send(ctx, call{route: api.RouteReplay, values: []string{string(run)}, retry: interactiveLarge})
	if err != nil {
		return replay.File{}, err
	}
	return replay.Read(bytes.NewReader(body))
}
