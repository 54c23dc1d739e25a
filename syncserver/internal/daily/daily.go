// Package daily runs the ranked dailies. It names no mode.
//
// Each mode and day has a secret, and each account has one attempt. The server
// plays every choice and commits it, and only then reveals the random streams
// that it opened. With those the client plays the same choice to the same result,
// and learns nothing of what any other choice would have drawn.
//
// All state is in the store, so any instance may serve any request.
package daily

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/verify"
)

// Config is the service's settings.
type Config struct {
	Rules        *record.Rulebook
	Verifier     *verify.Verifier
	Now          func() time.Time
	ReplayMillis limits.Rate
	// Secret, if set, is every day's in place of a random one, so that a test meets the same runs every time.
	Secret dice.Secret
}

// Service runs the attempts. It is safe for concurrent use.
type Service struct {
	store  *store.Store
	config Config
	work   *limits.Limiter[store.AccountID]
}

// New returns the service.
func New(db *store.Store, config Config) *Service {
	return &Service{store: db, config: config,
		work: limits.NewLimiter[store.AccountID](config.ReplayMillis, "this account's dailies have had their share of replay time", config.Now)}
}

// Today returns the day whose dailies are being played.
func (s *Service) Today() dice.Seed { return dice.Daily(s.config.Now()) }

// Day returns the date that a request means by a date or by [api.Today], if the mode has a daily.
func (s *Service) Day(id mode.ID, day dice.Seed) (dice.Seed, error) {
	switch rules, err := s.config.Rules.Latest(id); {
	case err != nil:
		return "", api.Errorf(api.CodeNotFound, "%v", err)
	case !rules.Info().HasDaily:
		return "", api.Errorf(api.CodeNotFound, "%s has no daily run", rules.Info().Title)
	case day == api.Today:
		return s.Today(), nil
	case !day.IsDaily():
		return "", api.Errorf(api.CodeInvalid, "a day is written like %s, not %.20q", s.Today(), day)
	}
	return day, nil
}

// Start returns an account's attempt at today's daily, and registers it if there is none.
func (s *Service) Start(ctx context.Context, account store.AccountID, id mode.ID, start api.AttemptStart) (api.Attempt, error) {
	daily, err := s.openToday(ctx, id)
	switch {
	case err != nil:
		return api.Attempt{}, err
	case daily.Secret == "":
		return api.Attempt{}, api.Errorf(api.CodeForbidden, "today's board was closed when this server was upgraded: the ranked daily begins at midnight UTC")
	case daily.Closed:
		return api.Attempt{}, errClosed(daily)
	case start.Rules < daily.Rules:
		return api.Attempt{}, api.Errorf(api.CodeForbidden, "today's ranked daily is played under version %d of the rules: update the game", daily.Rules)
	}
	attempt := store.Attempt{AttemptKey: store.AttemptKey{Account: account, Mode: id, Day: daily.Day}, Nonce: rand.Text(), Chosen: s.config.Now()}
	if err := s.charged(account, func() { attempt, err = s.play(daily, attempt, nil) }); err != nil {
		return api.Attempt{}, err
	}
	if err == nil {
		attempt, err = s.store.StartAttempt(ctx, attempt)
	}
	if err != nil {
		return api.Attempt{}, err
	}
	return s.reveal(ctx, daily, attempt)
}

// openToday returns today's daily of a mode. The first to ask settles its secret and its version.
func (s *Service) openToday(ctx context.Context, id mode.ID) (store.Daily, error) {
	day, err := s.Day(id, api.Today)
	if err != nil {
		return store.Daily{}, err
	}
	rules, err := s.config.Rules.Latest(id)
	if err != nil {
		return store.Daily{}, err
	}
	return s.store.OpenDaily(ctx, store.Daily{Mode: id, Day: day, Rules: rules.Info().Version, Secret: cmp.Or(s.config.Secret, dice.Secret(rand.Text()))})
}

// Attempts returns an account's attempts at today's dailies.
func (s *Service) Attempts(ctx context.Context, account store.AccountID) (api.Attempts, error) {
	today := api.Attempts{Day: s.Today(), Attempts: []api.Attempt{}}
	attempts, err := s.store.Attempts(ctx, account, today.Day)
	if err != nil {
		return api.Attempts{}, err
	}
	for _, attempt := range attempts {
		revealed, err := s.Attempt(ctx, attempt.AttemptKey)
		if err != nil {
			return api.Attempts{}, err
		}
		today.Attempts = append(today.Attempts, revealed)
	}
	return today, nil
}

// Attempt returns an attempt. If its day is over, so is the attempt.
func (s *Service) Attempt(ctx context.Context, key store.AttemptKey) (api.Attempt, error) {
	for {
		daily, attempt, err := s.load(ctx, key)
		if err == nil && !attempt.Ended && s.isOver(daily) {
			attempt, err = s.abandon(ctx, daily, attempt)
		}
		switch {
		case errors.Is(err, store.ErrOvertaken):
		case err != nil:
			return api.Attempt{}, err
		default:
			return s.reveal(ctx, daily, attempt)
		}
	}
}

var errNoAttempt = api.Errorf(api.CodeNotFound, "this account has no attempt at that daily")

func (s *Service) load(ctx context.Context, key store.AttemptKey) (daily store.Daily, attempt store.Attempt, err error) {
	if key.Day, err = s.Day(key.Mode, key.Day); err == nil {
		attempt, err = s.store.Attempt(ctx, key)
	}
	if err == nil {
		daily, err = s.store.Daily(ctx, key.Mode, key.Day)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = errNoAttempt
	}
	return daily, attempt, err
}

// reveal returns a committed attempt as its player may know it. One that has ended is ranked first.
func (s *Service) reveal(ctx context.Context, daily store.Daily, attempt store.Attempt) (api.Attempt, error) {
	revealed := api.Attempt{Mode: daily.Mode, Day: daily.Day, Rules: daily.Rules, Dice: attempt.Dice, Choices: attempt.Choices}
	if !attempt.Ended {
		return revealed, nil
	}
	header := record.Header{Mode: daily.Mode, Rules: daily.Rules, Setup: revealed.Setup(), Nonce: attempt.Nonce}
	body, err := record.Record{Run: &record.FinishedRun{Header: header, Actions: attempt.Choices, Ended: attempt.Chosen.Unix()}}.Encode()
	if err == nil && !attempt.Ranked {
		// The record is the same every time, so a crash between these two costs nothing.
		if err = s.config.Verifier.PostWitnessed(ctx, attempt.Account, body, attempt.Chosen); err == nil {
			err = s.store.MarkRanked(ctx, attempt.AttemptKey)
		}
	}
	revealed.Record = body
	return revealed, err
}

// charged does work within an account's share of replay time.
func (s *Service) charged(account store.AccountID, work func()) error {
	if err := s.work.Check(account); err != nil {
		return err
	}
	started := time.Now()
	work()
	s.work.Charge(account, int(time.Since(started).Milliseconds())+1)
	return nil
}
