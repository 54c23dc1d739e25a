package store

import (
	"context"
	"strings"

	"emberdeep/game/profile"
	"emberdeep/sync/api"
)

// sortColumns has each sort with its tie-breaks. Level follows from XP, so it breaks no tie that XP would not.
var sortColumns = map[api.Sort][]string{
	api.ByFloor: {"floor", "xp", "souls"},
	api.ByLevel: {"level", "floor", "xp", "souls"},
	api.ByXP:    {"xp", "floor", "souls"},
	api.BySouls: {"souls", "floor", "xp"},
}

// sortValues is an account's value in each column that the leaderboard sorts by.
type sortValues map[string]int64

func sortValuesOf(p api.Player) sortValues {
	return sortValues{"floor": int64(p.BestFloor), "level": int64(p.Level), "xp": p.XP, "souls": p.Souls}
}

func (s sortValues) places() (places []place) {
	for name, value := range s {
		places = append(places, placeOf(ranking(name), value))
	}
	return places
}

const selectPlayer = `SELECT username, level, xp, souls, floor AS bestfloor, run FROM standings JOIN accounts ON id = account `

// openStanding gives an account its place on the leaderboard, which a pending one lacks.
func (c conn) openStanding(account AccountID) error {
	m := censusChanges{}
	if err := c.putStanding(account, Ledger{}, m); err != nil {
		return err
	}
	return c.recount(m)
}

// putStanding stores a ledger with the columns that are copied out of it.
func (c conn) putStanding(account AccountID, ledger Ledger, m censusChanges) error {
	if err := c.leaveStanding(account, m); err != nil {
		return err
	}
	ranked := ledger.Ranked
	p := api.Player{BestFloor: ranked.Floor, Level: profile.LevelAt(ranked.XP), XP: ranked.XP, Souls: ledger.Totals.Souls}
	m.enter(sortValuesOf(p).places()...)
	return c.exec(`INSERT INTO standings (account, ledger, floor, level, xp, souls, run) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (account) DO UPDATE SET ledger = excluded.ledger,
		floor = excluded.floor, level = excluded.level, xp = excluded.xp, souls = excluded.souls, run = excluded.run`,
		account, asJSON(ledger), p.BestFloor, p.Level, p.XP, p.Souls, ranked.FloorRun)
}

// leaveStanding takes an account out of the places where its stored standing, if it has one, is counted.
func (c conn) leaveStanding(account AccountID, m censusChanges) error {
	stored, err := list[api.Player](c, selectPlayer+`WHERE account = ?`, account)
	for _, p := range stored {
		m.leave(sortValuesOf(p).places()...)
	}
	return err
}

// TopPlayers returns the first rows of a valid sort, without their ranks.
func (s *Store) TopPlayers(ctx context.Context, sort api.Sort, limit int) ([]api.Player, error) {
	order := strings.Join(sortColumns[sort], " DESC, ")
	return list[api.Player](s.read(ctx), selectPlayer+`ORDER BY `+order+` DESC, account DESC LIMIT ?`, limit)
}

// PlayerOf returns an account's row and how many are ahead of it in a valid sort, or [ErrNotFound].
func (s *Store) PlayerOf(ctx context.Context, sort api.Sort, account AccountID) (p api.Player, ahead int, err error) {
	if p, err = get[api.Player](s.read(ctx), selectPlayer+`WHERE account = ?`, account); err != nil {
		return p, 0, err
	}
	values, lead := sortValuesOf(p), sortColumns[sort][0]
	band := BandOf(values[lead])
	query := `SELECT ` + inHigherBands + ` + (SELECT count(*) FROM standings WHERE ` + lead + ` > ? AND ` + lead + ` <= ?)`
	args := []any{lead, band.High, values[lead], band.High}

	// One plain range of the index for each tie-break: comparing whole rows costs SQLite much more.
	tied, key := lead+` = ?`, []any{values[lead]}
	for _, name := range sortColumns[sort][1:] {
		query += ` + (SELECT count(*) FROM standings WHERE ` + tied + ` AND ` + name + ` > ?)`
		tied, key = tied+` AND `+name+` = ?`, append(key, values[name])
		args = append(args, key...)
	}
	ahead, err = get[int](s.read(ctx), query, args...)
	return p, ahead, err
}
