package httpapi

import (
	"encoding/json"
	"math"

	"emberdeep/game/wilds"
	"emberdeep/sync/api"
)

func (a *API) worldBoard(c *call) (api.WorldBoard, error) {
	return a.config.Boards.World(c.Context(), wilds.Board(c.PathValue("board")), c.URL.Query().Get("name"), c.caller.Account)
}

func (a *API) exportWorld(c *call) (export api.WorldExport, err error) {
	db := a.config.Shelf.Store
	hero, err := db.Hero(c.Context(), c.caller.Account)
	if err == nil && hero != nil {
		export.Hero, err = json.Marshal(hero)
	}
	if err != nil {
		return export, err
	}
	export.Deaths, err = db.DeathsOf(c.Context(), c.caller.Account, math.MaxInt32)
	return export, err
}
