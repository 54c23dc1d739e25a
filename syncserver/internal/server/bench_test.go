package server_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// eachDeployment runs a benchmark on one instance over SQLite, and on two over PostgreSQL.
func eachDeployment(b *testing.B, run func(b *testing.B, db string, instances int)) {
	b.Run("sqlite", func(b *testing.B) { run(b, testenv.SQLite(b), 1) })
	b.Run("postgres", func(b *testing.B) { run(b, testenv.Postgres(b), 2) })
}

func startInstances(b *testing.B, db string, n int) (urls []string) {
	for range n {
		urls = append(urls, servertest.Start(b, servertest.Options{DB: db}).URL)
	}
	return urls
}

const benchPlayers, benchRunsEach = 8, 500

var tenFloorRuns [benchPlayers][]playtest.Upload

// BenchmarkUpload has eight players each upload 500 different ten-floor runs to
// a new database, over loopback. Run it with -benchtime 1x.
func BenchmarkUpload(b *testing.B) {
	var playing sync.WaitGroup
	for i := range tenFloorRuns {
		playing.Go(func() {
			for m := playtest.NewMachine(b, strconv.Itoa(i)); len(tenFloorRuns[i]) < benchRunsEach; {
				tenFloorRuns[i] = append(tenFloorRuns[i], m.Delve(10))
			}
		})
	}
	playing.Wait()

	for _, batchSize := range []int{100, 1} {
		b.Run(fmt.Sprint("batch=", batchSize), func(b *testing.B) {
			eachDeployment(b, func(b *testing.B, db string, instances int) {
				if b.N > 1 {
					b.Fatal("a run is new only once: use -benchtime 1x")
				}
				benchmarkUpload(b, startInstances(b, db, instances), batchSize)
			})
		})
	}
}

func benchmarkUpload(b *testing.B, urls []string, batchSize int) {
	var clients []apitest.Client
	for i := range benchPlayers {
		clients = append(clients, apitest.Register(b, urls[i%len(urls)], fmt.Sprint("player", i)))
	}
	cpuBefore := cpuSeconds(b)
	b.ResetTimer()
	var uploads errgroup.Group
	for i, c := range clients {
		uploads.Go(func() error {
			for batch := range slices.Chunk(tenFloorRuns[i], batchSize) {
				if _, err := apitest.Call[api.Receipt](c, api.RouteUpload, apitest.BatchOf(batch...)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err := uploads.Wait()
	b.StopTimer()
	b.ReportMetric((cpuSeconds(b)-cpuBefore)*1000/(benchPlayers*benchRunsEach), "cpu-ms/run")
	for _, c := range clients {
		if stored := c.Summary().Digest.Count; err != nil || stored != benchRunsEach {
			b.Fatalf("%d of %d runs were stored: %v", stored, benchRunsEach, err)
		}
	}
	b.ReportMetric(benchPlayers*benchRunsEach/b.Elapsed().Seconds(), "runs/s")
}

// cpuSeconds is the time that the servers and their clients have run for, without
// PostgreSQL's. Unlike a rate, it holds up on a busy machine.
func cpuSeconds(b *testing.B) float64 {
	families, err := prometheus.DefaultGatherer.Gather()
	for _, family := range families {
		if family.GetName() == "process_cpu_seconds_total" {
			return family.GetMetric()[0].GetCounter().GetValue()
		}
	}
	b.Fatal("the process's CPU time cannot be read: ", err)
	return 0
}

// BenchmarkBoards asks for each board in turn, with the player's own rank,
// among 100,000 players. Run it with -benchtime 1x.
func BenchmarkBoards(b *testing.B) {
	eachDeployment(b, func(b *testing.B, db string, instances int) {
		const players, requests = 100_000, 1000
		tokens, urls := populate(b, db, players), startInstances(b, db, instances)
		routes := []api.Route{api.Route("GET " + api.RouteModeBoard.Path(string(dungeon.ID)))}
		for _, sort := range api.Sorts() {
			routes = append(routes, api.RouteLeaderboard+"?sort="+api.Route(sort))
		}
		cpuBefore := cpuSeconds(b)
		b.ResetTimer()
		var took []time.Duration
		for i := range requests * b.N {
			c, started := apitest.Client{T: b, URL: urls[i%len(urls)], Token: tokens[i/len(routes)%len(tokens)]}, time.Now()
			if reply := apitest.Must[struct{ Me json.RawMessage }](c, routes[i%len(routes)], nil); reply.Me == nil {
				b.Fatal("the player's own row is missing")
			}
			took = append(took, time.Since(started))
		}
		b.ReportMetric((cpuSeconds(b)-cpuBefore)*1000/float64(len(took)), "cpu-ms/board")
		slices.Sort(took)
		b.ReportMetric(took[len(took)/2].Seconds()*1000, "p50-ms")
		b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
	})
}

// BenchmarkSite reports the median time of the pages that read furthest, among 100,000 players. Run it with -benchtime 1x.
func BenchmarkSite(b *testing.B) {
	eachDeployment(b, func(b *testing.B, db string, instances int) {
		populate(b, db, 100_000)
		site := startInstances(b, db, instances)[0]
		for name, path := range map[string]string{
			"home": "/", "first": "/rankings", "last": "/rankings?page=1000", "last-board": "/boards/dungeon?page=1000",
			"search": "/players?q=777", "player": "/players/player777",
		} {
			var took []time.Duration
			for range 11 * b.N {
				started := time.Now()
				reply, err := http.Get(site + path)
				if err != nil || reply.Body.Close() != nil || reply.StatusCode != http.StatusOK {
					b.Fatal(path, reply, err)
				}
				took = append(took, time.Since(started))
			}
			slices.Sort(took)
			b.ReportMetric(took[len(took)/2].Seconds()*1000, name+"-ms")
		}
	})
}

// populate fills a database with made-up standings, and returns the tokens of one player in 500.
// It writes SQL, since through the store each player would be two commits.
func populate(b *testing.B, location string, players int) (tokens []string) {
	check := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	db, err := store.Open(b.Context(), location)
	check(err)
	driver := "sqlite"
	if strings.HasPrefix(location, "postgres") {
		driver = "pgx"
	}
	raw, err := sql.Open(driver, location)
	check(err)

	dice, rows := rand.New(rand.NewPCG(1, 2)), map[string][]string{}
	board, census := store.BoardOf(dungeon.ID, playtest.NewMachine(b, "").Header(dungeon.ID, "").Rules, 0), map[string]int{}
	for id := 1; id <= players; id++ {
		floor, xp, souls := 1+int(dice.ExpFloat64()*6), int64(dice.ExpFloat64()*5000), int(dice.ExpFloat64()*200)
		run := record.IDOf([]byte(strconv.Itoa(id)))
		rows["accounts"] = append(rows["accounts"], fmt.Sprintf("(%d, 'player%[1]d', 'player%[1]d', '', NULL, 0)", id))
		rows["standings"] = append(rows["standings"], fmt.Sprintf("(%d, '{}', %d, %d, %d, %d, '%s')", id, floor, profile.LevelAt(xp), xp, souls, run))
		rows["scores"] = append(rows["scores"], fmt.Sprintf("(%d, '%s', %d, %[1]d, 'extracted', '%[4]s', '')", id, board, floor, run))
		for ranking, value := range map[string]int64{
			"floor": int64(floor), "level": int64(profile.LevelAt(xp)), "xp": xp, "souls": int64(souls), string(board): int64(floor),
		} {
			census[fmt.Sprintf("'%s', %d", ranking, store.BandOf(value).Low)]++
		}
	}
	for band, count := range census {
		rows["census"] = append(rows["census"], fmt.Sprintf("(%s, %d)", band, count))
	}
	for _, columns := range []string{
		"accounts (id, username, folded, password, email, created)",
		"standings (account, ledger, floor, level, xp, souls, run)",
		"scores (account, board, score, received, outcome, run, bot)",
		"census (ranking, low, players)",
	} {
		_, err := raw.Exec("INSERT INTO " + columns + " VALUES " + strings.Join(rows[strings.Fields(columns)[0]], ","))
		check(err)
	}
	if driver == "pgx" {
		_, err = raw.Exec("VACUUM ANALYZE") // as autovacuum would have, while so many players arrived
		check(err)
	}

	for id := 1; id <= players; id += 500 {
		tokens = append(tokens, fmt.Sprint("token", id))
		check(db.AddSession(b.Context(), store.Account{ID: store.AccountID(id)}, tokens[len(tokens)-1], time.Now().Add(api.SessionLifetime)))
	}
	check(errors.Join(raw.Close(), db.Close()))
	return tokens
}

// BenchmarkNothingNew reports what a sync with nothing new costs with 10,000
// records, over what it costs with 100. The two take turns.
func BenchmarkNothingNew(b *testing.B) {
	eachDeployment(b, func(b *testing.B, db string, instances int) {
		urls := startInstances(b, db, instances)
		var clients [2]apitest.Client
		var indexes [2]api.Index
		for i, size := range []int{100, 10_000} {
			clients[i] = apitest.Register(b, urls[0], fmt.Sprint("player", size))
			for batch := range slices.Chunk(abandonedRuns(b, strconv.Itoa(size), size), api.MaxBatchRecords) {
				clients[i].Accept(batch...)
				for _, r := range batch {
					indexes[i].Add(r.ID)
				}
			}
		}
		var took [2]time.Duration
		for range 1000 * b.N {
			for i, c := range clients {
				started := time.Now()
				if c.Summary().Digest != indexes[i].Digest() {
					b.Fatal("the sets differ")
				}
				took[i] += time.Since(started)
			}
		}
		b.ReportMetric(took[0].Seconds()/float64(b.N), "ms/sync")
		b.ReportMetric(float64(took[1])/float64(took[0]), "10000-over-100")
	})
}

// abandonedRuns returns the cheapest records that there are.
func abandonedRuns(t testing.TB, machine string, n int) (runs []playtest.Upload) {
	m := playtest.NewMachine(t, machine)
	for range n {
		run := record.FinishedRun{Header: m.Header(dungeon.ID, ""), Actions: []json.RawMessage{[]byte(`{"do":"` + mode.Abandon + `"}`)}}
		body, err := record.Record{Run: &run}.Encode()
		if err != nil {
			t.Fatal(err)
		}
		runs = append(runs, playtest.Raw(body))
	}
	return runs
}
