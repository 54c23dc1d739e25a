// Package boards ranks players, and hands out the replays behind the ranks. It
// names no mode: each one in the rulebook has a board, by its score.
package boards

import (
	"context"
	"errors"
	"slices"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Boards reads the rankings. It is safe for concurrent use. Where a call takes
// an account, 0 is nobody's.
type Boards struct {
	Store *store.Store
	Rules *record.Rulebook
	Now   func() time.Time
	// Exporting runs the making of replay files, which anyone may ask for and which may be large.
	Exporting *limits.Pool
}

// Today returns the day whose dailies are being played.
func (b Boards) Today() dice.Seed { return dice.Daily(b.Now()) }

// Modes lists the modes that have boards.
func (b Boards) Modes() []api.Mode {
	var modes []api.Mode
	for _, info := range b.Rules.Modes() {
		modes = append(modes, api.Mode{ID: info.ID, Rules: info.Version, Title: string(info.Title), ScoreName: string(info.ScoreName), HasDaily: info.HasDaily})
	}
	return modes
}

// Leaderboard returns the best players in a sort, which is by floor if empty.
func (b Boards) Leaderboard(ctx context.Context, sort api.Sort, me store.AccountID) (api.Leaderboard, error) {
	if sort == "" {
		sort = api.ByFloor
	}
	if !slices.Contains(api.Sorts(), sort) {
		return api.Leaderboard{}, api.Errorf(api.CodeInvalid, "the sort is floor, level, xp or souls, not %.20q", sort)
	}
	players, err := b.Store.TopPlayers(ctx, sort, api.BoardSize)
	if err != nil {
		return api.Leaderboard{}, err
	}
	for i := range players {
		p := &players[i]
		p.Rank = i + 1
		if above := players[max(0, i-1)]; above.BestFloor == p.BestFloor && above.XP == p.XP && above.Souls == p.Souls {
			p.Rank = above.Rank
		}
	}
	board := api.Leaderboard{Sort: sort, Players: players}
	if me != 0 {
		player, ahead, err := b.Store.PlayerOf(ctx, sort, me)
		if err != nil {
			return api.Leaderboard{}, err
		}
		player.Rank, board.Me = ahead+1, &player
	}
	return board, nil
}

// Board returns a mode's board: of standard runs if day is empty, or else of
// the daily of a date or of [api.Today].
func (b Boards) Board(ctx context.Context, id mode.ID, day dice.Seed, me store.AccountID) (api.Board, error) {
	if day == api.Today {
		day = b.Today()
	}
	if err := b.checkBoard(id, day); err != nil {
		return api.Board{}, err
	}
	key := store.BoardOf(id, day)
	top, err := b.Store.TopScores(ctx, key, api.BoardSize)
	if err != nil {
		return api.Board{}, err
	}
	board := api.Board{Mode: id, Day: day, Scores: make([]api.Score, len(top)), Hidden: b.hides(day)}
	rank := 1
	for i, score := range top {
		if i > 0 && score.Score.Score < top[i-1].Score.Score {
			rank = i + 1
		}
		board.Scores[i] = rowOf(score, rank, day)
	}
	if me != 0 {
		if score, ahead, err := b.Store.ScoreOf(ctx, key, me); err == nil {
			board.Me = new(rowOf(score, ahead+1, day))
		} else if !errors.Is(err, store.ErrNotFound) {
			return api.Board{}, err
		}
	}
	return board, nil
}

func (b Boards) checkBoard(id mode.ID, day dice.Seed) error {
	switch rules, err := b.Rules.Latest(id); {
	case err != nil:
		return api.Errorf(api.CodeNotFound, "%v", err)
	case day == "":
		return nil
	case !rules.Info().HasDaily:
		return api.Errorf(api.CodeNotFound, "%s has no daily run", rules.Info().Title)
	case !day.IsDaily():
		return api.Errorf(api.CodeInvalid, "a day is written like %s, not %.20q", b.Today(), day)
	}
	return nil
}

func rowOf(s store.NamedScore, rank int, day dice.Seed) api.Score {
	return api.Score{
		Rank: rank, Username: s.Username, Score: s.Score.Score, Outcome: s.Outcome, Run: s.Run, Bot: s.Bot,
		Late: day != "" && dice.Daily(s.Received) > day,
	}
}

func (b Boards) hides(seed dice.Seed) bool { return seed.IsDaily() && seed >= b.Today() }

// Replay returns a run as a file to share, which lacks its nonce.
func (b Boards) Replay(ctx context.Context, id mode.RecordID) (file replay.File, err error) {
	if busy := b.Exporting.Do(ctx, func() { file, err = b.export(ctx, id) }); busy != nil {
		return replay.File{}, busy
	}
	return file, err
}

func (b Boards) export(ctx context.Context, id mode.RecordID) (replay.File, error) {
	stored, err := b.Store.Record(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && !stored.Entry.IsRun():
		return replay.File{}, api.Errorf(api.CodeNotFound, "this server has no such run")
	case err != nil:
		return replay.File{}, err
	case b.hides(stored.Entry.Run.Seed):
		return replay.File{}, api.Errorf(api.CodeHidden, "the daily of %s can be watched once that day is over", stored.Entry.Run.Seed)
	}
	body, err := stored.Body.Decompress()
	if err != nil {
		return replay.File{}, err
	}
	r, err := b.Rules.Decode(body)
	if err != nil {
		return replay.File{}, err
	}
	return replay.Of(*r.Run, stored.Entry.Result)
}
