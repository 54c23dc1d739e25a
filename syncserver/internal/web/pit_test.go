package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/game/pit"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// enterPit has a player beat the first boss, and enter that team.
func enterPit(c apitest.Client, m *playtest.Machine) api.PitEntry {
	run := m.Descend(1)
	c.Accept(run)
	return apitest.Must[api.PitEntry](c, api.RoutePitEnter, api.PitEntering{Run: run.ID}, "1")
}

func TestAPlayersPageLeadsToTheirRowInALongTie(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s := servertest.Start(t, servertest.Options{DB: location})
		v, db := newVisitor(t, s), must(store.Open(t.Context(), location))
		present := apitest.Must[api.PitTable](apitest.Client{T: t, URL: s.URL}, api.RoutePitTable, nil, "1")
		var twins []store.PitEntry
		for i := range 21 { // one more than a page
			account := must(db.CreateAccount(t.Context(), store.Account{Username: fmt.Sprint("twin", i)}))
			twins = append(twins, store.PitEntry{Account: account.ID, Username: account.Username, Team: present.Teams[0].Team, Score: pit.Score{Wins: 20, Bouts: 40}})
		}
		must(0, db.OpenSeason(t.Context(), "2020-01", present.Rules, [pit.Leagues][]store.PitEntry{twins}))
		must(0, db.Close())

		for i := range twins {
			addresses, _ := references(v.get(fmt.Sprint("/players/twin", i)).source)
			path, row, _ := strings.Cut(addresses[slices.IndexFunc(addresses, func(a string) bool { return strings.HasPrefix(a, "/pit/1") })], "#")
			v.get(path).want(200, `id="`+row+`"`)
		}
	})
}

func TestThePitsTablesHaveEveryTeamAndOutlastTheirSeason(t *testing.T) {
	clock := servertest.NewClock(time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC))
	s := servertest.Start(t, servertest.Options{Now: clock.Now})
	ada, v := apitest.Register(t, s.URL, "Ada"), newVisitor(t, s)
	entry := enterPit(ada, playtest.NewMachine(t, "Ada"))
	table := apitest.Must[api.PitTable](ada, api.RoutePitTable, nil, "1")

	clock.Advance(31 * 24 * time.Hour)
	v.get("/pit/1").want(200, "Act I, April 2027").want(200, `href="/pit/1?season=2027-03"`)
	v.get("/players/Ada").want(200, "Act I, March 2027").want(200, fmt.Sprintf("%.0f%%", 100*entry.Share))

	var all strings.Builder
	for page, more := 1, true; more; page++ {
		source := v.get(fmt.Sprint("/pit/1?season=2027-03&page=", page)).want(200, "Act I, March 2027").source
		all.WriteString(source)
		more = strings.Contains(source, `rel="next"`)
	}
	rest := all.String()
	for _, team := range table.Teams {
		var found bool
		if _, rest, found = strings.Cut(rest, string(team.Team)); !found {
			t.Fatalf("%s, of rank %d, is missing or out of order", team.Username, team.Rank)
		}
	}
	if rows, links, marks := strings.Count(all.String(), "contender"), strings.Count(all.String(), `href="/players/`), strings.Count(all.String(), ">bot<"); rows != table.Entries || links != 1 || marks != rows-1 {
		t.Errorf("of %d entries, %d are shown, %d lead to a player and %d are marked as bots'", table.Entries, rows, links, marks)
	}
}
