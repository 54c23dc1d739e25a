package web

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// fewRuns is the number of runs under which a share of wins says little.
const fewRuns = 20

// pickRate is how a mark, a form or a pact has fared.
type pickRate struct {
	store.PickCount
	Taken, Won float64 // shares: of all runs, and of those that took it
	Few        bool
}

// rateOf returns nil if no run has been counted.
func (c codex) rateOf(kind descent.TallyFamily, id content.ID) *pickRate {
	return rateAmong(c.totals.With(kind, id), c.totals.All())
}

func rateAmong(count, all store.PickCount) *pickRate {
	if all.Runs == 0 {
		return nil
	}
	return &pickRate{count, float64(count.Runs) / float64(all.Runs), float64(count.Wins) / float64(max(1, count.Runs)), count.Runs < fewRuns}
}

type picksView struct {
	Tabs    []link
	Choices []linkGroup
	All     *pickRate
	Bots    bool
	FewRuns int
	Entries []entry
}

// The tables of picks, and their orders. The first of each is the default.
var (
	pickKinds  = []string{"marks", "forms", "pacts"}
	pickOrders = []string{"taken", "won"}
	pickers    = []string{"people", "bots"}
)

func (s *Site) picks(r *http.Request) (page, error) {
	query := r.URL.Query()
	view := picksView{Tabs: codexTabs("/picks"), FewRuns: fewRuns}
	chosen := map[string]string{}
	for _, choice := range []struct {
		key, title string
		values     []string
	}{{"of", "Show", pickKinds}, {"sort", "Most often", pickOrders}, {"by", "Played by", pickers}} {
		chosen[choice.key] = cmp.Or(query.Get(choice.key), choice.values[0])
		if !slices.Contains(choice.values, chosen[choice.key]) {
			return page{}, api.Errorf(api.CodeInvalid, "%s is one of %v, not %.20q", choice.key, choice.values, chosen[choice.key])
		}
		if choice.key != "by" || s.config.Server.AllowBots {
			view.Choices = append(view.Choices, linkGroup{choice.title, choiceLinks(r.URL, choice.key, choice.values)})
		}
	}
	view.Bots = chosen["by"] == "bots"
	c, err := s.latestCodex(r, view.Bots)
	if view.All = rateAmong(c.totals.All(), c.totals.All()); view.All != nil {
		view.Entries = c.picked(chosen["of"])
		sortPicks(view.Entries, chosen["sort"])
	}
	return page{template: "picks", Title: "What Wins", Section: "codex", Content: view}, err
}

// choiceLinks leads to a page with each value of one key of its query. The first value is the default.
func choiceLinks(here *url.URL, key string, values []string) (links []link) {
	for i, value := range values {
		query := here.Query()
		current := cmp.Or(query.Get(key), values[0]) == value
		if query.Set(key, value); i == 0 {
			query.Del(key)
		}
		links = append(links, link{capital(value), (&url.URL{Path: here.Path, RawQuery: query.Encode()}).String(), current})
	}
	return links
}

func (c codex) picked(kind string) (entries []entry) {
	for _, s := range map[string]func() []shelf{"marks": c.marks, "forms": c.demons, "pacts": c.pacts}[kind]() {
		entries = append(entries, s.Entries...)
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return e.Rate == nil })
}

// sortPicks puts what has few runs last among the winners, so that one lucky run does not head the table.
func sortPicks(entries []entry, order string) {
	slices.SortStableFunc(entries, func(a, b entry) int {
		byRuns, byWins := cmp.Compare(b.Rate.Runs, a.Rate.Runs), cmp.Compare(b.Rate.Won, a.Rate.Won)
		if order == "taken" || a.Rate.Few != b.Rate.Few {
			return cmp.Or(byRuns, byWins)
		}
		return cmp.Or(byWins, byRuns)
	})
}
