package store

import (
	"context"
	"database/sql"
	"strings"

	"emberdeep/sync/api"
)

// sortColumns has each sort with its tie-breaks. Level follows from XP, so it breaks no tie that XP would not.
var sortColumns = map[api.Sort][]string{
	api.ByFloor: {"floor", "xp", "souls"},
	api.ByLevel: {"level", "floor", "xp", "souls"},
	api.ByXP:    {"xp", "floor", "souls"},
	api.BySouls: {"souls", "floor", "xp"},
}

const selectPlayer = `SELECT username, level, xp, souls, floor, run FROM standings JOIN accounts ON id = account `

func scanPlayer(rows *sql.Rows) (p api.Player, err error) {
	err = rows.Scan(&p.Username, &p.Level, &p.XP, &p.Souls, &p.BestFloor, &p.Run)
	return p, err
}

// TopPlayers returns the first rows of a valid sort, without their ranks.
func (s *Store) TopPlayers(ctx context.Context, sort api.Sort, limit int) ([]api.Player, error) {
	order := strings.Join(sortColumns[sort], " DESC, ")
	return collect(s.read(ctx), scanPlayer, selectPlayer+`ORDER BY `+order+` DESC, account DESC LIMIT ?`, limit)
}

// PlayerOf returns an account's row and how many are ahead of it in a valid sort, or [ErrNotFound].
func (s *Store) PlayerOf(ctx context.Context, sort api.Sort, account AccountID) (p api.Player, ahead int, err error) {
	if p, err = first(s.read(ctx), scanPlayer, selectPlayer+`WHERE account = ?`, account); err != nil {
		return p, 0, err
	}
	values := map[string]int64{"floor": int64(p.BestFloor), "level": int64(p.Level), "xp": p.XP, "souls": p.Souls}
	// One plain range of the index for each column: comparing whole rows costs SQLite much more.
	var counts []string
	var equal string
	var key, args []any
	for _, name := range sortColumns[sort] {
		key = append(key, values[name])
		counts, args = append(counts, `(SELECT count(*) FROM standings WHERE `+equal+name+` > ?)`), append(args, key...)
		equal += name + ` = ? AND `
	}
	ahead, err = first(s.read(ctx), column[int], `SELECT `+strings.Join(counts, " + "), args...)
	return p, ahead, err
}
