package leagues_test

import (
	"fmt"
	"reflect"
	"slices"
	"sync"
	"testing"

	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/dice"
	"emberdeep/game/pit"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/leagues"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

func TestANewServersLeaguesHoldTheShippedTeams(t *testing.T) {
	r := newRig(t, testenv.SQLite(t), 0)
	for act := 1; act <= pit.Leagues; act++ {
		table := apitest.Must[api.PitTable](apitest.Client{T: t, URL: r.server.URL}, api.RoutePitTable, nil, fmt.Sprint(act))
		if table.Season != season || len(table.Teams) != len(rules.ShippedIn(act)) ||
			slices.ContainsFunc(table.Teams, func(e api.PitEntry) bool { return !e.Shipped || e.Bot == "" }) {
			t.Errorf("league %d is %+v", act, table)
		}
	}
	r.expectTrue()
}

func TestAnEntryIsTheTeamOfTheServersReplayAndMeetsEveryone(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		r := newRig(t, location, 0)
		ada := r.register("Ada")
		run := ada.descend(2)
		teams := must(pit.TeamsOf(assets.Rulebook(), apitest.Must[replay.File](ada.Client, api.RouteReplay, nil, string(run.Run))))
		for i, team := range teams {
			entry := ada.enter(i+1, run)
			if entry.Team != rules.Code(team) || entry.Shipped || entry.Bouts != 2*len(rules.ShippedIn(i+1)) || !slices.Contains(r.table(i+1).Teams, entry) {
				t.Errorf("act %d: %+v", i+1, entry)
			}
		}

		run.Formation = pit.Formation{9, 8, 7, 6, 5, 4, 3}[:len(teams[0].Demons)]
		entry := ada.enter(1, run)
		before := r.league(1)
		if ada.enter(1, run) != entry || r.league(1) != before {
			t.Error("entering the same team again changed the league")
		}
		field := apitest.Must[api.PitField](ada.Client, api.RoutePitField, nil, "1")
		if entry.Team != rules.Code(must(teams[0].In(run.Formation))) || *field.Me != entry || len(field.Opponents) != before.Entries-1 {
			t.Errorf("in another formation the entry is %+v, among %d", field.Me, before.Entries)
		}
		r.expectTrue()
		if exported := apitest.Must[api.Export](ada.Client, api.RouteExport, nil).Pit; len(exported) != 2 || exported[0] != entry {
			t.Errorf("the export has %+v", exported)
		}
	})
}

func TestOnlyOnesOwnStandardRunThatBeatTheBossEnters(t *testing.T) {
	r := newRig(t, testenv.SQLite(t), 0)
	ada, bo := r.register("Ada"), r.register("Bo")
	run, m := ada.descend(1), ada.machine
	delve, abandoned, daily := m.Delve(1), m.Abandon(m.Header(descent.ID, "")), m.Try(m.Header(descent.ID, dice.Daily(noon)), 0)
	ada.Accept(delve, abandoned, daily)

	bo.Expect(api.CodeNotFound, api.RoutePitEnter, run, "1")
	ada.Expect(api.CodeNotFound, api.RoutePitEnter, api.PitEntering{Run: "nothing"}, "1")
	apitest.Client{T: t, URL: r.server.URL}.Expect(api.CodeUnauthorized, api.RoutePitEnter, run, "1")
	ada.Expect(api.CodeInvalid, api.RoutePitEnter, run, "2")
	for _, bad := range []api.PitEntering{{Run: delve.ID}, {Run: abandoned.ID}, {Run: daily.ID}, {Run: run.Run, Formation: pit.Formation{1, 1, 1, 1}}} {
		ada.Expect(api.CodeInvalid, api.RoutePitEnter, bad, "1")
	}
	for _, act := range []string{"0", "4", "one", "99999999999999999999"} {
		ada.Expect(api.CodeNotFound, api.RoutePitEnter, run, act)
		ada.Expect(api.CodeNotFound, api.RoutePitTable, nil, act)
	}
	for _, season := range []string{"2020-01", "2099-01", "soon", "%00"} {
		ada.Expect(api.CodeNotFound, api.Route("GET "+api.RoutePitTable.Path("1")+"?season="+season), nil)
	}
	if got := r.table(1).Entries; got != len(rules.ShippedIn(1)) {
		t.Errorf("the league has %d entries", got)
	}
}

func TestEntriesThroughSeveralInstancesAtOnceAllMeet(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		r := newRig(t, location, 0)
		var entering []func()
		for i := range 4 {
			p := r.register(fmt.Sprint("player", i))
			run, id := p.descend(1), r.account(p.name).ID
			_, instance := r.instance(0, r.clock.Now)
			entering = append(entering, func() { must(instance.Enter(t.Context(), id, 1, run)) })
		}
		var all sync.WaitGroup
		for _, enter := range entering {
			all.Go(enter)
		}
		all.Wait()
		if r.expectTrue(); r.table(1).Entries != len(rules.ShippedIn(1))+len(entering) {
			t.Errorf("the league has %d entries", r.table(1).Entries)
		}
	})
}

func TestASeasonsTableIsKeptAndTheNextStartsAfresh(t *testing.T) {
	r := newRig(t, testenv.SQLite(t), 0)
	ada := r.register("Ada")
	run := ada.descend(1)
	ada.enter(1, run)
	march := r.table(1)

	r.clock.Advance(20 * day)
	if april := r.table(1); april.Season != "2026-04" || april.Entries != march.Entries-1 {
		t.Errorf("the next season is %s, with %d entries", april.Season, april.Entries)
	}
	ada.enter(1, run)
	check(r.pit.Redraw(t.Context()))
	if kept := must(r.pit.Table(t.Context(), leagues.Page{Act: 1, Season: season, Limit: 100})); !reflect.DeepEqual(kept, march) {
		t.Error("the old table has changed")
	}
	if got := must(r.pit.Seasons(t.Context())); !slices.Equal(got, []string{"2026-04", season}) {
		t.Errorf("the seasons are %v", got)
	}
}

func TestADatabaseFromBeforeThePitGainsIt(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		check(store.MigrateTo(t.Context(), location, 3))
		r := newRig(t, location, 0)
		ada := r.register("Ada")
		ada.enter(1, ada.descend(1))
		r.expectTrue()
	})
}
