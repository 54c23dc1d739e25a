package daily

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// Choose adds choices to an attempt, and commits them before it returns what they revealed.
func (s *Service) Choose(ctx context.Context, key store.AttemptKey, request api.AttemptChoices) (api.Attempt, error) {
	for {
		if revealed, err := s.choose(ctx, key, request); !errors.Is(err, store.ErrOvertaken) {
			return revealed, err
		}
	}
}

func (s *Service) choose(ctx context.Context, key store.AttemptKey, request api.AttemptChoices) (api.Attempt, error) {
	daily, attempt, err := s.load(ctx, key)
	if err != nil {
		return api.Attempt{}, err
	}
	fresh, err := s.unwitnessed(daily, attempt, request)
	if err != nil {
		return api.Attempt{}, err
	}
	if len(fresh) == 0 {
		return s.reveal(ctx, daily, attempt)
	}

	step := len(attempt.Choices)
	var refusal error
	if err := s.charged(key.Account, func() { attempt, refusal = s.play(daily, attempt, fresh) }); err != nil {
		return api.Attempt{}, err
	}
	// The choices before a refused one stand. If they did not, the refusal would tell for free how they had turned out.
	if len(attempt.Choices) > step {
		attempt.Chosen = s.config.Now()
		if err := s.store.AdvanceAttempt(ctx, attempt, step); err != nil {
			return api.Attempt{}, err
		}
	}
	revealed, err := s.reveal(ctx, daily, attempt)
	if err = cmp.Or(err, refusal); err != nil {
		return api.Attempt{}, err
	}
	return revealed, nil
}

// unwitnessed returns the choices of a request that are new, and refuses one that departs from the attempt.
func (s *Service) unwitnessed(daily store.Daily, attempt store.Attempt, request api.AttemptChoices) ([]mode.Choice, error) {
	if request.Step < 0 || request.Step > len(attempt.Choices) {
		return nil, api.Errorf(api.CodeConflict, "the server has witnessed %d choices of this attempt, not %d", len(attempt.Choices), request.Step)
	}
	rules, err := s.config.Rules.Version(daily.Mode, daily.Rules)
	if err != nil {
		return nil, err
	}
	var fresh []mode.Choice
	for i, text := range request.Choices {
		choice, err := rules.ParseChoice(text)
		if err != nil {
			return nil, api.Errorf(api.CodeInvalid, "that is not a choice of this run: %v", err)
		}
		step := request.Step + i
		switch canonical, _ := json.Marshal(choice); { // a choice marshals
		case step < len(attempt.Choices) && bytes.Equal(canonical, attempt.Choices[step]):
		case s.isOver(daily):
			return nil, errClosed(daily)
		case step < len(attempt.Choices):
			return nil, api.Errorf(api.CodeConflict, "a different choice has already been made at this step of the ranked daily, and it stands")
		default:
			fresh = append(fresh, choice)
		}
	}
	return fresh, nil
}

// play replays an attempt from the secret, and adds choices to it until one is refused.
// With an error too, the attempt that it returns is whole.
func (s *Service) play(daily store.Daily, attempt store.Attempt, fresh []mode.Choice) (store.Attempt, error) {
	dealer := dice.NewDealer(daily.Secret)
	defer dealer.Close()
	rules, err := s.config.Rules.Version(daily.Mode, daily.Rules)
	if err != nil {
		return attempt, err
	}
	run, err := rules.Start(mode.Setup{Kind: mode.Daily, Seed: dealer.Seed()})
	if err == nil {
		_, err = record.PlayDaily(rules, run, attempt.Choices, len(attempt.Choices))
	}
	if err != nil {
		return attempt, fmt.Errorf("a stored attempt cannot be replayed: %w", err)
	}

	attempt.Dice = dealer.Revealed()
	for _, choice := range fresh {
		if len(attempt.Choices) >= api.MaxAttemptChoices && choice.Verb() != mode.Abandon {
			return attempt, api.Errorf(api.CodeInvalid, "a ranked daily has at most %d choices: this one can only be abandoned", api.MaxAttemptChoices)
		}
		text, err := json.Marshal(choice)
		if err == nil {
			_, err = run.Apply(choice, mode.Loadout{})
		}
		if err != nil {
			return attempt, api.Errorf(api.CodeInvalid, "%v", err)
		}
		attempt.Choices, attempt.Dice, attempt.Ended = append(attempt.Choices, text), dealer.Revealed(), run.Result().Over()
	}
	return attempt, nil
}
