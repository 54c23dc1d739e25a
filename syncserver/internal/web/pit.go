package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strconv"

	"emberdeep/assets"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/wording"
	"emberdeep/game/pit"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/leagues"
	"emberdeep/syncserver/internal/store"
)

// pitRows is fewer than a board's, since each has a team.
const pitRows = 20

type pitView struct {
	api.PitTable
	League  string
	Choices []linkGroup
	Rows    []pitRow
	Pager   pager
}

// pitRow is an entry, with a link to its league and with whichever of its parts the page shows.
type pitRow struct {
	api.PitEntry
	League link
	Lineup teamView
}

func pitPath(act int, season string) string {
	if season == "" {
		return fmt.Sprint("/pit/", act)
	}
	return fmt.Sprint("/pit/", act, "?season=", season)
}

func leagueName(act int) string { return "Act " + string(wording.Numeral(act)) }

func seasonName(season string) string {
	start, _ := pit.Season(season).Start() // it comes from the store
	return start.Format("January 2006")
}

// pitTable returns a stretch of a league, with its teams.
func (s *Site) pitTable(ctx context.Context, act int, season string, w store.Window) (table api.PitTable, rows []pitRow, err error) {
	if table, err = s.config.Boards.Pit.Table(ctx, leagues.Page{Act: act, Season: season, Offset: w.Offset, Limit: w.Limit}); err != nil {
		return table, nil, err
	}
	rules, err := assets.PitRules(table.Rules)
	if err != nil {
		return table, nil, err
	}
	for _, entry := range table.Teams {
		team, err := rules.ParseCode(entry.Team)
		if err != nil {
			return table, nil, err
		}
		rows = append(rows, pitRow{
			PitEntry: entry, League: link{Text: leagueName(act), Path: pitPath(act, season)},
			Lineup: descentTeam(rules.Set, combat.First, rules.State(team).Lineup(), team.Pacts),
		})
	}
	return table, rows, nil
}

func (s *Site) pit(r *http.Request) (_ page, err error) {
	act, err := strconv.Atoi(cmp.Or(r.PathValue("act"), strconv.Itoa(pit.Leagues)))
	if err != nil {
		return page{}, errNoPage
	}
	var view pitView
	if view.Pager, err = pagerOf(r, pitRows); err != nil {
		return page{}, err
	}
	season := r.URL.Query().Get("season")
	if view.PitTable, view.Rows, err = s.pitTable(r.Context(), act, season, view.Pager.window()); err != nil {
		return page{}, err
	}
	view.Rows, view.League = cut(&view.Pager, view.Rows), leagueName(act)+", "+seasonName(view.Season)

	seasons, err := s.config.Boards.Pit.Seasons(r.Context())
	view.Choices = []linkGroup{{Name: "League"}, {Name: "Season"}}
	for other := 1; other <= pit.Leagues; other++ {
		view.Choices[0].Links = append(view.Choices[0].Links, link{leagueName(other), pitPath(other, season), other == act})
	}
	for _, other := range seasons {
		view.Choices[1].Links = append(view.Choices[1].Links, link{seasonName(other), pitPath(act, other), other == view.Season})
	}
	return page{template: "pit", Title: "The Pit", Section: "pit", Content: view}, err
}

// pitLeaders returns the first of each of this season's leagues.
func (s *Site) pitLeaders(ctx context.Context) (leaders []pitRow, err error) {
	for act := 1; act <= pit.Leagues; act++ {
		_, rows, err := s.pitTable(ctx, act, "", store.Window{Limit: 1})
		if err != nil {
			return nil, err
		}
		leaders = append(leaders, rows...)
	}
	return leaders, nil
}

// pitEntriesOf returns an account's entries, each with a link to its row.
func (s *Site) pitEntriesOf(ctx context.Context, account store.AccountID) (rows []pitRow, err error) {
	entries, err := s.config.Boards.Pit.EntriesOf(ctx, account)
	for _, e := range entries {
		tied, err := s.config.Store.TiedBeforeInPit(ctx, store.LeagueOf(pit.Season(e.Season), e.Act), account)
		if err != nil {
			return nil, err
		}
		league := link{Text: leagueName(e.Act) + ", " + seasonName(e.Season), Path: rowPath(pitPath(e.Act, e.Season), pitRows, e.Rank+tied, e.Username)}
		rows = append(rows, pitRow{PitEntry: e, League: league})
	}
	return rows, err
}
