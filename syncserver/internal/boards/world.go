package boards

import (
	"context"
	"encoding/json"
	"errors"
	"math"

	"emberdeep/game/wilds"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// World returns a board of the shared world, which is at most a second behind
// it. The board of one player's deaths is that of the name, or else of me.
func (b Boards) World(ctx context.Context, board wilds.Board, name string, me store.AccountID) (api.WorldBoard, error) {
	var (
		lives  []wilds.LifeSummary
		player store.Account
		err    error
	)
	switch board {
	case wilds.TopBoard:
		lives, err = b.Store.BestLives(ctx, wilds.BoardSize)
	case wilds.RecentBoard:
		lives, err = b.Store.LatestDeaths(ctx, wilds.BoardSize)
	case wilds.OwnBoard:
		if player, err = b.player(ctx, name, me); err == nil {
			lives, err = b.Store.DeathsOf(ctx, player.ID, api.BoardSize)
		}
	default:
		err = api.Errorf(api.CodeNotFound, "the shared world's boards are top, recent and me, not %.20q", board)
	}
	if err != nil {
		return api.WorldBoard{}, err
	}
	return api.WorldBoard{Board: board, Username: player.Username, Lives: board.Rank(lives, wilds.Name(player.Username))}, nil
}

func (b Boards) player(ctx context.Context, name string, me store.AccountID) (store.Account, error) {
	switch {
	case name != "":
		account, err := b.Store.AccountNamed(ctx, name)
		if errors.Is(err, store.ErrNotFound) {
			err = errNobody(name)
		}
		return account, err
	case me != 0:
		return b.Store.Account(ctx, me)
	}
	return store.Account{}, api.Errorf(api.CodeInvalid, "sign in, or give a name, to see a player's deaths")
}

// Lives returns all that the shared world keeps of an account.
func (b Boards) Lives(ctx context.Context, account store.AccountID) (export api.WorldExport, err error) {
	hero, err := b.Store.Hero(ctx, account)
	if err == nil && hero != nil {
		export.Hero, err = json.Marshal(hero)
	}
	if err == nil {
		export.Deaths, err = b.Store.DeathsOf(ctx, account, math.MaxInt32)
	}
	return export, err
}
