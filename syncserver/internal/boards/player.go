package boards

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// Players returns a stretch of the leaderboard, with ranks, and without the accounts that have never played.
func (b Boards) Players(ctx context.Context, sort api.Sort, w store.Window) ([]store.ListedPlayer, error) {
	if err := checkSort(sort); err != nil {
		return nil, err
	}
	players, err := b.Store.ListPlayers(ctx, sort, w)
	if err != nil || len(players) == 0 {
		return nil, err
	}
	// The first may tie with rows before the stretch. If they have just left, their position has to do.
	players[0].Rank = w.Offset + 1
	if _, ahead, err := b.Store.PlayerOf(ctx, sort, players[0].Account); err == nil {
		players[0].Rank = min(ahead, w.Offset) + 1
	} else if !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	for i := 1; i < len(players); i++ {
		if players[i].Rank = w.Offset + i + 1; tied(players[i-1].Player, players[i].Player) {
			players[i].Rank = players[i-1].Rank
		}
	}
	return players, nil
}

// Career is what anyone may know of a player.
type Career struct {
	store.ListedPlayer
	XPRank, FloorRank int
	Bests             []Placing // by mode, the latest version and the greatest depth first
	Dailies           []Placing // the latest first
}

// Placing is a player's row on a board.
type Placing struct {
	Board api.BoardName
	api.Score
	Position int // from 1. It is past the rank for all but the first of a tie
}

// careerDailies is the most dailies in a [Career].
const careerDailies = 20

// Career returns the career of the active account that has a name, in any case.
func (b Boards) Career(ctx context.Context, name string) (Career, error) {
	career, err := b.career(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		err = errNobody(name)
	}
	return career, err
}

func errNobody(name string) error {
	return api.Errorf(api.CodeNotFound, "nobody here is called %.40q", name)
}

func (b Boards) career(ctx context.Context, name string) (c Career, err error) {
	account, err := b.Store.AccountNamed(ctx, name)
	if err != nil {
		return c, err
	}
	if c.ListedPlayer, err = b.Store.ListedPlayer(ctx, account.ID); err != nil {
		return c, err
	}
	for sort, rank := range map[api.Sort]*int{api.ByXP: &c.XPRank, api.ByFloor: &c.FloorRank} {
		_, ahead, err := b.Store.PlayerOf(ctx, sort, account.ID)
		if err != nil {
			return c, err
		}
		*rank = ahead + 1
	}
	keys, err := b.Store.BoardsOf(ctx, account.ID)
	if err != nil {
		return c, err
	}
	if c.Bests, err = b.placings(ctx, account.ID, b.standardBoardsAmong(keys)); err != nil {
		return c, err
	}
	c.Dailies, err = b.placings(ctx, account.ID, latestDailiesAmong(keys))
	return c, err
}

func keyOf(name api.BoardName) store.BoardKey {
	if name.Day != "" {
		return store.DailyBoardOf(name.Mode, name.Day)
	}
	return store.BoardOf(name.Mode, name.Rules, name.Depth).Of(name.Variant)
}

func (b Boards) standardBoardsAmong(keys []store.BoardKey) (names []api.BoardName) {
	for _, info := range b.Rules.Modes() {
		variants, _ := info.Boards()
		for rules := info.Version; rules >= 1; rules-- {
			for depth := info.MaxDepth; depth >= 0; depth-- {
				for _, variant := range variants {
					if name := (api.BoardName{Mode: info.ID, Rules: rules, Depth: depth, Variant: variant}); slices.Contains(keys, keyOf(name)) {
						names = append(names, name)
					}
				}
			}
		}
	}
	return names
}

func latestDailiesAmong(keys []store.BoardKey) (names []api.BoardName) {
	for _, key := range keys {
		if id, day, _ := strings.Cut(string(key), "/"); dice.Seed(day).IsDaily() {
			names = append(names, api.BoardName{Mode: mode.ID(id), Day: dice.Seed(day)})
		}
	}
	slices.SortFunc(names, func(a, b api.BoardName) int { return cmp.Or(cmp.Compare(b.Day, a.Day), cmp.Compare(a.Mode, b.Mode)) })
	return names[:min(len(names), careerDailies)]
}

func (b Boards) placings(ctx context.Context, account store.AccountID, names []api.BoardName) (placings []Placing, err error) {
	for _, name := range names {
		score, ahead, err := b.Store.ScoreOf(ctx, keyOf(name), account)
		if err != nil {
			return nil, err
		}
		tied, err := b.Store.TiedBefore(ctx, keyOf(name), account)
		if err != nil {
			return nil, err
		}
		placings = append(placings, Placing{name, rowOf(score, ahead+1, name.Day), ahead + tied + 1})
	}
	return placings, nil
}
