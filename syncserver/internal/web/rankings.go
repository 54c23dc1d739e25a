package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/store"
)

const longDate = "2 January 2006"

// rankings is one board, of any sort, among the links to the others.
type rankings struct {
	Groups  []linkGroup
	Note    string
	Command string // the way in to the shared world, on its boards
	Query   string // what was searched for
	Pager   *pager

	Players *playersView
	World   *worldBoard

	Scores             *scoresView
	Variants           []linkGroup // a mode's other depths and versions
	DayBefore, DayNext string      // links, on a daily's board
}

type playersView struct {
	Sort    api.Sort // empty if they are not ranked
	Players []store.ListedPlayer
}

type scoresView struct {
	api.Board
	ScoreName string
}

var sortNames = map[api.Sort]string{api.ByFloor: "Floor", api.ByLevel: "Level", api.ByXP: "XP", api.BySouls: "Souls"}

func sortPath(sort api.Sort) string { return "/rankings/" + string(sort) }

func boardPath(id mode.ID, day dice.Seed) string {
	if day == "" {
		return "/boards/" + string(id)
	}
	return "/boards/" + string(id) + "/daily/" + string(day)
}

func variantPath(id mode.ID, variant mode.Variant) string {
	return boardPath(id, "") + "?variant=" + string(variant)
}

// modeOf returns what the server says of a mode that it has.
func (s *Site) modeOf(id mode.ID) api.Mode {
	modes := s.config.Server.Modes
	return modes[slices.IndexFunc(modes, func(m api.Mode) bool { return m.ID == id })]
}

// boardLink leads to a board, and names it by whatever sets it apart from its mode's first.
func (s *Site) boardLink(name api.BoardName) link {
	m := s.modeOf(name.Mode)
	if day, err := time.Parse(time.DateOnly, string(name.Day)); err == nil {
		return link{Text: m.Title + ", daily of " + day.Format("2 Jan 2006"), Path: boardPath(m.ID, name.Day)}
	}
	text, query := m.Title, url.Values{}
	for _, variant := range m.Variants {
		if variant.ID == name.Variant {
			text += ", " + variant.Title
			query.Set("variant", string(variant.ID))
		}
	}
	if name.Depth > 0 {
		text += fmt.Sprint(", depth ", name.Depth)
		query.Set("depth", strconv.Itoa(name.Depth))
	}
	if name.Rules != m.Rules {
		text += fmt.Sprint(", version ", name.Rules)
		query.Set("rules", strconv.Itoa(name.Rules))
	}
	return link{Text: text, Path: (&url.URL{Path: boardPath(m.ID, ""), RawQuery: query.Encode()}).String()}
}

func (s *Site) links(current string) []linkGroup {
	to := func(text, path string) link { return link{text, path, path == current} }
	var groups []linkGroup
	for _, m := range s.config.Server.Modes {
		links := []link{to("Best runs", boardPath(m.ID, ""))}
		for _, variant := range m.Variants {
			links = append(links, to(variant.Title, variantPath(m.ID, variant.ID)))
		}
		if m.HasDaily {
			links = append(links, to("Daily", boardPath(m.ID, api.Today)))
		}
		groups = append(groups, linkGroup{m.Title, links})
	}
	if s.config.Server.SSH != "" {
		groups = append(groups, linkGroup{"Shared Wilds", []link{to("Top", worldPath(wilds.TopBoard)), to("Recent deaths", worldPath(wilds.RecentBoard))}})
	}
	delvers := linkGroup{Name: "Delvers by"}
	for _, sort := range api.Sorts() {
		delvers.Links = append(delvers.Links, to(sortNames[sort], sortPath(sort)))
	}
	return append(groups, delvers)
}

// variantLinks leads to a mode's boards of each depth and each version, if it has several.
func variantLinks(m api.Mode, current api.BoardName) (groups []linkGroup) {
	to := func(text string, rules, depth int) link {
		path := fmt.Sprintf("%s?rules=%d&depth=%d", boardPath(m.ID, ""), rules, depth)
		return link{text, path, rules == current.Rules && depth == current.Depth}
	}
	depths, versions := linkGroup{Name: "Depth"}, linkGroup{Name: "Rules"}
	for depth := range m.MaxDepth + 1 {
		depths.Links = append(depths.Links, to(strconv.Itoa(depth), current.Rules, depth))
	}
	for rules := m.Rules; rules >= 1; rules-- {
		depth := 0 // another version may have fewer depths
		if rules == current.Rules {
			depth = current.Depth
		}
		versions.Links = append(versions.Links, to(fmt.Sprint("Version ", rules), rules, depth))
	}
	return slices.DeleteFunc([]linkGroup{depths, versions}, func(g linkGroup) bool { return len(g.Links) < 2 })
}

func (s *Site) leaderboard(r *http.Request) (page, error) {
	pages, err := pagerOf(r, pageRows)
	if err != nil {
		return page{}, err
	}
	sort := cmp.Or(api.Sort(r.PathValue("sort")), api.ByFloor)
	players, err := s.config.Boards.Players(r.Context(), sort, pages.window())
	return page{template: "rankings", Title: "Rankings", Section: "rankings", Content: rankings{
		Groups: s.links(sortPath(sort)), Players: &playersView{sort, cut(&pages, players)}, Pager: &pages,
		Note: "Every figure here comes from a run that this server has replayed. The floor is the deepest in the endless Dungeon.",
	}}, err
}

func (s *Site) board(r *http.Request) (page, error) {
	name, errName := boards.NameOf(r)
	pages, errPage := pagerOf(r, pageRows)
	if err := cmp.Or(errName, errPage); err != nil {
		return page{}, err
	}
	board, err := s.config.Boards.BoardAt(r.Context(), name, pages.window(), 0)
	if err != nil {
		return page{}, err
	}
	board.Scores = cut(&pages, board.Scores)
	about := s.modeOf(board.Mode)
	content := rankings{
		Groups: s.links(boardPath(board.Mode, "")), Scores: &scoresView{board, about.ScoreName}, Pager: &pages,
		Note: "Each delver's best run.", Variants: variantLinks(about, board.BoardName),
	}
	if board.Depth > 0 {
		content.Note = fmt.Sprintf("Each delver's best run at depth %d. It ranks once depth %d is won.", board.Depth, board.Depth-1)
	}
	if board.Variant != "" {
		content.Note = "Each delver's best run in " + s.boardLink(board.BoardName).Text + "."
		content.Groups, content.Variants = s.links(variantPath(board.Mode, board.Variant)), nil
	}
	if day, err := time.Parse(time.DateOnly, string(board.Day)); err == nil {
		content.Groups, content.Variants = s.links(boardPath(board.Mode, api.Today)), nil
		content.Note = "The daily of " + day.Format(longDate) + ": the same dice for all, and one attempt each."
		content.DayBefore = boardPath(board.Mode, dice.Daily(day.AddDate(0, 0, -1)))
		if !board.Hidden {
			content.DayNext = boardPath(board.Mode, dice.Daily(day.AddDate(0, 0, 1)))
		}
	}
	return page{template: "rankings", Title: about.Title, Section: "rankings", Content: content}, nil
}
