package web

import (
	"net/http"
	"net/url"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/boards"
)

func playerPath(name string) string { return "/players/" + url.PathEscape(name) }

func (s *Site) search(r *http.Request) (page, error) {
	pages, err := pagerOf(r, pageRows)
	if err != nil {
		return page{}, err
	}
	view := rankings{Query: strings.TrimSpace(r.URL.Query().Get("q")), Players: &playersView{}, Pager: &pages}
	if view.Query != "" {
		view.Players.Players, err = s.config.Store.FindPlayers(r.Context(), view.Query, pages.window())
		view.Players.Players = cut(&pages, view.Players.Players)
	}
	return page{template: "search", Title: "Find a Player", Section: "rankings", Content: view}, err
}

type playerView struct {
	boards.Career
	XPPath, FloorPath string
	Bests, Dailies    []placingView
	Pit               []pitRow
	Lives             *worldBoard // their deaths in the shared world, if they have any
}

type placingView struct {
	api.Score
	Board  link // to the player's row
	Points string
}

func (s *Site) player(r *http.Request) (page, error) {
	career, err := s.config.Boards.Career(r.Context(), r.PathValue("name"))
	if err != nil {
		return page{}, err
	}
	view := playerView{
		Career: career, Bests: s.placingViews(career.Bests), Dailies: s.placingViews(career.Dailies),
		XPPath:    rowPath(sortPath(api.ByXP), pageRows, career.XPRank, career.Username),
		FloorPath: rowPath(sortPath(api.ByFloor), pageRows, career.FloorRank, career.Username),
	}
	if view.Pit, err = s.pitEntriesOf(r.Context(), career.Account); err != nil {
		return page{}, err
	}
	if s.config.Server.SSH != "" {
		deaths, err := s.config.Boards.World(r.Context(), wilds.OwnBoard, career.Username, 0)
		if err != nil {
			return page{}, err
		}
		const shown = 5
		if deaths.Lives = deaths.Lives[:min(len(deaths.Lives), shown)]; len(deaths.Lives) > 0 {
			view.Lives = worldBoardOf(deaths)
		}
	}
	return page{template: "player", Title: career.Username, Section: "rankings", Content: view}, nil
}

func (s *Site) placingViews(placings []boards.Placing) (views []placingView) {
	infos := map[mode.ID]mode.Info{}
	for _, info := range s.config.Boards.Rules.Modes() {
		infos[info.ID] = info
	}
	for _, p := range placings {
		board := s.boardLink(p.Board)
		board.Path = rowPath(board.Path, pageRows, p.Position, p.Username)
		views = append(views, placingView{Score: p.Score, Board: board, Points: say(infos[p.Board.Mode].Score(p.Score.Score))})
	}
	return views
}
