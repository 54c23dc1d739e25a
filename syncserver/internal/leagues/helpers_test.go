package leagues_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"

	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/game/pit"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/leagues"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/servertest"
)

const (
	season = "2026-03"
	day    = 24 * time.Hour
)

var (
	noon  = time.Date(2026, time.March, 14, 12, 0, 0, 0, time.UTC)
	rules = assets.LatestPit()
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// rig is a server, and beside it a second instance that does the redraws.
type rig struct {
	t        testing.TB
	location string
	clock    *servertest.Clock
	server   *servertest.Server
	store    *store.Store
	pit      *leagues.Service
}

func newRig(t testing.TB, location string, wholeField int) *rig {
	r := &rig{t: t, location: location, clock: servertest.NewClock(noon)}
	r.server = servertest.Start(t, servertest.Options{DB: location, Now: r.clock.Now})
	r.store, r.pit = r.instance(wholeField, r.clock.Now)
	return r
}

func (r *rig) instance(wholeField int, now func() time.Time) (*store.Store, *leagues.Service) {
	db := must(store.Open(r.t.Context(), r.location))
	r.t.Cleanup(func() { check(db.Close()) })
	return db, leagues.New(db, leagues.Config{Rules: assets.Rulebook(), Now: now, WholeField: wholeField})
}

type player struct {
	apitest.Client
	name    string
	machine *playtest.Machine
}

func (r *rig) register(name string) player {
	return player{apitest.Register(r.t, r.server.URL, name), name, playtest.NewMachine(r.t, name)}
}

// descend uploads a run that beat some bosses.
func (p player) descend(bosses int) api.PitEntering {
	run := p.machine.Descend(bosses)
	p.Accept(run)
	return api.PitEntering{Run: run.ID}
}

func (p player) enter(act int, entering api.PitEntering) api.PitEntry {
	p.T.Helper()
	return apitest.Must[api.PitEntry](p.Client, api.RoutePitEnter, entering, fmt.Sprint(act))
}

func (r *rig) table(act int) api.PitTable {
	return must(r.pit.Table(r.t.Context(), leagues.Page{Act: act, Limit: 1000}))
}

func (r *rig) opponents() []api.PitTeam {
	return must(r.pit.Field(r.t.Context(), 0, 1)).Opponents
}

func (r *rig) league(act int) store.League {
	return must(r.store.League(r.t.Context(), store.LeagueOf(season, act)))
}

func (r *rig) account(name string) store.Account {
	return must(r.store.AccountNamed(r.t.Context(), name))
}

// expectTrue fights every match of the first league again, and holds its table to the results.
func (r *rig) expectTrue() {
	r.t.Helper()
	table, opponents := r.table(1), r.opponents()
	if table.Entries != len(table.Teams) {
		r.t.Errorf("the league counts %d entries, and lists %d", table.Entries, len(table.Teams))
	}
	var field []*pit.Contender
	for _, other := range opponents {
		field = append(field, must(rules.ContenderOf(other.Team)))
	}
	var referee pit.Referee
	for i, e := range table.Teams {
		others := slices.Clone(field)
		if own := slices.IndexFunc(opponents, func(o api.PitTeam) bool { return o.Username == e.Username }); own >= 0 {
			others = slices.Delete(others, own, own+1)
		}
		_, want := referee.Against(must(rules.ContenderOf(e.Team)), others)
		rank := 1 + slices.IndexFunc(table.Teams, func(o api.PitEntry) bool { return o.Share == e.Share })
		if e.Score != want || e.Rank != rank || i > 0 && e.Share > table.Teams[i-1].Share {
			r.t.Fatalf("row %d is %+v, want %+v at rank %d", i, e, want, rank)
		}
	}
}

// crowd adds accounts whose entries are the shipped teams in other formations. Their scores are true only after a redraw.
func (r *rig) crowd(act, count int) {
	r.table(act)
	driver := "sqlite"
	if strings.Contains(r.location, "://") {
		driver = "pgx"
	}
	db, l, shipped := sqlx.MustOpen(driver, r.location), r.league(act), rules.ShippedIn(act)
	defer func() { check(db.Close()) }()
	tx := db.MustBegin()
	prepare := func(statement string) *sqlx.Stmt { return must(tx.Preparex(tx.Rebind(statement))) }
	account := prepare(`INSERT INTO accounts (id, username, folded, password, created) VALUES (?, ?, ?, '', 0)`)
	entry := prepare(`INSERT INTO pit_entries VALUES (?, ?, ?, ?, '', '', ?)`)
	score := prepare(`INSERT INTO pit_scores VALUES (?, ?, ?, 0, 0, 0)`)
	cells, whims := pit.Formation{1, 2, 3, 4, 5, 6, 7, 8, 9}, dice.New("", "crowd")
	for i := range count {
		dice.Shuffle(whims, cells)
		team, serial := shipped[i%len(shipped)].Team, l.Serial+1+int64(i)
		id, name := int64(act)<<32+serial, fmt.Sprintf("crowd-%d-%d", act, serial)
		account.MustExec(id, name, name)
		entry.MustExec(l.Key, serial, id, name, rules.Code(must(team.In(cells[:len(team.Demons)]))))
		score.MustExec(l.Key, serial, l.Sheet)
	}
	tx.MustExec(tx.Rebind(`UPDATE pit_leagues SET entries = entries + ?, serial = serial + ? WHERE league = ?`), count, count, l.Key)
	check(tx.Commit())
}

func (r *rig) today() dice.Seed { return dice.Daily(r.clock.Now()) }
