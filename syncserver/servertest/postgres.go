package servertest

import (
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// CopyToPostgres returns the address of a new PostgreSQL database with the rows
// of a SQLite one, at the same version of the schema: what an older server would have stored there.
func CopyToPostgres(t testing.TB, file string) string {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Helper()
			t.Fatal(err)
		}
	}
	location := testenv.Postgres(t)
	from, to := sqlx.MustOpen("sqlite", file), sqlx.MustOpen("pgx", location)
	defer func() { must(from.Close()); must(to.Close()) }()

	var version int64
	must(from.Get(&version, `SELECT max(version_id) FROM server_versions`))
	must(store.MigrateTo(t.Context(), location, version))

	var tables []string // in the order of their making, so each comes after those that it refers to
	must(from.Select(&tables, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('server_versions', 'sqlite_sequence') ORDER BY rowid`))
	for _, table := range tables {
		rows, err := from.Queryx(`SELECT * FROM ` + table)
		must(err)
		columns, err := rows.ColumnTypes()
		must(err)
		for rows.Next() {
			values, err := rows.SliceScan()
			must(err)
			for i, column := range columns {
				if column.DatabaseTypeName() == "BOOLEAN" {
					values[i] = values[i] == int64(1) || values[i] == true
				}
			}
			_, err = to.Exec(to.Rebind(`INSERT INTO `+table+` VALUES (?`+strings.Repeat(",?", len(values)-1)+`)`), values...)
			must(err)
		}
		must(rows.Err())
	}
	return location
}
