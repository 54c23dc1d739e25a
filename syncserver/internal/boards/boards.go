// Package boards ranks players, and hands out the replays behind the ranks. It
// names no mode: each one in the rulebook has boards, by its score.
package boards

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/daily"
	"emberdeep/syncserver/internal/leagues"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Boards reads the rankings. It is safe for concurrent use. Where a call takes
// an account, 0 is nobody's.
type Boards struct {
	Store   *store.Store
	Rules   *record.Rulebook
	Dailies *daily.Service
	Pit     *leagues.Service
	// Exporting runs the making of replay files, which anyone may ask for and which may be large.
	Exporting *limits.Pool
}

// Today returns the day whose dailies are being played.
func (b Boards) Today() dice.Seed { return b.Dailies.Today() }

// Modes lists the modes that have boards.
func (b Boards) Modes() []api.Mode {
	var modes []api.Mode
	for _, info := range b.Rules.Modes() {
		offered := api.Mode{ID: info.ID, Rules: info.Version, Title: string(info.Title), ScoreName: string(info.ScoreName), HasDaily: info.HasDaily, MaxDepth: info.MaxDepth}
		for _, variant := range info.Variants {
			offered.Variants = append(offered.Variants, api.Variant{ID: variant.ID, Title: string(variant.Title)})
		}
		modes = append(modes, offered)
	}
	return modes
}

// Leaderboard returns the best players in a sort, which is by floor if empty.
func (b Boards) Leaderboard(ctx context.Context, sort api.Sort, me store.AccountID) (api.Leaderboard, error) {
	sort = cmp.Or(sort, api.ByFloor)
	if err := checkSort(sort); err != nil {
		return api.Leaderboard{}, err
	}
	players, err := b.Store.TopPlayers(ctx, sort, api.BoardSize)
	if err != nil {
		return api.Leaderboard{}, err
	}
	for i := range players {
		p := &players[i]
		p.Rank = i + 1
		if above := players[max(0, i-1)]; tied(above, *p) {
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

func checkSort(sort api.Sort) error {
	if !slices.Contains(api.Sorts(), sort) {
		return api.Errorf(api.CodeInvalid, "the sort is floor, level, xp or souls, not %.20q", sort)
	}
	return nil
}

func tied(a, b api.Player) bool {
	return a.BestFloor == b.BestFloor && a.XP == b.XP && a.Souls == b.Souls
}

// Board returns the top of one of a mode's boards. Its day may be [api.Today].
func (b Boards) Board(ctx context.Context, name api.BoardName, me store.AccountID) (api.Board, error) {
	return b.BoardAt(ctx, name, store.Window{Limit: api.BoardSize}, me)
}

// BoardAt is [Boards.Board] for any stretch of it.
func (b Boards) BoardAt(ctx context.Context, name api.BoardName, w store.Window, me store.AccountID) (api.Board, error) {
	name, key, err := b.find(name)
	if err != nil {
		return api.Board{}, err
	}
	hidden := b.hides(name.Day) // first, so that a board which is read at midnight is never both open and unfinished
	if name.Day != "" {
		if name.Rules, err = b.settleDay(ctx, name); err != nil {
			return api.Board{}, err
		}
	}
	top, err := b.Store.ListScores(ctx, key, w)
	var aheadOfFirst int
	if err == nil && w.Offset > 0 && len(top) > 0 {
		aheadOfFirst, err = b.Store.ScoresAbove(ctx, key, top[0].Score.Score)
	}
	if err != nil {
		return api.Board{}, err
	}
	board := api.Board{BoardName: name, Scores: make([]api.Score, len(top)), Hidden: hidden}
	rank := aheadOfFirst + 1
	for i, score := range top {
		if i > 0 && score.Score.Score < top[i-1].Score.Score {
			rank = w.Offset + i + 1
		}
		board.Scores[i] = rowOf(score, rank, name.Day)
	}
	if me != 0 {
		if score, ahead, err := b.Store.ScoreOf(ctx, key, me); err == nil {
			board.Me = new(rowOf(score, ahead+1, name.Day))
		} else if !errors.Is(err, store.ErrNotFound) {
			return api.Board{}, err
		}
	}
	return board, nil
}

// find fills in a name's defaults, and refuses one that no board has.
func (b Boards) find(name api.BoardName) (api.BoardName, store.BoardKey, error) {
	latest, err := b.Rules.Latest(name.Mode)
	if err != nil {
		return name, "", api.Errorf(api.CodeNotFound, "%v", err)
	}
	if name.Day != "" {
		day, err := b.Dailies.Day(name.Mode, name.Day)
		return api.BoardName{Mode: name.Mode, Day: day, Rules: latest.Info().Version}, store.DailyBoardOf(name.Mode, day), err
	}
	name.Rules = cmp.Or(name.Rules, latest.Info().Version)
	switch rules, err := b.Rules.Version(name.Mode, name.Rules); {
	case err != nil:
		return name, "", api.Errorf(api.CodeNotFound, "%s has no version %d on this server", latest.Info().Title, name.Rules)
	case name.Depth < 0 || name.Depth > rules.Info().MaxDepth:
		return name, "", api.Errorf(api.CodeNotFound, "%s has no depth %d", rules.Info().Title, name.Depth)
	case name.Variant != "" && !rules.Info().Has(name.Variant):
		return name, "", api.Errorf(api.CodeNotFound, "%s has no variant %.20q in version %d", rules.Info().Title, name.Variant, name.Rules)
	}
	return name, keyOf(name), nil
}

// settleDay closes a daily's board if its day is over, and returns the version that it was played under.
func (b Boards) settleDay(ctx context.Context, name api.BoardName) (rules int, err error) {
	if err := b.Dailies.Close(ctx, name.Mode, name.Day); err != nil {
		return 0, err
	}
	played, err := b.Store.Daily(ctx, name.Mode, name.Day)
	if errors.Is(err, store.ErrNotFound) {
		return name.Rules, nil
	}
	return played.Rules, err
}

// NameOf reads the board that a request asks for, from its path and its query.
func NameOf(r *http.Request) (api.BoardName, error) {
	number := func(key string) (int, error) {
		text := r.URL.Query().Get(key)
		n, err := strconv.Atoi(cmp.Or(text, "0"))
		if err != nil {
			return 0, api.Errorf(api.CodeInvalid, "%s is a whole number, not %.20q", key, text)
		}
		return n, nil
	}
	rules, errRules := number("rules")
	depth, errDepth := number("depth")
	name := api.BoardName{Mode: mode.ID(r.PathValue("mode")), Day: dice.Seed(r.PathValue("day")), Rules: rules, Depth: depth}
	name.Variant = mode.Variant(r.URL.Query().Get("variant"))
	return name, cmp.Or(errRules, errDepth)
}

func rowOf(s store.NamedScore, rank int, day dice.Seed) api.Score {
	return api.Score{
		Rank: rank, Username: s.Username, Score: s.Score.Score, Outcome: s.Outcome, Run: s.Run, Bot: s.Bot,
		Late: day != "" && dice.Daily(s.Received) > day,
	}
}
