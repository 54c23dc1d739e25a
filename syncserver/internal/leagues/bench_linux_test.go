package leagues_test

import (
	"flag"
	"fmt"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"emberdeep/game/dungeon"
	"emberdeep/game/pit"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/testenv"
)

var (
	crowdSize  = flag.Int("entries", 100_000, "the entries of BenchmarkLargeLeague")
	mostSample = flag.Int("sample", pit.WholeField, "its largest sample; a small one leaves the database's work the same, and saves battles")
)

// BenchmarkLargeLeague puts every entry in the last league, whose battles are the longest. It takes minutes: use -benchtime 1x.
func BenchmarkLargeLeague(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { benchmarkLargeLeague(b, testenv.SQLite(b), 1) })
	b.Run("postgres", func(b *testing.B) { benchmarkLargeLeague(b, testenv.Postgres(b), 2) })
}

// cpuTime is the processor time of the clients and the servers together, without PostgreSQL's.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// timings are how long each call of one kind took, by the clock and in [cpuTime].
type timings struct{ wall, cpu []time.Duration }

func (t *timings) time(call func()) {
	started, cpu := time.Now(), cpuTime()
	call()
	t.wall, t.cpu = append(t.wall, time.Since(started)), append(t.cpu, cpuTime()-cpu)
}

func (t *timings) report(b *testing.B, name string) {
	reportPercentiles(b, name, t.wall)
	reportPercentiles(b, name+"-cpu", t.cpu)
}

func reportPercentiles(b *testing.B, name string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, name+"-p50-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, name+"-p99-ms")
}

func benchmarkLargeLeague(b *testing.B, location string, instances int) {
	r := newRig(b, location, 0)
	r.crowd(pit.Leagues, *crowdSize)
	ada := r.register("Ada")
	run := ada.descend(pit.Leagues)
	var tables, syncs, entries timings
	visit := func() {
		upload := ada.machine.Abandon(ada.machine.Header(dungeon.ID, ""))
		syncs.time(func() { ada.Accept(upload) })
		time.Sleep(100 * time.Millisecond)
		tables.time(func() { apitest.Must[api.PitTable](ada.Client, api.RoutePitTable, nil, fmt.Sprint(pit.Leagues)) })
		time.Sleep(100 * time.Millisecond)
	}

	cpu := cpuTime()
	for b.Loop() {
		r.clock.Advance(day)
		var redrawing sync.WaitGroup
		for range instances {
			_, instance := r.instance(*mostSample, r.clock.Now)
			redrawing.Go(func() { check(instance.Redraw(b.Context())) })
		}
		for r.league(pit.Leagues).Drawn != r.today() {
			visit()
		}
		redrawing.Wait()
	}
	b.ReportMetric((cpuTime()-cpu).Seconds()/float64(b.N), "redraw-cpu-s")
	b.ReportMetric(float64(r.table(pit.Leagues).Sample), "sample")
	reportPercentiles(b, "table-in-redraw", tables.wall)
	reportPercentiles(b, "sync-in-redraw", syncs.wall)

	tables, syncs = timings{}, timings{}
	team := must(rules.ParseCode(ada.enter(pit.Leagues, run).Team))
	for i := range 200 {
		team = team.Move(team.Demons[0].Place, 1+team.Demons[0].Place%9)
		run.Formation = team.Formation()
		if entries.time(func() { ada.enter(pit.Leagues, run) }); i%2 == 0 {
			visit()
		}
	}
	entries.report(b, "enter")
	tables.report(b, "table")
	syncs.report(b, "sync")
}
