package online

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"emberdeep/app/saves"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// seenStep is how much of an open attempt has been shown from this save. The next
// choice is meant for that step, whatever the attempt has come to elsewhere.
type seenStep struct {
	Day  dice.Seed `json:"day"`
	Step int       `json:"step"`
}

const storedSteps saves.Preference[map[mode.ID]seenStep] = "ranked-steps"

// RankedSession plays ranked dailies for a command. Each method waits for the server.
type RankedSession struct {
	link   *Link
	server *client.Client
	seen   map[mode.ID]seenStep
}

// WithRanked logs in, calls use and logs out again. It keeps no token, and is for a game that has no [Client].
func (l *Link) WithRanked(ctx context.Context, address string, login Login, use func(*RankedSession) error) error {
	return l.withSession(ctx, address, login, func(server *client.Client) error {
		return use(&RankedSession{link: l, server: server, seen: storedSteps.Load(l.saves, map[mode.ID]seenStep{})})
	})
}

// Start begins today's ranked daily of a mode, or takes it up where the server has it. It refuses one that has ended.
func (s *RankedSession) Start(ctx context.Context, id mode.ID) (*Attempt, error) {
	witnessed, err := s.link.startRequest(id)(ctx, s.server)
	if err != nil {
		return nil, err
	}
	attempt, err := s.link.newAttempt(witnessed)
	if err == nil {
		err = s.remember(attempt)
	}
	if err == nil && attempt.run.Result().Over() {
		err = fmt.Errorf("this account has played its one attempt at the ranked daily of %s", witnessed.Day)
	}
	return attempt, err
}

// OpenModes lists the modes with an attempt that is open, or was when this save last saw it.
func (s *RankedSession) OpenModes(ctx context.Context) ([]mode.ID, error) {
	today, err := s.server.Attempts(ctx)
	open := slices.Collect(maps.Keys(s.seen))
	for _, attempt := range today.Attempts {
		if attempt.Record == nil {
			open = append(open, attempt.Mode)
		}
	}
	slices.Sort(open)
	return slices.Compact(open), err
}

// Look returns a mode's attempt as the server has it.
func (s *RankedSession) Look(ctx context.Context, id mode.ID) (*Attempt, error) {
	attempt, err := s.fetch(ctx, id)
	if err != nil {
		return nil, err
	}
	return attempt, s.remember(attempt)
}

// Choose makes a choice, given as JSON, at the step that this save last saw, and returns the events
// since that step. If the server has another choice there, that is the error, and the save catches up.
func (s *RankedSession) Choose(ctx context.Context, id mode.ID, text []byte) (*Attempt, []mode.Event, error) {
	attempt, err := s.fetch(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	choice, err := attempt.rules.ParseChoice(text)
	if err != nil {
		return nil, nil, fmt.Errorf("that is not a choice of this run: %w", err)
	}
	// The step is committed first, so that the same choice sent again after a lost answer is not taken for the next.
	if _, known := s.seen[id]; !known {
		if err := s.remember(attempt); err != nil {
			return nil, nil, err
		}
	}
	step := attempt.step()
	if seen, known := s.seen[id]; known {
		step = seen.Step
	}
	r, err := submit(ctx, s.server, attempt.witnessed, step, choice)
	if err != nil {
		return nil, nil, err
	}
	events, err := attempt.follow(r.attempt, step)
	if err == nil {
		err = s.remember(attempt)
	}
	return attempt, events, errors.Join(r.refusal, err)
}

// fetch returns the attempt that this save last saw open, or else today's.
func (s *RankedSession) fetch(ctx context.Context, id mode.ID) (*Attempt, error) {
	witnessed, err := s.server.Attempt(ctx, id, cmp.Or(s.seen[id].Day, api.Today))
	if api.CodeOf(err) == api.CodeNotFound {
		delete(s.seen, id)
		err = errors.Join(err, storedSteps.Store(s.link.saves, s.seen))
	}
	if err != nil {
		return nil, err
	}
	return s.link.newAttempt(witnessed)
}

func (s *RankedSession) remember(attempt *Attempt) error {
	id := attempt.witnessed.Mode
	if s.seen[id] = (seenStep{Day: attempt.witnessed.Day, Step: attempt.step()}); attempt.run.Result().Over() {
		delete(s.seen, id)
	}
	return storedSteps.Store(s.link.saves, s.seen)
}
