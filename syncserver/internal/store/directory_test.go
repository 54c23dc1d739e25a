package store_test

import (
	"database/sql"
	"fmt"
	"maps"
	"strings"
	"sync"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

func namesOf(players []store.ListedPlayer, err error) string {
	var names []string
	for _, p := range must(players, err) {
		names = append(names, strings.TrimSuffix(p.Username+":"+p.Bot, ":"))
	}
	return strings.Join(names, " ")
}

func TestOnlyThoseWhoHavePlayedAreListedAndFound(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		create(t, s, "Adam")
		for xp, name := range []string{"Nomad_a", "Ada", "Bad-a", "Cy"} {
			var p store.Additions
			p.Ledger.Ranked.XP = int64(xp)
			p.Scores.Raise("dungeon/", store.Score{Received: noon})
			addRecords(t, s, create(t, s, name).ID, p, []byte(name))
		}
		for w, want := range map[store.Window]string{{Limit: 9}: "Cy Bad-a Ada Nomad_a", {Offset: 1, Limit: 2}: "Bad-a Ada", {Offset: 4, Limit: 2}: ""} {
			if got := namesOf(s.ListPlayers(t.Context(), api.ByXP, w)); got != want {
				t.Errorf("%+v lists %q, want %q", w, got, want)
			}
		}
		for _, search := range [][2]string{{" AD ", "Ada Bad-a Nomad_a"}, {"d_a", "Nomad_a"}, {"adam", ""}, {"%", ""}, {"\x00\xff", ""}} {
			text, want := search[0], search[1]
			if got := namesOf(s.FindPlayers(t.Context(), text, store.Window{Limit: 9})); got != want {
				t.Errorf("%q finds %q, want %q", text, got, want)
			}
		}
	})
}

func TestTheBotsOfAnOlderDatabaseAreMarked(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		check(store.MigrateTo(t.Context(), location, 1))
		driver := "sqlite"
		if strings.Contains(location, "://") {
			driver = "pgx"
		}
		db := must(sql.Open(driver, location))
		must(db.Exec(`INSERT INTO accounts (id, username, folded, password, created) VALUES (1, 'Ada', 'ada', '', 0), (2, 'Cog', 'cog', '', 0)`))
		must(db.Exec(`INSERT INTO standings VALUES (1, '{}', 1, 1, 9, 0, ''), (2, '{}', 1, 1, 8, 0, '')`))
		must(db.Exec(`INSERT INTO scores VALUES (1, 'dungeon/', 1, 0, '', '', ''), (2, 'dungeon/', 1, 0, '', '', 'greedy'), (2, 'trivia/', 1, 0, '', '', '')`))
		check(db.Close())

		if got := namesOf(open(t, location).ListPlayers(t.Context(), api.ByXP, store.Window{Limit: 9})); got != "Ada Cog:greedy" {
			t.Errorf("the list is %q", got)
		}
	})
}

func TestPickTotalsFollowAccountsAsTheyPlayAndLeave(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		all, flint := store.Pick{Cohort: "people"}, store.Pick{Cohort: "people", Tally: "flint"}
		var playing sync.WaitGroup
		for i := range 9 {
			playing.Go(func() {
				account := create(t, s, fmt.Sprint("player", i))
				for run, picks := range [][]store.Pick{{all}, {all, flint}, {flint, all}, {{Cohort: "bots"}}} {
					var p store.Additions
					p.Picks.Count(picks, run < 2)
					addRecords(t, s, account.ID, p, fmt.Append(nil, i, run))
				}
				if i < 2 {
					check(s.DeleteAccount(t.Context(), account.ID))
				} else if i == 2 {
					check(s.Ban(t.Context(), account))
				}
			})
		}
		playing.Wait()
		want := store.PickCounts{all: {Runs: 18, Wins: 12}, flint: {Runs: 12, Wins: 6}}
		if got := must(s.PickTotals(t.Context(), "people")); !maps.Equal(got, want) {
			t.Errorf("the totals are %v, want %v", got, want)
		}
	})
}
