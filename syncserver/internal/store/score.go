package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// BoardKey names a board of scores.
type BoardKey string

// BoardOf returns the key of a mode's standard runs under one version and at one depth.
func BoardOf(id mode.ID, rules, depth int) BoardKey {
	if rules == 1 && depth == 0 { // as 0.1.0 stored it, in rows and in ledgers
		return BoardKey(id + "/")
	}
	return BoardKey(fmt.Sprintf("%s/v%d/%d", id, rules, depth))
}

// Of returns the key of a variant's board, beside this one of the plain game.
func (k BoardKey) Of(variant mode.Variant) BoardKey {
	if variant == "" {
		return k
	}
	return k + "/" + BoardKey(variant)
}

// DailyBoardOf returns the key of one day's daily.
func DailyBoardOf(id mode.ID, day dice.Seed) BoardKey {
	return BoardKey(string(id) + "/" + string(day))
}

// Score is an account's row on a board.
type Score struct {
	Score    int64         `json:"score"`
	Outcome  mode.Outcome  `json:"outcome"`
	Run      mode.RecordID `json:"run"`
	Bot      string        `json:"bot,omitempty"`
	Received time.Time     `json:"received"`
}

// Scores is one account's best on each of some boards.
type Scores map[BoardKey]Score

// Raise keeps a score if it is the first on its board, or the highest.
func (s *Scores) Raise(board BoardKey, score Score) {
	if *s == nil {
		*s = Scores{}
	}
	if best, has := (*s)[board]; !has || score.Score > best.Score {
		(*s)[board] = score
	}
}

// raiseScores stores those of some scores that are an account's first on their board, or its highest.
func (c conn) raiseScores(account AccountID, scores Scores, m censusChanges) error {
	bests, err := listIn[boardBest](c, selectBests+` AND board IN (?)`, slices.Collect(maps.Keys(scores)), account)
	if err != nil {
		return err
	}
	held := map[BoardKey]int64{}
	for _, b := range bests {
		held[b.Board] = b.Score
	}
	var rows [][]any
	for board, s := range scores {
		if best, has := held[board]; has && best >= s.Score {
			continue
		} else if has {
			m.leave(placeOf(ranking(board), best))
		}
		m.enter(placeOf(ranking(board), s.Score))
		rows = append(rows, []any{account, board, s.Score, s.Received.UnixMicro(), s.Outcome, s.Run, s.Bot})
	}
	return c.insert(`INSERT INTO scores (account, board, score, received, outcome, run, bot) VALUES ...
		ON CONFLICT (account, board) DO UPDATE
		SET score = excluded.score, received = excluded.received, outcome = excluded.outcome, run = excluded.run, bot = excluded.bot`, rows)
}

// leaveBoards takes an account out of the places where its scores are counted.
func (c conn) leaveBoards(account AccountID, m censusChanges) error {
	bests, err := list[boardBest](c, selectBests, account)
	for _, b := range bests {
		m.leave(placeOf(ranking(b.Board), b.Score))
	}
	return err
}

const selectBests = `SELECT board, score FROM scores WHERE account = ?`

// boardBest is a row of selectBests.
type boardBest struct {
	Board BoardKey
	Score int64
}

// NamedScore is a score with its player's name.
type NamedScore struct {
	Username string
	Score
}

const selectScore = `SELECT username, score, outcome, run, bot, received AS micros FROM `

type scoreRow struct {
	Username string
	Score
	Micros int64
}

func (r scoreRow) named() NamedScore {
	r.Received = time.UnixMicro(r.Micros).UTC()
	return NamedScore{r.Username, r.Score}
}

// ListScores returns a stretch of a board, which has the highest first, and among equals the first received.
func (s *Store) ListScores(ctx context.Context, board BoardKey, w Window) ([]NamedScore, error) {
	const order = ` ORDER BY score DESC, received, account`
	return listAs(s.read(ctx), scoreRow.named,
		selectScore+`(SELECT * FROM scores WHERE board = ?`+order+` LIMIT ? OFFSET ?) AS shown JOIN accounts ON id = account`+order, board, w.Limit, w.Offset)
}

// ScoreOf returns an account's row on a board and how many are ahead of it, or [ErrNotFound].
func (s *Store) ScoreOf(ctx context.Context, board BoardKey, account AccountID) (score NamedScore, ahead int, err error) {
	row, err := get[scoreRow](s.read(ctx), selectScore+`scores JOIN accounts ON id = account WHERE account = ? AND board = ?`, account, board)
	if err != nil {
		return score, 0, err
	}
	ahead, err = s.ScoresAbove(ctx, board, row.Score.Score)
	return row.named(), ahead, err
}

// ScoresAbove counts the rows of a board that are higher than a score.
func (s *Store) ScoresAbove(ctx context.Context, board BoardKey, score int64) (int, error) {
	band := BandOf(score)
	return get[int](s.read(ctx),
		`SELECT `+inHigherBands+` + (SELECT count(*) FROM scores WHERE board = ? AND score > ? AND score <= ?)`, board, band.High, board, score, band.High)
}
