package httpapi

import (
	"strconv"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/leagues"
)

func (a *API) pitTable(c *call) (api.PitTable, error) {
	return a.config.Boards.Pit.Table(c.Context(), leagues.Page{Act: c.act(), Season: c.URL.Query().Get("season"), Limit: api.BoardSize})
}

func (a *API) pitField(c *call) (api.PitField, error) {
	return a.config.Boards.Pit.Field(c.Context(), c.caller.Account, c.act())
}

func (a *API) pitEnter(c *call, entering api.PitEntering) (api.PitEntry, error) {
	return a.config.Boards.Pit.Enter(c.Context(), c.caller.Account, c.act(), entering)
}

// act returns the league that a path names. Anything but a number gives one that there is not.
func (c *call) act() int {
	act, _ := strconv.Atoi(c.PathValue("act"))
	return act
}
