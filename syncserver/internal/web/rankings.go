package web

import (
	"net/http"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
)

// rankings is one board, of either sort, among the links to the others.
type rankings struct {
	Groups  []linkGroup
	Note    string
	Command string // the way in to the shared world, on its boards

	Leaderboard *api.Leaderboard
	World       *worldBoard

	Board              *api.Board
	ScoreName          string
	DayBefore, DayNext string // links, on a daily's board
}

type linkGroup struct {
	Name  string
	Links []link
}

type link struct {
	Text, Path string
	Current    bool
}

var sortNames = map[api.Sort]string{api.ByFloor: "Floor", api.ByLevel: "Level", api.ByXP: "XP", api.BySouls: "Souls"}

func sortPath(sort api.Sort) string { return "/rankings/" + string(sort) }

func boardPath(id mode.ID, day dice.Seed) string {
	if day == "" {
		return "/boards/" + string(id)
	}
	return "/boards/" + string(id) + "/daily/" + string(day)
}

func (s *Site) links(current string) []linkGroup {
	to := func(text, path string) link { return link{text, path, path == current} }
	groups := []linkGroup{{Name: "Delvers by"}}
	for _, sort := range api.Sorts() {
		groups[0].Links = append(groups[0].Links, to(sortNames[sort], sortPath(sort)))
	}
	for _, m := range s.config.Server.Modes {
		links := []link{to("Best runs", boardPath(m.ID, ""))}
		if m.HasDaily {
			links = append(links, to("Daily", boardPath(m.ID, api.Today)))
		}
		groups = append(groups, linkGroup{m.Title, links})
	}
	if s.config.Server.SSH != "" {
		groups = append(groups, linkGroup{"Shared Wilds", []link{to("Top", worldPath(wilds.TopBoard)), to("Recent deaths", worldPath(wilds.RecentBoard))}})
	}
	return groups
}

func (s *Site) leaderboard(r *http.Request) (page, error) {
	board, err := s.config.Boards.Leaderboard(r.Context(), api.Sort(r.PathValue("sort")), 0)
	return page{template: "rankings", Title: "Rankings", Section: "rankings", Content: rankings{
		Groups: s.links(sortPath(board.Sort)), Leaderboard: &board,
		Note: "Every figure here comes from a run that this server has replayed.",
	}}, err
}

func (s *Site) board(r *http.Request) (page, error) {
	board, err := s.config.Boards.Board(r.Context(), mode.ID(r.PathValue("mode")), dice.Seed(r.PathValue("day")), 0)
	if err != nil {
		return page{}, err
	}
	rules, err := s.config.Boards.Rules.Latest(board.Mode)
	if err != nil {
		return page{}, err
	}
	content := rankings{
		Groups: s.links(boardPath(board.Mode, "")), Board: &board, ScoreName: string(rules.Info().ScoreName), Note: "Each delver's best run.",
	}
	if day, err := time.Parse(time.DateOnly, string(board.Day)); err == nil {
		content.Groups = s.links(boardPath(board.Mode, api.Today))
		content.Note = "The daily of " + day.Format("2 January 2006") + ": one seed for all, and each delver's first attempt."
		content.DayBefore = boardPath(board.Mode, dice.Daily(day.AddDate(0, 0, -1)))
		if !board.Hidden {
			content.DayNext = boardPath(board.Mode, dice.Daily(day.AddDate(0, 0, 1)))
		}
	}
	return page{template: "rankings", Title: string(rules.Info().Title), Section: "rankings", Content: content}, nil
}
