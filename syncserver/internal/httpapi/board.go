package httpapi

import (
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
)

func (a *API) leaderboard(c *call) (api.Leaderboard, error) {
	return a.config.Boards.Leaderboard(c.Context(), api.Sort(c.URL.Query().Get("sort")), c.caller.Account)
}

func (a *API) board(c *call) (api.Board, error) {
	return a.config.Boards.Board(c.Context(), mode.ID(c.PathValue("mode")), dice.Seed(c.PathValue("day")), c.caller.Account)
}

func (a *API) replay(c *call) (replay.File, error) {
	return a.config.Boards.Replay(c.Context(), mode.RecordID(c.PathValue("run")))
}

func (a *API) worldBoard(c *call) (api.WorldBoard, error) {
	return a.config.Boards.World(c.Context(), wilds.Board(c.PathValue("board")), c.URL.Query().Get("name"), c.caller.Account)
}
