package httpapi

import (
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/boards"
)

func (a *API) leaderboard(c *call) (api.Leaderboard, error) {
	return a.config.Boards.Leaderboard(c.Context(), api.Sort(c.URL.Query().Get("sort")), c.caller.Account)
}

func (a *API) board(c *call) (api.Board, error) {
	name, err := boards.NameOf(c.Request)
	if err != nil {
		return api.Board{}, err
	}
	return a.config.Boards.Board(c.Context(), name, c.caller.Account)
}

func (a *API) replay(c *call) (replay.File, error) {
	return a.config.Boards.Replay(c.Context(), mode.RecordID(c.PathValue("run")))
}

func (a *API) worldBoard(c *call) (api.WorldBoard, error) {
	return a.config.Boards.World(c.Context(), wilds.Board(c.PathValue("board")), c.URL.Query().Get("name"), c.caller.Account)
}
