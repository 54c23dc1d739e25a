package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// BoardKey names a board of scores.
type BoardKey string

// BoardOf returns the key of a mode's board: for one day's daily, or with no day for its standard runs.
func BoardOf(id mode.ID, day dice.Seed) BoardKey { return BoardKey(string(id) + "/" + string(day)) }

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
func (c conn) raiseScores(account AccountID, scores Scores, m moves) error {
	held := map[BoardKey]int64{}
	err := eachIn(c, scanBests(held), selectBests+` AND board IN (...)`, slices.Collect(maps.Keys(scores)), account)
	if err != nil {
		return err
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
func (c conn) leaveBoards(account AccountID, m moves) error {
	held := map[BoardKey]int64{}
	err := c.each(scanBests(held), selectBests, account)
	for board, best := range held {
		m.leave(placeOf(ranking(board), best))
	}
	return err
}

const selectBests = `SELECT board, score FROM scores WHERE account = ?`

func scanBests(into map[BoardKey]int64) func(*sql.Rows) error {
	return func(rows *sql.Rows) error {
		var board BoardKey
		var best int64
		err := rows.Scan(&board, &best)
		into[board] = best
		return err
	}
}

// NamedScore is a score with its player's name.
type NamedScore struct {
	Username string
	Score
}

const selectScore = `SELECT username, score, outcome, run, bot, received FROM scores JOIN accounts ON id = account `

func scanScore(rows *sql.Rows) (s NamedScore, err error) {
	var received int64
	err = rows.Scan(&s.Username, &s.Score.Score, &s.Outcome, &s.Run, &s.Bot, &received)
	s.Received = time.UnixMicro(received).UTC()
	return s, err
}

// TopScores returns a board's first rows: the highest, and among equals the first received.
func (s *Store) TopScores(ctx context.Context, board BoardKey, limit int) ([]NamedScore, error) {
	return collect(s.read(ctx), scanScore, selectScore+`WHERE board = ? ORDER BY score DESC, received, account LIMIT ?`, board, limit)
}

// ScoreOf returns an account's row on a board and how many are ahead of it, or [ErrNotFound].
func (s *Store) ScoreOf(ctx context.Context, board BoardKey, account AccountID) (score NamedScore, ahead int, err error) {
	if score, err = first(s.read(ctx), scanScore, selectScore+`WHERE account = ? AND board = ?`, account, board); err != nil {
		return score, 0, err
	}
	own := score.Score.Score
	band := BandOf(own)
	ahead, err = first(s.read(ctx), column[int],
		`SELECT `+inHigherBands+` + (SELECT count(*) FROM scores WHERE board = ? AND score > ? AND score <= ?)`, board, band.High, board, own, band.High)
	return score, ahead, err
}
