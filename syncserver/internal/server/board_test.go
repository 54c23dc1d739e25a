package server_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"emberdeep/assets"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/game/trivia"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

// watch fetches a run's replay, and checks that it plays back and keeps the nonce to itself.
func watch(c apitest.Client, run mode.RecordID, score int64) {
	c.T.Helper()
	c.Token = ""
	text := apitest.Must[json.RawMessage](c, api.RouteReplay, nil, string(run))
	file, err := replay.Read(bytes.NewReader(text))
	if err == nil {
		_, err = replay.Load(assets.Rulebook(), file)
	}
	if err != nil || file.Result.Score != score || bytes.Contains(text, []byte("nonce")) {
		c.T.Errorf("the replay should score %d and have no nonce: %v, %.300s", score, err, text)
	}
}

func TestEveryModeHasABoardWithReplays(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	m, modes := playtest.NewMachine(t, "ada"), apitest.Must[api.Server](ada, api.RouteServer, nil).Modes
	if len(modes) != len(assets.Rulebook().Modes()) {
		t.Fatalf("the server has the modes %+v", modes)
	}
	for _, each := range modes {
		run := m.Try(m.Header(each.ID, ""), 2)
		m.Add(run)
		if got := ada.Accept(run).Standing; got != m.Standing() {
			t.Errorf("%s: the server has %+v, and the machine %+v", each.ID, got, m.Standing())
		}
		want := api.Score{Rank: 1, Username: "Ada", Score: run.Score, Outcome: run.Outcome, Run: run.ID}
		if board := apitest.Must[api.Board](ada, api.RouteModeBoard, nil, string(each.ID)); len(board.Scores) != 1 || board.Scores[0] != want || *board.Me != want {
			t.Errorf("%s: the board is %+v, want %+v", each.ID, board, want)
		}
		watch(ada, run.ID, run.Score)
	}
	ada.Expect(api.CodeNotFound, api.RouteModeBoard, nil, "chess")
	ada.Expect(api.CodeInvalid, api.RouteDailyBoard, nil, "dungeon", "2027-13-01")
	ada.Expect(api.CodeInvalid, api.RouteLeaderboard+"?sort=name", nil)
	ada.Expect(api.CodeNotFound, api.RouteReplay, nil, "\x00")
}

func TestABoardHasAHundredRowsAndOnesOwnRank(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, db string) {
		_, clock, ada := start(t, servertest.Options{DB: db})
		ada.Accept(abandonedRuns(t, "ada", 1)...)
		for i := range api.BoardSize + 1 {
			name := fmt.Sprint("player", i)
			c, m := apitest.Register(t, ada.URL, name), playtest.NewMachine(t, name)
			if i == 50 {
				c.Accept(m.Delve(3))
			}
			c.Accept(m.Delve(1))
			clock.Advance(time.Second)
		}

		players := ada.Leaderboard(api.ByFloor)
		if top := players.Players[0]; len(players.Players) != api.BoardSize || top.Username != "player50" || top.Rank != 1 || players.Me.Rank != 102 {
			t.Errorf("%d rows, from %+v; her own is %+v", len(players.Players), top, players.Me)
		}
		watch(ada, players.Players[0].Run, 3)

		board := apitest.Must[api.Board](ada, api.RouteModeBoard, nil, "dungeon")
		got := fmt.Sprintln(len(board.Scores), board.Scores[0].Score, board.Scores[1].Username, board.Scores[2].Username, board.Scores[99].Rank, board.Me.Rank)
		if want := "100 3 player0 player1 2 102\n"; got != want {
			t.Errorf("rows, best, second, third, the last rank and hers: %s, want %s", got, want)
		}
		if ada.Token = ""; ada.Leaderboard("").Me != nil {
			t.Error("nobody has a row of their own")
		}
	})
}

func TestALoneExpeditionHasABoardOfItsOwn(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	classic, header := m.Abandon(m.Header(trivia.ID, "")), m.Header(trivia.ID, "")
	header.Options = []byte(`{"expedition":true}`)
	expedition := m.Abandon(header)
	ada.Accept(expedition, classic)
	for variant, run := range map[mode.Variant]mode.RecordID{"": classic.ID, trivia.LoneExpedition: expedition.ID} {
		if board := ada.Board(api.BoardName{Mode: trivia.ID, Variant: variant}); board.Me.Run != run || board.Variant != variant {
			t.Errorf("the board of %q is %+v", variant, board)
		}
	}
	watch(ada, expedition.ID, 0)
}

func TestEachVersionOfAModeHasItsOwnBoard(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	for _, each := range apitest.Must[api.Server](ada, api.RouteServer, nil).Modes {
		runs := map[int]mode.RecordID{}
		for rules := 1; rules <= each.Rules; rules++ {
			header := m.Header(each.ID, "")
			header.Rules = rules
			run := m.Abandon(header)
			ada.Accept(run)
			runs[rules], runs[0] = run.ID, run.ID
		}
		for rules, run := range runs {
			if board := ada.Board(api.BoardName{Mode: each.ID, Rules: rules}); len(board.Scores) != 1 || board.Me.Run != run || board.Rules != cmp.Or(rules, each.Rules) {
				t.Errorf("%s, version %d: %+v", each.ID, rules, board)
			}
		}
	}
}
