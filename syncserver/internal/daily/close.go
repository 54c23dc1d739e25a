package daily

import (
	"cmp"
	"context"
	"errors"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// keptDays is how long a ranked attempt can still be asked for. After that its record comes by a sync.
const keptDays = 7

func errClosed(daily store.Daily) error {
	return api.Errorf(api.CodeConflict, "the board of %s has closed, and the attempt stands at what the server had witnessed", daily.Day)
}

func (s *Service) isOver(daily store.Daily) bool { return daily.Closed || daily.Day < s.Today() }

// Close closes a mode's daily if its day is over, and ranks each unfinished attempt
// at what was witnessed. Its replays may be shown once that has succeeded.
func (s *Service) Close(ctx context.Context, id mode.ID, day dice.Seed) error {
	if day >= s.Today() {
		return nil
	}
	daily, err := s.store.Daily(ctx, id, day)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err == nil && !daily.Closed {
		err = s.store.CloseDaily(ctx, id, day)
	}
	if err != nil {
		return err
	}
	return s.rankUnfinished(ctx, func(key store.AttemptKey) bool { return key.Mode == id && key.Day == day })
}

// Sweep ranks the unfinished attempts of every day that is over, and forgets old ones.
func (s *Service) Sweep(ctx context.Context) error {
	err := s.rankUnfinished(ctx, func(store.AttemptKey) bool { return true })
	return errors.Join(err, s.store.ForgetAttempts(ctx, dice.Daily(s.config.Now().AddDate(0, 0, -keptDays))))
}

func (s *Service) rankUnfinished(ctx context.Context, wanted func(store.AttemptKey) bool) error {
	keys, err := s.store.UnrankedAttempts(ctx, s.Today())
	if err != nil {
		return err
	}
	var failed error
	for _, key := range keys {
		if !wanted(key) {
			continue
		}
		_, err := s.Attempt(ctx, key)
		if deleted := errors.Is(err, errNoAttempt) || errors.Is(err, store.ErrNotFound); !deleted {
			failed = cmp.Or(failed, err)
		}
	}
	return failed
}

// abandon ends an attempt where it stands.
func (s *Service) abandon(ctx context.Context, daily store.Daily, attempt store.Attempt) (store.Attempt, error) {
	rules, err := s.config.Rules.Version(daily.Mode, daily.Rules)
	if err != nil {
		return attempt, err
	}
	ended, err := s.play(daily, attempt, []mode.Choice{rules.Abandon()})
	if err != nil {
		return attempt, err
	}
	return ended, s.store.AdvanceAttempt(ctx, ended, len(attempt.Choices))
}
