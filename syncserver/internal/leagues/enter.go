package leagues

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// Enter replays one of an account's runs, and places the team that beat an act's boss in that act's league.
func (s *Service) Enter(ctx context.Context, account store.AccountID, act int, entering api.PitEntering) (row api.PitEntry, err error) {
	if err := s.work.Check(account); err != nil {
		return row, err
	}
	busy := s.placing.Do(ctx, func() {
		started := time.Now()
		row, err = s.enter(ctx, account, act, entering)
		s.work.Charge(account, int(math.Ceil(1000*time.Since(started).Seconds())))
	})
	if busy != nil {
		return api.PitEntry{}, busy
	}
	return row, err
}

func (s *Service) enter(ctx context.Context, account store.AccountID, act int, entering api.PitEntering) (api.PitEntry, error) {
	l, err := s.league(ctx, "", act)
	if err != nil {
		return api.PitEntry{}, err
	}
	rules, err := assets.PitRules(l.Rules)
	if err != nil {
		return api.PitEntry{}, err
	}
	owner, err := s.store.Account(ctx, account)
	if err != nil {
		return api.PitEntry{}, err
	}
	file, err := s.runFor(ctx, l, account, entering.Run)
	if err != nil {
		return api.PitEntry{}, err
	}
	team, err := s.teamIn(ctx, file, act, entering.Formation)
	if err != nil {
		return api.PitEntry{}, err
	}
	entry := store.PitEntry{Account: account, Username: owner.Username, Bot: file.Bot, Run: entering.Run, Team: rules.Code(team)}
	for {
		placed, err := s.place(ctx, rules, l, entry)
		if err == nil {
			return s.ranked(ctx, l, placed)
		} else if !errors.Is(err, store.ErrLeagueChanged) {
			return api.PitEntry{}, err
		}
		if l, err = s.store.League(ctx, l.Key); err != nil {
			return api.PitEntry{}, err
		}
	}
}

var errNoTeam = api.Errorf(api.CodeInvalid, "%v", pit.ErrNoTeam)

// runFor returns one of an account's Descents, if it was played by a league's rules.
func (s *Service) runFor(ctx context.Context, l store.League, account store.AccountID, id mode.RecordID) (replay.File, error) {
	stored, err := s.store.Record(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && stored.Owner != account:
		return replay.File{}, api.Errorf(api.CodeNotFound, "the server has not accepted that run from this account: sync, and see whether it was held back")
	case err != nil:
		return replay.File{}, err
	case stored.Entry.Run.Mode != descent.ID:
		return replay.File{}, errNoTeam
	}
	body, err := stored.Body.Decompress()
	if err != nil {
		return replay.File{}, err
	}
	r, err := s.config.Rules.Decode(body)
	if err != nil {
		return replay.File{}, err
	}
	if r.Run.Rules != l.Rules {
		return replay.File{}, api.Errorf(api.CodeInvalid, "this season plays by version %d of the Descent, and that run by version %d", l.Rules, r.Run.Rules)
	}
	return replay.Of(*r.Run, stored.Entry.Result)
}

// teamIn replays a run for one act's team. Without a formation, that stands as it did against the boss.
func (s *Service) teamIn(ctx context.Context, file replay.File, act int, formation pit.Formation) (pit.Team, error) {
	teams, err := pit.TeamsOf(s.config.Rules.Guarded(ctx.Err), file)
	switch {
	case errors.Is(err, pit.ErrNoTeam):
		return pit.Team{}, errNoTeam
	case err != nil:
		return pit.Team{}, err
	case len(teams) < act:
		return pit.Team{}, api.Errorf(api.CodeInvalid, "that run did not beat the boss of act %d", act)
	case len(formation) == 0:
		return teams[act-1], nil
	}
	team, err := teams[act-1].In(formation)
	if err != nil {
		return pit.Team{}, api.Errorf(api.CodeInvalid, "%v", err)
	}
	return team, nil
}

// place fights an entry's matches and stores it. An account's entry that is the same already stays as it is.
func (s *Service) place(ctx context.Context, rules *pit.Rules, l store.League, entry store.PitEntry) (store.PitEntry, error) {
	earlier, err := s.store.PitEntryOf(ctx, l.Key, entry.Account)
	if err != nil && !errors.Is(err, store.ErrNotFound) || earlier.Run == entry.Run && earlier.Team == entry.Team {
		return earlier, err
	}
	opponents, err := s.store.Opponents(ctx, l)
	if err != nil {
		return entry, err
	}
	opponents = others(opponents, entry.Account)
	field, err := contendersOf(rules, opponents)
	if err != nil {
		return entry, err
	}
	matches, err := fight(rules, &entry, field)
	if err != nil {
		return entry, err
	}
	if l.Sampled() {
		return entry, s.store.EnterPit(ctx, l, entry, nil)
	}

	var undone []pit.Match
	if earlier.Team != "" {
		if undone, err = fight(rules, &earlier, field); err != nil {
			return entry, err
		}
	}
	return entry, s.store.EnterPit(ctx, l, entry, rescored(opponents, matches, undone))
}

// fight sets an entry's score against a field, and returns its matches.
func fight(rules *pit.Rules, entry *store.PitEntry, field []*pit.Contender) (matches []pit.Match, err error) {
	team, err := rules.ContenderOf(entry.Team)
	if err != nil {
		return nil, err
	}
	matches, entry.Score = new(pit.Referee).Against(team, field)
	return matches, nil
}

// rescored returns the opponents with their side of a new team's matches, and without that of the team that it replaces.
func rescored(opponents []store.PitEntry, matches, undone []pit.Match) []store.PitEntry {
	opponents = slices.Clone(opponents)
	for i, match := range matches {
		opponents[i].Score = opponents[i].Plus(match.Score().Reversed())
	}
	for i, match := range undone {
		opponents[i].Score = opponents[i].Minus(match.Score().Reversed())
	}
	return opponents
}
