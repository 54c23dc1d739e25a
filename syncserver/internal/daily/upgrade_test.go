package daily_test

import (
	"database/sql"
	"strings"
	"testing"
	"time"

	"emberdeep/game/dungeon"
	"emberdeep/game/trivia"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

func TestTheBoardsThatUploadsFilledStayAndTakeNoAttempts(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		must(0, store.MigrateTo(t.Context(), location, 1))
		driver := "sqlite"
		if strings.Contains(location, "://") {
			driver = "pgx"
		}
		db := must(sql.Open(driver, location))
		must(db.Exec(`INSERT INTO accounts (id, username, folded, password, created) VALUES (1, 'Old', 'old', '', 0), (2, 'Older', 'older', '', 0)`))
		must(db.Exec(`INSERT INTO scores VALUES (1, 'dungeon/', 9, 0, 'extracted', '', ''), (1, 'trivia/2027-03-13', 8, 0, 'died', '', ''),
			(1, 'dungeon/2027-03-14', 7, 0, 'extracted', '', ''), (2, 'dungeon/2027-03-14', 6, 0, 'defeated', '', '')`))
		must(0, db.Close())

		s, clock := instance(t, servertest.Options{DB: location})
		for name, best := range map[api.BoardName]int64{{Mode: dungeon.ID, Rules: 1}: 9, {Mode: trivia.ID, Day: "2027-03-13"}: 8, board: 7} {
			if got := (apitest.Client{T: t, URL: s.URL}).Board(name); len(got.Scores) == 0 || got.Scores[0].Score != best || got.Rules != 1 {
				t.Errorf("%+v is now %+v", name, got)
			}
		}

		ada := apitest.Register(t, s.URL, "Ada")
		ada.Expect(api.CodeForbidden, api.RouteStartAttempt, api.AttemptStart{Rules: 99}, "dungeon")
		ada.StartDaily(trivia.ID)
		clock.Advance(time.Hour)
		ada.StartDaily(dungeon.ID)
	})
}
