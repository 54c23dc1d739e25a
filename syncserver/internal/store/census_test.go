package store_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

func TestBandsCoverEveryValueOnce(t *testing.T) {
	for value, want := range map[int64]store.Band{
		0: {Low: 0, High: 0}, 31: {Low: 31, High: 31}, 33: {Low: 32, High: 33}, 1000: {Low: 992, High: 1023},
		-32: {Low: -32, High: -32}, -33: {Low: -34, High: -33},
	} {
		if got := store.BandOf(value); got != want {
			t.Errorf("%d is in %v, want %v", value, got, want)
		}
	}
	for low := int64(math.MinInt64); ; {
		band := store.BandOf(low)
		if band.Low != low || store.BandOf(band.High) != band {
			t.Fatalf("after %d comes %v, whose top is in %v", low-1, band, store.BandOf(band.High))
		}
		if band.High == math.MaxInt64 {
			break
		}
		low = band.High + 1
	}
}

// Players join, rise, spend and leave all at once. Each rank is then held to the full list.
func TestRanksStayTrueAsPlayersComeAndGo(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		const players = 40
		ctx, boards := t.Context(), []store.BoardKey{store.BoardOf("dungeon", 2, 0), store.DailyBoardOf("trivia", "2027-03-14")}
		var playing sync.WaitGroup
		for i := range players {
			playing.Go(func() {
				dice, id := rand.New(rand.NewPCG(1, uint64(i))), create(t, s, fmt.Sprint("player", i)).ID
				for step := range dice.IntN(6) { // narrow ranges, so that many share a band or tie
					var p store.Additions
					p.Ledger.Ranked = store.Ranked{Floor: 30 + dice.IntN(6), XP: 760 + 8*dice.Int64N(8)}
					p.Ledger.Totals.Souls = 35 * (dice.Int64N(5) - 2)
					p.Scores.Raise(boards[dice.IntN(2)], store.Score{Score: 120 + dice.Int64N(20), Received: noon})
					addRecords(t, s, id, p, fmt.Append(nil, i, step))
				}
				if i%4 == 0 {
					check(s.DeleteAccount(ctx, id))
					check(s.DeleteAccount(ctx, id))
				}
			})
		}
		playing.Wait()

		for _, sort := range api.Sorts() {
			all := must(s.TopPlayers(ctx, sort, players))
			if len(all) != players*3/4 {
				t.Fatalf("%d players are left", len(all))
			}
			for _, p := range all {
				want := slices.IndexFunc(all, func(q api.Player) bool { return q.BestFloor == p.BestFloor && q.XP == p.XP && q.Souls == p.Souls })
				if _, ahead, err := s.PlayerOf(ctx, sort, must(s.AccountNamed(ctx, p.Username)).ID); ahead != want || err != nil {
					t.Errorf("by %s, %+v has %d ahead, want %d: %v", sort, p, ahead, want, err)
				}
			}
		}
		for _, board := range boards {
			all := must(s.ListScores(ctx, board, store.Window{Limit: players}))
			for _, row := range all {
				want := slices.IndexFunc(all, func(other store.NamedScore) bool { return other.Score.Score == row.Score.Score })
				if _, ahead, err := s.ScoreOf(ctx, board, must(s.AccountNamed(ctx, row.Username)).ID); ahead != want || err != nil {
					t.Errorf("on %s, %d has %d ahead, want %d: %v", board, row.Score.Score, ahead, want, err)
				}
			}
		}
	})
}
