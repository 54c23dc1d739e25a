package server_test

import (
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/servertest"
)

func TestADepthHasItsOwnBoardAndRanksOnceTheOneBelowIsWon(t *testing.T) {
	s, _, ada := start(t, servertest.Options{})
	m := playtest.NewMachine(t, "ada")
	abandoned := func(depth int) playtest.Upload {
		header := m.Header(descent.ID, "")
		header.Depth = depth
		return m.Abandon(header)
	}
	runsAt := func(depth int) (runs []mode.RecordID) {
		for _, score := range ada.Board(api.BoardName{Mode: descent.ID, Depth: depth}).Scores {
			runs = append(runs, score.Run)
		}
		return runs
	}

	first, second := abandoned(1), abandoned(2)
	if verdict := ada.Upload(abandoned(0), first).Verdicts[1]; verdict.Reason != api.ReasonRequirement || len(runsAt(1)) > 0 {
		t.Errorf("before a win, depth 1 is answered %+v, and its board has %v", verdict, runsAt(1))
	}
	win := m.Try(m.Header(descent.ID, ""), 0)
	for tries := 1; win.Outcome != mode.Victory; tries++ {
		if win = m.Try(m.Header(descent.ID, ""), 0); tries == 30 {
			t.Fatal("the Descent's first bot does not win")
		}
	}
	ada.Upload(second, first, win)
	if got := [][]mode.RecordID{runsAt(0), runsAt(1), runsAt(2)}; !reflect.DeepEqual(got, [][]mode.RecordID{{win.ID}, {first.ID}, nil}) {
		t.Errorf("after a win at depth 0, the boards have %v", got)
	}

	page := httptest.NewRecorder()
	s.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/boards/descent?depth=1", nil))
	for _, want := range []string{"best run at depth 1", string(first.ID), `depth=1" aria-current`, `depth=10"`} {
		if !strings.Contains(page.Body.String(), want) {
			t.Errorf("the page of depth 1 lacks %q", want)
		}
	}
	apitest.Client{T: t, URL: s.URL}.Expect(api.CodeNotFound, "GET /api/v1/boards/descent?depth=11", nil)
}
