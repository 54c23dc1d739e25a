package app_test

import (
	"testing"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
)

var daily = playing.NewRun{Kind: mode.Daily}

func TestOneInstantGivesOneDailyInEveryTimeZone(t *testing.T) {
	m := newMachine(t)
	for _, hour := range []int{0, 23} {
		for _, offset := range []int{-12, -5, 0, 9, 14} {
			m.clock = time.Date(2026, 3, 14, hour, 30, 0, 0, time.UTC).In(time.FixedZone("", offset*3600))
			play := m.start(daily)
			want(t, m.clock.String(), play.Header().Seed, "2026-03-14")
			must(t, play.Abandon())
		}
	}
}

func TestARunThatCrossesMidnightKeepsItsDay(t *testing.T) {
	m := newMachine(t)
	m.clock = time.Date(2026, 3, 14, 23, 59, 59, 0, time.UTC)
	m.start(daily)
	m.clock = m.clock.Add(time.Second)
	m.reopen()
	want(t, "its day", m.extractAfter(1).Run.Seed, "2026-03-14")

	m.start(daily)
	want(t, "the next day", m.extractAfter(1).Run.Seed, "2026-03-15")
	want(t, "both pay", m.Profile().XP(), 15+15)
	m.mustPassCheck()
}

func TestADailyPaysOnceAtItsBest(t *testing.T) {
	m := newMachine(t)
	for _, attempt := range []struct {
		floors int
		xp     int64
	}{{1, 15}, {1, 15}, {2, 35}, {1, 35}} {
		m.start(daily)
		m.extractAfter(attempt.floors)
		want(t, "XP", m.Profile().XP(), attempt.xp)
	}
}

func TestAClockThatWasOnceWrongLocksNothing(t *testing.T) {
	for _, years := range []int{-56, +30} {
		m := newMachine(t)
		right := m.clock
		m.clock = right.AddDate(years, 0, 0)
		m.start(daily)
		m.extractAfter(1)

		m.clock = right
		m.reopen()
		m.start(daily)
		want(t, "today's daily", m.extractAfter(1).Run.Seed, "2026-03-14")
		want(t, "it pays", m.Profile().XP(), 15+15)
		must(t, m.start(playing.NewRun{Seed: "2026-03-13"}).Abandon())
		m.mustPassCheck()
	}
}

func TestPracticeIsATypedSeedForNoPay(t *testing.T) {
	m := newMachine(t)
	header := m.start(playing.NewRun{Seed: " ember "}).Header()
	want(t, "seed", header.Seed, "EMBER")
	want(t, "kind", header.Kind, mode.Practice)
	want(t, "score", m.extractAfter(1).Score, 1)
	want(t, "XP, Souls and floor", m.Profile().XP()+m.Profile().Souls()+int64(m.Profile().BestFloor()), 0)
	m.mustPassCheck()
}

func TestRunsThatCannotStart(t *testing.T) {
	m := newMachine(t)
	for _, c := range []struct {
		request playing.NewRun
		reason  string
	}{
		{playing.NewRun{Seed: "2026-03-14"}, "once that day is over"},
		{playing.NewRun{Seed: "2026 03 15"}, "once that day is over"},
		{playing.NewRun{Seed: "no!"}, "letters A to Z and digits"},
		{playing.NewRun{Seed: "ASH", Kind: mode.Standard}, "only practice"},
		{playing.NewRun{Seed: "2026-03-01", Kind: mode.Daily}, "only practice"},
		{playing.NewRun{Kind: "weekly"}, "no kind of run"},
		{playing.NewRun{Kind: mode.Standard, Options: []byte("{}")}, "is practice"},
		{playing.NewRun{Options: []byte("{}")}, "no options"},
	} {
		c.request.Mode = dungeon.ID
		mustMention(t, m.CheckStart(c.request), c.reason)
		_, err := m.Start(c.request)
		mustMention(t, err, c.reason)
	}
	m.start(daily)
}
