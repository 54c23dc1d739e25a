package daily_test

import (
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/server"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

const (
	secret dice.Secret = "ash"
	today  dice.Seed   = "2027-03-14"
)

var (
	rulebook = assets.Rulebook()
	board    = api.BoardName{Mode: dungeon.ID, Day: today}

	fight   = dungeon.Choice{Do: dungeon.DoFight}
	extract = dungeon.Choice{Do: dungeon.DoExtract}
	abandon = dungeon.Choice{Do: mode.Abandon}
)

// instance starts a server an hour before midnight.
func instance(t *testing.T, o servertest.Options) (*servertest.Server, *servertest.Clock) {
	clock := servertest.NewClock(time.Date(2027, 3, 14, 23, 0, 0, 0, time.UTC))
	o.Now = clock.Now
	return servertest.Start(t, o), clock
}

func newPlayer(t *testing.T) apitest.Client {
	s, _ := instance(t, servertest.Options{DailySecret: secret})
	return apitest.Register(t, s.URL, "Ada")
}

// drafted starts the Dungeon's daily, and plays up to its first fight.
func drafted(c apitest.Client) *apitest.Daily {
	d := c.StartDaily(dungeon.ID)
	d.Choose(dungeon.Choice{Do: dungeon.DoPlace, Demon: 1}, dungeon.Choice{Do: dungeon.DoPlace, Demon: 2, Slot: 1}, dungeon.Choice{Do: dungeon.DoArrange})
	return d
}

// through returns a copy of an attempt that talks to another instance.
func through(s *servertest.Server, d *apitest.Daily) *apitest.Daily {
	twin := *d
	twin.Client.URL = s.URL
	return &twin
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantCode(t *testing.T, err error, code api.Code) {
	t.Helper()
	if api.CodeOf(err) != code {
		t.Errorf("got %v, want the code %q", err, code)
	}
}

// A mode fails this if it reads the seed other than through dice.New, or calls a verb quiet that is not.
func TestEveryModesDailyPlaysOnTheClientAsItDoesFromTheSecret(t *testing.T) {
	const mostChoices = 150
	s, _ := instance(t, servertest.Options{DailySecret: secret})
	for player := range uint64(3) {
		c, random := apitest.Register(t, s.URL, "player"+strings.Repeat("s", int(player))), rand.New(rand.NewPCG(player, 0))
		for _, info := range rulebook.Modes() {
			if !info.HasDaily {
				c.Expect(api.CodeNotFound, api.RouteStartAttempt, api.AttemptStart{Rules: info.Version}, string(info.ID))
				continue
			}
			dealer := dice.NewDealer(secret)
			defer dealer.Close()
			rules := must(rulebook.Latest(info.ID))
			d, twin := c.StartDaily(info.ID), must(rules.Start(mode.Setup{Kind: mode.Daily, Seed: dealer.Seed()}))
			for !d.Run.Result().Over() {
				open, before := d.Open(), d.Dice
				choice := open[random.IntN(len(open))]
				if random.IntN(2) == 0 || choice.Verb() == mode.Abandon {
					choice = d.Next()
				}
				if len(d.Choices) == mostChoices {
					choice = rules.Abandon()
				}
				d.Choose(choice)
				must(twin.Apply(choice, mode.Loadout{}))

				if got, want := seedless(d.Run, d.Dice.Seed()), seedless(twin, dealer.Seed()); got != want {
					t.Fatalf("%s, after %+v: the client has\n%s\nand the secret gives\n%s", info.ID, choice, got, want)
				}
				if slices.Contains(info.Quiet, choice.Verb()) && (d.Dice != before || d.Run.Result().Over()) {
					t.Errorf("%s: the quiet verb %q drew dice or ended the run", info.ID, choice.Verb())
				}
			}
			want := api.Score{Username: c.Leaderboard("").Me.Username, Score: twin.Result().Score, Outcome: twin.Result().Outcome, Run: record.IDOf(d.Record)}
			got := c.Board(api.BoardName{Mode: info.ID, Day: api.Today})
			if want.Rank = got.Me.Rank; *got.Me != want || got.Rules != info.Version {
				t.Errorf("%s: the board of version %d has %+v, want %+v", info.ID, got.Rules, got.Me, want)
			}
		}
	}
}

// seedless is all that a run shows, but for its seed.
func seedless(run mode.Run, seed dice.Seed) string {
	shown := must(json.Marshal([]any{json.RawMessage(must(run.Snapshot())), run.Choices(mode.Loadout{})}))
	return strings.ReplaceAll(string(shown), `"`+string(seed)+`"`, `""`)
}

func TestTheDiceAreTheServersOwnAndTheSameForAllItsPlayers(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		first, clock := instance(t, servertest.Options{DB: db})
		second, _ := instance(t, servertest.Options{DB: db})
		other, _ := instance(t, servertest.Options{})
		ada := apitest.Register(t, first.URL, "Ada")
		hers := ada.StartDaily(dungeon.ID).Dice
		if his := apitest.Register(t, second.URL, "Bo").StartDaily(dungeon.ID).Dice; his != hers {
			t.Errorf("two instances deal %s and %s", hers, his)
		}
		clock.Advance(time.Hour)
		if ada.StartDaily(dungeon.ID).Dice == hers || apitest.Register(t, other.URL, "Ada").StartDaily(dungeon.ID).Dice == hers {
			t.Error("another day or another server deals the same")
		}
	})
}

func TestAFightsDiceComeOnlyWithTheFight(t *testing.T) {
	d := drafted(newPlayer(t))
	for d.Run.Result().Score < 5 && !d.Run.Result().Over() {
		d.Choose(d.Next())
	}
	dealer := dice.NewDealer(secret)
	defer dealer.Close()
	roll := func(seed dice.Seed, floor int) int64 {
		return dungeon.Fight{Seed: seed, Floor: floor}.Rolls().Pick(1 << 60)
	}
	last := d.Run.(*dungeon.Run).LastFight.Floor
	if roll(d.Dice.Seed(), last) != roll(dealer.Seed(), last) || roll(d.Dice.Seed(), last+1) == roll(dealer.Seed(), last+1) {
		t.Errorf("the client should have the dice of floor %d, and not of the next", last)
	}
}

func TestAStepTakesOneChoiceThroughAnyInstance(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		first, _ := instance(t, servertest.Options{DB: db, DailySecret: secret})
		second, _ := instance(t, servertest.Options{DB: db})
		d := drafted(apitest.Register(t, first.URL, "Ada"))
		copied := through(second, d)
		d.Choose(fight)
		wantCode(t, copied.Send(abandon), api.CodeConflict)
		if copied.Choose(fight); copied.Dice != d.Dice || len(copied.Choices) != len(d.Choices) {
			t.Error("the same choice, sent again, should get the same answer")
		}
		if resumed := copied.Client.StartDaily(dungeon.ID); len(resumed.Choices) != len(d.Choices) {
			t.Errorf("starting again gave an attempt of %d choices", len(resumed.Choices))
		}

		rivals := d.Open()[:8]
		refusals := make([]error, len(rivals))
		var sending sync.WaitGroup
		for i, choice := range rivals {
			twin := through([]*servertest.Server{first, second}[i%2], d)
			sending.Go(func() { refusals[i] = twin.Send(choice) })
		}
		sending.Wait()
		if taken := slices.DeleteFunc(refusals, func(err error) bool { return api.CodeOf(err) == api.CodeConflict }); len(taken) != 1 || taken[0] != nil {
			t.Errorf("of eight different choices at once, these were not refused: %v", taken)
		}
	})
}

func TestARefusedChoiceDoesNotTakeBackThoseBeforeIt(t *testing.T) {
	d := drafted(newPlayer(t))
	step := len(d.Choices)
	wantCode(t, d.Send(fight, dungeon.Choice{Do: dungeon.DoSeal}), api.CodeInvalid)
	if d.Refresh(); len(d.Choices) != step+1 {
		t.Errorf("the attempt went from %d choices to %d, want the fight to stand", step, len(d.Choices))
	}
}

func TestBadRequestsLeaveTheAttemptAsItWas(t *testing.T) {
	c := newPlayer(t)
	c.Expect(api.CodeForbidden, api.RouteStartAttempt, api.AttemptStart{}, "dungeon")
	c.Expect(api.CodeNotFound, api.RouteAttempt, nil, "dungeon", api.Today)
	c.Expect(api.CodeNotFound, api.RouteStartAttempt, api.AttemptStart{Rules: 1}, "chess")
	c.Expect(api.CodeInvalid, api.RouteAttempt, nil, "dungeon", "\x00")

	d := c.StartDaily(dungeon.ID)
	at := func(step int, choice string) api.AttemptChoices {
		return api.AttemptChoices{Step: step, Choices: []json.RawMessage{[]byte(choice)}}
	}
	c.Expect(api.CodeConflict, api.RouteChoose, at(1, `{"do":"abandon"}`), "dungeon", api.Today)
	c.Expect(api.CodeConflict, api.RouteChoose, at(-1, `{"do":"abandon"}`), "dungeon", api.Today)
	c.Expect(api.CodeNotFound, api.RouteChoose, at(0, `{"do":"abandon"}`), "dungeon", "2027-03-15")
	for _, choice := range []string{`7`, `null`, `{"do":"fight"}`, `{"do":"abandon","and":1}`} {
		c.Expect(api.CodeInvalid, api.RouteChoose, at(0, choice), "dungeon", api.Today)
	}
	if d.Refresh(); len(d.Choices) > 0 {
		t.Errorf("the attempt has %s", d.Choices)
	}
	c.Token = ""
	c.Expect(api.CodeUnauthorized, api.RouteAttempts, nil)
}

func TestAnAttemptAtTheLimitCanOnlyBeAbandoned(t *testing.T) {
	d, arrange := drafted(newPlayer(t)), mode.Choice(dungeon.Choice{Do: dungeon.DoArrange})
	for left := api.MaxAttemptChoices - len(d.Choices); left > 0; left = api.MaxAttemptChoices - len(d.Choices) {
		d.Choose(slices.Repeat([]mode.Choice{arrange}, min(left, 2500))...)
	}
	wantCode(t, d.Send(fight), api.CodeInvalid)
	d.Choose(abandon)
}

func TestTheBoardClosesBeforeItsReplaysOpen(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		server, clock := instance(t, servertest.Options{DB: db, DailySecret: secret})
		slow, _ := instance(t, servertest.Options{DB: db})
		hers, his := drafted(apitest.Register(t, server.URL, "Ada")), drafted(apitest.Register(t, slow.URL, "Bo"))
		hers.Choose(fight, extract)
		ada, run := hers.Client, string(record.IDOf(hers.Record))
		his.Choose(fight)

		clock.Advance(time.Hour - time.Second)
		ada.Expect(api.CodeHidden, api.RouteReplay, nil, run)
		if got := ada.Board(board); !got.Hidden || len(got.Scores) != 1 {
			t.Errorf("during the day: %+v", got)
		}

		clock.Advance(time.Second)
		must(replay.Load(rulebook, apitest.Must[replay.File](ada, api.RouteReplay, nil, run)))
		wantCode(t, his.Send(fight), api.CodeConflict) // though it is not yet midnight there
		apitest.Register(t, slow.URL, "Cy").Expect(api.CodeConflict, api.RouteStartAttempt, api.AttemptStart{Rules: his.Rules}, "dungeon")
		his.Refresh()
		want := api.Score{Rank: 1, Username: "Bo", Score: 1, Outcome: mode.Abandoned, Run: record.IDOf(his.Record)}
		if got := ada.Board(board); got.Hidden || len(got.Scores) != 2 || !slices.Contains(got.Scores, want) {
			t.Errorf("after it: %+v, want %+v on it", got, want)
		}
	})
}

func TestACopyOfARankedDailyIsPaidAndNeverRanked(t *testing.T) {
	s, clock := instance(t, servertest.Options{DailySecret: secret})
	hers, bo := drafted(apitest.Register(t, s.URL, "Ada")), apitest.Register(t, s.URL, "Bo")
	hers.Choose(fight, extract)
	clock.Advance(time.Hour)
	copied := playtest.Raw(hers.Record).Edited(t, func(r *record.Record) { r.Run.Nonce = "his" })
	if verdict := bo.Upload(copied).Verdicts[0]; verdict.Status != api.Accepted || verdict.Reason != api.ReasonUnwitnessed {
		t.Errorf("the verdict is %+v", verdict)
	}
	if got := bo.Board(board); len(got.Scores) != 1 || got.Me != nil {
		t.Errorf("the board is %+v", got)
	}
	if players := bo.Leaderboard(api.ByFloor); players.Players[0].BestFloor != 1 || players.Me.BestFloor != 0 || players.Me.XP != players.Players[0].XP {
		t.Errorf("only her floor should rank: %+v", players.Players)
	}
}

func TestADayPaysOnceInAllAndAnOfflineRunTakesNoAttempt(t *testing.T) {
	ada, m := newPlayer(t), playtest.NewMachine(t, "ada")
	offline := m.Try(m.Header(dungeon.ID, today), 2)
	ada.Accept(offline)
	d := drafted(ada)
	d.Choose(fight, extract)
	if xp := ada.Summary().Standing.XP; d.Run.Result().Payout.XP == 0 || xp != offline.Payout.XP {
		t.Errorf("the day paid %d XP, want only its best, %d", xp, offline.Payout.XP)
	}
	if me := ada.Board(board).Me; me == nil || me.Score != 1 {
		t.Errorf("her row is %+v, want the attempt's", me)
	}
}

func TestTheSweepRanksWhatNobodyAskedForAndLaterForgetsTheAttempt(t *testing.T) {
	location := testenv.SQLite(t)
	s, clock := instance(t, servertest.Options{DB: location, DailySecret: secret})
	d := drafted(apitest.Register(t, s.URL, "Ada"))
	d.Choose(fight)
	db := must(store.Open(t.Context(), location))
	defer func() { must(0, db.Close()) }()
	dailies := server.New(db, server.Config{Now: clock.Now, Log: slog.New(slog.DiscardHandler)}).Boards.Dailies

	for _, step := range []struct {
		wait    time.Duration
		records int
	}{{0, 0}, {time.Hour, 1}, {7 * 24 * time.Hour, 1}} {
		clock.Advance(step.wait)
		must(0, dailies.Sweep(t.Context()))
		if got := d.Client.Summary().Digest.Count; got != step.records {
			t.Errorf("after %s more, the account has %d records", step.wait, got)
		}
	}
	d.Client.Expect(api.CodeNotFound, api.RouteAttempt, nil, "dungeon", string(today))
	if me := d.Client.Board(board).Me; me == nil || me.Score != 1 || me.Late {
		t.Errorf("her row is %+v", me)
	}
}
