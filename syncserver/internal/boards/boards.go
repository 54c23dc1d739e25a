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
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/daily"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Boards reads the rankings. It is safe for concurrent use. Where a call takes
// an account, 0 is nobody's.
type Boards struct {
	Store   *store.Store
	Rules   *record.Rulebook
	Dailies *daily.Service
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

// Board returns one of a mode's boards. Its day may be [api.Today].
func (b Boards) Board(ctx context.Context, name api.BoardName, me store.AccountID) (api.Board, error) {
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
	top, err := b.Store.TopScores(ctx, key, api.BoardSize)
	if err != nil {
		return api.Board{}, err
	}
	board := api.Board{BoardName: name, Scores: make([]api.Score, len(top)), Hidden: hidden}
	rank := 1
	for i, score := range top {
		if i > 0 && score.Score.Score < top[i-1].Score.Score {
			rank = i + 1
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
	return name, store.BoardOf(name.Mode, name.Rules, name.Depth).Of(name.Variant), nil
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
	if run := stored.Entry.Run; run.Kind == mode.Daily {
		if err := b.Dailies.Close(ctx, run.Mode, run.Seed); err != nil {
			return replay.File{}, err
		}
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
