package store

import (
	"context"
	"strings"

	"emberdeep/sync/api"
)

// Window is a stretch of a list: up to Limit rows, after the first Offset.
type Window struct{ Offset, Limit int }

// ListedPlayer is a player's standing, without a rank.
type ListedPlayer struct {
	api.Player
	Account AccountID
	Bot     string // a bot that has played for the account, if any has
}

const (
	selectListed = `SELECT account, username, level, xp, souls, floor AS bestfloor, run, bot FROM standings JOIN accounts ON id = account `
	hasPlayed    = `(xp > 0 OR EXISTS (SELECT 1 FROM scores WHERE scores.account = standings.account))`
)

// markBot notes on an account's standing that a bot played one of its new records, if one did.
func (c conn) markBot(account AccountID, p Additions) error {
	for _, r := range p.Records {
		if bot := r.Entry.Run.Bot; bot != "" {
			return c.exec(`UPDATE standings SET bot = ? WHERE account = ?`, bot, account)
		}
	}
	return nil
}

// ListPlayers returns a stretch of a valid sort, without the accounts that have never played.
func (s *Store) ListPlayers(ctx context.Context, sort api.Sort, w Window) ([]ListedPlayer, error) {
	order := `ORDER BY ` + strings.Join(sortColumns[sort], " DESC, ") + ` DESC, account DESC`
	// The inner query reads only the sort's index, so the rows that it skips cost little.
	return list[ListedPlayer](s.read(ctx),
		selectListed+`WHERE account IN (SELECT account FROM standings WHERE `+hasPlayed+` `+order+` LIMIT ? OFFSET ?) `+order, w.Limit, w.Offset)
}

// FindPlayers returns those who have played, here or in the shared world, and have some text in their
// names. The shortest names come first, and so does an exact match.
func (s *Store) FindPlayers(ctx context.Context, text string, w Window) ([]ListedPlayer, error) {
	text = api.FoldUsername(text)
	if len(text) > api.MaxUsername || strings.ContainsFunc(text, func(r rune) bool { return !api.IsUsernameRune(r) }) {
		return nil, nil
	}
	return list[ListedPlayer](s.read(ctx), selectListed+`WHERE folded LIKE ? ESCAPE '!'
		AND (`+hasPlayed+` OR EXISTS (SELECT 1 FROM wilds_heroes WHERE wilds_heroes.account = id))
		ORDER BY length(folded), folded LIMIT ? OFFSET ?`, "%"+strings.ReplaceAll(text, "_", "!_")+"%", w.Limit, w.Offset)
}

// ListedPlayer returns an account's standing, or [ErrNotFound] if it is gone or pending.
func (s *Store) ListedPlayer(ctx context.Context, account AccountID) (ListedPlayer, error) {
	return get[ListedPlayer](s.read(ctx), selectListed+`WHERE account = ?`, account)
}

// TiedBefore counts the rows of a board that have the same score as an account's, and are listed before it.
func (s *Store) TiedBefore(ctx context.Context, board BoardKey, account AccountID) (int, error) {
	return get[int](s.read(ctx), `SELECT count(*) FROM scores AS own JOIN scores AS other ON other.board = own.board AND other.score = own.score
		WHERE own.account = ? AND own.board = ? AND (other.received, other.account) < (own.received, own.account)`, account, board)
}

// TiedBeforeInPit counts the entries of a league that have the same share as an account's, and are listed before it.
func (s *Store) TiedBeforeInPit(ctx context.Context, league LeagueKey, account AccountID) (int, error) {
	return get[int](s.read(ctx), `SELECT count(*) FROM pit_entries AS e JOIN pit_leagues AS l ON l.league = e.league
		JOIN pit_scores AS own ON own.league = e.league AND own.sheet = l.sheet AND own.serial = e.serial
		JOIN pit_scores AS other ON other.league = e.league AND other.sheet = l.sheet AND other.share = own.share AND other.serial < own.serial
		WHERE e.account = ? AND e.league = ?`, account, league)
}

// BoardsOf returns the boards on which an account has a row.
func (s *Store) BoardsOf(ctx context.Context, account AccountID) ([]BoardKey, error) {
	return list[BoardKey](s.read(ctx), `SELECT board FROM scores WHERE account = ?`, account)
}
