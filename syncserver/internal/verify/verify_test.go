package verify_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

const (
	today    dice.Seed = "2027-03-14"
	tomorrow dice.Seed = "2027-03-15"
)

func start(t *testing.T, o servertest.Options) (apitest.Client, *servertest.Clock) {
	clock := servertest.NewClock(time.Date(2027, 3, 14, 23, 0, 0, 0, time.UTC))
	o.Now = clock.Now
	return apitest.Register(t, servertest.Start(t, o).URL, "ada"), clock
}

// expect uploads a record, and checks its verdict and that only an accepted one changes anything.
func expect(t *testing.T, c apitest.Client, r playtest.Upload, status api.Status, reason api.Reason) {
	t.Helper()
	before, receipt := c.Summary(), c.Upload(r)
	if v := receipt.Verdicts[0]; v.ID != r.ID || v.Status != status || v.Reason != reason || (v.Message == "") != (reason == "") {
		t.Errorf("got %+v, want %s %s", v, status, reason)
	}
	if after := c.Summary(); after != receipt.Summary || (after != before) != (status == api.Accepted) {
		t.Errorf("the summary went from %+v to %+v, and the receipt has %+v", before, after, receipt.Summary)
	}
}

func TestNothingClaimedIsBelieved(t *testing.T) {
	ada, _ := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	first := m.Delve(4)
	ada.Accept(first)
	run, lent, step := m.Delve(3), m.Delve(2, first.Demon()), m.Train(first.Demon())
	edit := func(r playtest.Upload, change func(*record.FinishedRun)) playtest.Upload {
		return r.Edited(t, func(r *record.Record) { change(r.Run) })
	}
	claiming := func(change func(*mode.Owned)) playtest.Upload {
		owned := first.Demon()
		change(&owned)
		return m.Try(m.Header(dungeon.ID, ""), 1, owned)
	}
	fight := json.RawMessage(`{"do":"fight"}`)

	for name, c := range map[string]struct {
		record playtest.Upload
		status api.Status
		reason api.Reason
	}{
		"a score written in":     {playtest.Raw(bytes.Replace(run.Body, []byte(`"ended"`), []byte(`"score":99,"ended"`), 1)), api.Refused, api.ReasonMalformed},
		"the same, respaced":     {playtest.Raw(append([]byte(" "), first.Body...)), api.Refused, api.ReasonMalformed},
		"not JSON":               {playtest.Raw([]byte("\x00\xff")), api.Refused, api.ReasonMalformed},
		"nothing":                {playtest.Raw(nil), api.Refused, api.ReasonMalformed},
		"a changed choice":       {edit(run, func(r *record.FinishedRun) { r.Actions[0] = fight }), api.Refused, api.ReasonIllegal},
		"a choice past the end":  {edit(run, func(r *record.FinishedRun) { r.Actions = append(r.Actions, fight) }), api.Refused, api.ReasonIllegal},
		"no end":                 {edit(run, func(r *record.FinishedRun) { r.Actions = r.Actions[:len(r.Actions)-1] }), api.Refused, api.ReasonIllegal},
		"a seed not its nonce's": {edit(run, func(r *record.FinishedRun) { r.Nonce = "mine" }), api.Refused, api.ReasonIllegal},
		"practice":               {edit(run, func(r *record.FinishedRun) { r.Kind = mode.Practice }), api.Refused, api.ReasonPractice},
		"a bot's":                {edit(run, func(r *record.FinishedRun) { r.Bot = "greedy" }), api.Refused, api.ReasonBot},
		"newer rules":            {edit(run, func(r *record.FinishedRun) { r.Rules = 99 }), api.Later, api.ReasonUnknownRules},
		"an unknown mode":        {edit(run, func(r *record.FinishedRun) { r.Mode = "chess" }), api.Later, api.ReasonUnknownRules},
		"too many choices": {
			edit(run, func(r *record.FinishedRun) {
				r.Actions = slices.Repeat([]json.RawMessage{[]byte("0")}, api.MaxChoices+1)
			}), api.Refused, api.ReasonTooLarge,
		},
		"a loadout left out":        {edit(lent, func(r *record.FinishedRun) { r.Loadout = nil }), api.Refused, api.ReasonIllegal},
		"a demon from no record":    {claiming(func(o *mode.Owned) { o.Record = "\x00" }), api.Refused, api.ReasonIllegal},
		"a demon never earned":      {claiming(func(o *mode.Owned) { o.Record = record.IDOf([]byte("never")) }), api.Later, api.ReasonMissingReference},
		"a demon made mythic":       {claiming(func(o *mode.Owned) { o.Rarity = demon.Mythic; o.Stats, _ = o.Range() }), api.Refused, api.ReasonIllegal},
		"training with no record":   {claiming(func(o *mode.Owned) { o.Stats = step.Demon().Stats }), api.Refused, api.ReasonIllegal},
		"training not yet uploaded": {claiming(func(o *mode.Owned) { *o = step.Demon() }), api.Later, api.ReasonMissingReference},
		"a rarity never beaten":     {m.Summon(demon.Mythic), api.Later, api.ReasonRequirement},
	} {
		t.Run(name, func(t *testing.T) { expect(t, ada, c.record, c.status, c.reason) })
	}
	ada.Accept(run, lent, step) // what they were made from is good
}

func TestTrainingNeverPaidForWaitsWithAllThatRestsOnIt(t *testing.T) {
	ada, _ := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	last := m.Delve(1)
	for m.Profile.Souls() >= 0 {
		ada.Accept(last)
		last = m.Train(last.Demon())
	}
	run := m.Delve(2, last.Demon())
	expect(t, ada, last, api.Later, api.ReasonUnpaid)
	expect(t, ada, run, api.Later, api.ReasonMissingReference)

	ada.Accept(run, last, m.Delve(8))
	if got := ada.Summary().Standing; got != m.Standing() {
		t.Errorf("once it is paid for, the server has %+v and the machine %+v", got, m.Standing())
	}
}

func TestRecastsNeverPaidForWait(t *testing.T) {
	ada, _ := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	recast := m.Delve(3).Edited(t, func(r *record.Record) {
		// Its last two choices seal a pact and extract.
		r.Run.Actions = append(r.Run.Actions[:len(r.Run.Actions)-2], []byte(`{"do":"recast"}`), []byte(`{"do":"abandon"}`))
	})
	expect(t, ada, recast, api.Later, api.ReasonUnpaid)
	ada.Accept(m.Delve(8))
	expect(t, ada, recast, api.Accepted, "")
}

// spendAll trains a demon for as long as the machine may.
func spendAll(t *testing.T, m *playtest.Machine, owned mode.Owned) {
	for {
		step := playtest.NewMachine(t, "scratch").Train(owned)
		if step.Spent > m.Profile.Souls() || !m.Profile.Meets(step.Needs) {
			return
		}
		m.Add(step)
		owned = step.Demon()
	}
}

func TestSoulsSpentTwiceAreADebtThatHoldsBackRanks(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		ada, _ := start(t, servertest.Options{DB: db})
		desk := playtest.NewMachine(t, "desk")
		for range 8 {
			desk.Delve(4)
		}
		one, laptop := desk.Records[0], playtest.NewMachine(t, "laptop", desk.Records...)
		for i := range 4 {
			spendAll(t, desk, desk.Records[i].Demon())
			spendAll(t, laptop, desk.Records[4+i].Demon())
		}
		desk.Add(laptop.Records...)
		if got := ada.Accept(desk.Records...).Standing; got != desk.Standing() || got.Souls >= 0 {
			t.Fatalf("both purchases should stand, in debt: %+v, and the machine has %+v", got, desk.Standing())
		}
		ranked := func() (api.Player, api.Score) {
			return *ada.Leaderboard(api.ByFloor).Me, *apitest.Must[api.Board](ada, api.RouteModeBoard, nil, "dungeon").Me
		}

		xp, deeper := desk.Profile.XP(), desk.Delve(5, one.Demon())
		expect(t, ada, deeper, api.Accepted, api.ReasonDebt)
		want := desk.Standing()
		want.Unranked = 1
		if player, score := ranked(); player.BestFloor != 4 || player.XP != xp || player.Souls != want.Souls || score.Score != 4 || ada.Summary().Standing != want {
			t.Errorf("in debt: %+v, %+v, %+v", player, score, ada.Summary().Standing)
		}

		for desk.Profile.Souls() < 0 {
			expect(t, ada, desk.Delve(2), api.Accepted, "")
		}
		player, score := ranked()
		if player.BestFloor != 5 || player.Run != deeper.ID || player.XP != desk.Profile.XP() || score.Run != deeper.ID || ada.Summary().Standing != desk.Standing() {
			t.Errorf("repaid: %+v, %+v, %+v", player, score, ada.Summary().Standing)
		}
	})
}

func TestARecordCountsForOneAccount(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		ada, _ := start(t, servertest.Options{DB: db})
		bo := apitest.Register(t, ada.URL, "bo")
		hers, his := playtest.NewMachine(t, "ada"), playtest.NewMachine(t, "bo")
		for hers.Profile.Level() < 2 {
			hers.Delve(8)
		}
		run, summoning := hers.Records[0], hers.Summon(demon.Common)
		daily := hers.Try(hers.Header(dungeon.ID, today), 1)
		ada.Accept(append(hers.Records, daily)...)
		bo.Accept(his.Delve(8))

		rewrap := func(r *record.Record) { r.Run.Ended++ }
		for name, r := range map[string]playtest.Upload{
			"her run":              run,
			"her run, rewrapped":   run.Edited(t, rewrap),
			"her daily, rewrapped": daily.Edited(t, rewrap),
			"her summoning, again": summoning.Edited(t, func(r *record.Record) { r.Summoning.Owned, r.Summoning.Rarity = nil, demon.Uncommon }),
			"her demon in a run":   his.Delve(1, run.Demon()),
			"her demon trained":    his.Train(run.Demon()),
		} {
			t.Run(name, func(t *testing.T) { expect(t, bo, r, api.Refused, api.ReasonOtherAccount) })
		}
		if got := apitest.Must[api.Batch](bo, api.RouteDownload, api.Wanted{IDs: []mode.RecordID{run.ID}}); len(got.Records) > 0 {
			t.Error("he can download her record, nonce and all")
		}
		if before := ada.Summary(); ada.Accept(run.Edited(t, rewrap)).Standing != before.Standing {
			t.Error("her own run, rewrapped, paid again")
		}
	})
}

func TestAnUploadedDailyIsPaidOnceAndNeverRanked(t *testing.T) {
	ada, clock := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	first, second := m.Try(m.Header(dungeon.ID, today), 1), m.Try(m.Header(dungeon.ID, today), 2)
	early := m.Try(m.Header(dungeon.ID, tomorrow), 1)
	if second.Score <= first.Score {
		t.Fatal("the second attempt should be the better")
	}

	expect(t, ada, first, api.Accepted, api.ReasonUnwitnessed)
	expect(t, ada, second, api.Accepted, api.ReasonUnwitnessed)
	if me := ada.Leaderboard(api.ByXP).Me; me.XP != second.Payout.XP || me.BestFloor != 0 {
		t.Errorf("the day should pay its best once, %d XP, and rank no floor: %+v", second.Payout.XP, me)
	}
	for _, day := range []dice.Seed{"", today} {
		if board := ada.Board(api.BoardName{Mode: dungeon.ID, Day: day}); len(board.Scores) > 0 {
			t.Errorf("an uploaded daily ranks: %+v", board)
		}
	}
	shallower := m.Delve(1)
	ada.Accept(shallower)
	if me := ada.Leaderboard(api.ByFloor).Me; me.BestFloor != 1 || me.Run != shallower.ID {
		t.Errorf("a standard run should rank, though a daily went deeper: %+v", me)
	}

	expect(t, ada, early, api.Later, api.ReasonFutureDaily)
	clock.Advance(time.Hour)
	expect(t, ada, early, api.Accepted, api.ReasonUnwitnessed)
}

func TestBotsAreTakenAndMarkedWhenAllowed(t *testing.T) {
	ada, _ := start(t, servertest.Options{AllowBots: true})
	run := playtest.NewMachine(t, "ada").Delve(1)
	expect(t, ada, run.Edited(t, func(r *record.Record) { r.Run.Bot = "<b>" }), api.Refused, api.ReasonMalformed)
	expect(t, ada, run.Edited(t, func(r *record.Record) { r.Run.Bot = "greedy" }), api.Accepted, "")
	if board := apitest.Must[api.Board](ada, api.RouteModeBoard, nil, "dungeon"); board.Me.Bot != "greedy" {
		t.Errorf("the row is not marked: %+v", board.Me)
	}
}

func TestAnUploadOutOfTimeWaits(t *testing.T) {
	ada, _ := start(t, servertest.Options{ReplayTime: -time.Second})
	expect(t, ada, playtest.NewMachine(t, "ada").Delve(1), api.Later, api.ReasonBusy)
}

// history returns two machines' records, with twin runs, dailies, purchases and a debt.
func history(t *testing.T) *playtest.Machine {
	desk := playtest.NewMachine(t, "desk")
	for desk.Profile.Level() < 2 {
		desk.Delve(7)
	}
	laptop := playtest.NewMachine(t, "laptop", desk.Records...)
	twin := desk.Header(dungeon.ID, "")
	for i, m := range []*playtest.Machine{desk, laptop} {
		m.Add(m.Try(twin, 1+i), m.Try(m.Header(dungeon.ID, today), 2-i))
		summoned := m.Summon(demon.Common)
		spendAll(t, m, summoned.Demon())
		m.Delve(3, m.Records[len(m.Records)-1].Demon())
	}
	desk.Add(laptop.Records...)
	return desk
}

func TestAnyOrderComesToTheMachinesProfile(t *testing.T) {
	m := history(t)
	for seed := range uint64(8) {
		ada, _ := start(t, servertest.Options{})
		dice, waiting := rand.New(rand.NewPCG(seed, 0)), slices.Clone(m.Records)
		for round := 0; len(waiting) > 0; round++ {
			if round > len(m.Records) {
				t.Fatalf("seed %d: %d records wait for good", seed, len(waiting))
			}
			dice.Shuffle(len(waiting), func(i, j int) { waiting[i], waiting[j] = waiting[j], waiting[i] })
			var still []playtest.Upload
			for batch := range slices.Chunk(waiting, 1+dice.IntN(len(m.Records))) {
				for i, v := range ada.Upload(batch...).Verdicts {
					if v.Status != api.Accepted {
						still = append(still, batch[i])
					}
				}
			}
			waiting = still
		}
		got := ada.Summary().Standing
		if got.Unranked = 0; got != m.Standing() { // which runs wait on a debt does depend on the order
			t.Errorf("seed %d: the server has %+v, and the machine %+v", seed, got, m.Standing())
		}
	}
}

func TestUploadsAtOnceOnTwoInstancesPayOnce(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		ada, _ := start(t, servertest.Options{DB: db})
		second := servertest.Start(t, servertest.Options{DB: db})
		bo := apitest.Register(t, second.URL, "bo")
		for round := range 5 {
			m, before := playtest.NewMachine(t, fmt.Sprint("both", round)), ada.Summary().Standing.XP+bo.Summary().Standing.XP
			for range 6 {
				m.Delve(1)
			}
			var uploads sync.WaitGroup
			for i, c := range []apitest.Client{ada, {URL: second.URL, Token: ada.Token}, bo, {URL: ada.URL, Token: bo.Token}} {
				uploads.Go(func() {
					if _, err := apitest.Call[api.Receipt](c, api.RouteUpload, apitest.BatchOf(m.Records[i%3:]...)); err != nil {
						t.Error(err)
					}
				})
			}
			uploads.Wait()
			if paid := ada.Summary().Standing.XP + bo.Summary().Standing.XP - before; paid != m.Profile.XP() {
				t.Fatalf("the two accounts were paid %d XP for runs worth %d", paid, m.Profile.XP())
			}
		}
	})
}
