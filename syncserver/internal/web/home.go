package web

import (
	"net/http"

	"emberdeep/game/descent"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

type homeView struct {
	Server   api.Server
	Origin   string
	Link     string // the operator's page of downloads
	Packages []packageFile
	Board    scoresView
	Players  playersView
	Leaders  []pitRow
}

func (s *Site) home(r *http.Request) (_ page, err error) {
	podium := store.Window{Limit: 5}
	view := homeView{Server: s.config.Server, Origin: s.originOf(r), Link: s.config.Downloads.link, Players: playersView{Sort: api.ByXP}}
	if view.Packages, err = s.config.Downloads.latest(); err != nil {
		s.config.Log.ErrorContext(r.Context(), "the downloads cannot be listed", "error", err) // the page then says how to build the game
	}
	view.Board.ScoreName = s.modeOf(descent.ID).ScoreName
	if view.Board.Board, err = s.config.Boards.BoardAt(r.Context(), api.BoardName{Mode: descent.ID}, podium, 0); err != nil {
		return page{}, err
	}
	if view.Leaders, err = s.pitLeaders(r.Context()); err != nil {
		return page{}, err
	}
	view.Players.Players, err = s.config.Boards.Players(r.Context(), api.ByXP, podium)
	return page{template: "home", Content: view}, err
}
