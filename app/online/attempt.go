package online

import (
	"context"
	"encoding/json"

	"emberdeep/app/internal/records"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// Attempt is the player's run of a ranked daily. It lives on the server, so the
// save holds nothing of it until it has ended, and it takes no open run's place.
type Attempt struct {
	link      *Link
	witnessed api.Attempt
	rules     mode.Rules
	run       mode.Run
	entry     profile.Entry
}

// Header returns what was settled when the run started, but for the nonce.
func (a *Attempt) Header() record.Header {
	return record.Header{Mode: a.witnessed.Mode, Rules: a.witnessed.Rules, Setup: a.witnessed.Setup()}
}

// Rules returns the rules under which the run is played.
func (a *Attempt) Rules() mode.Rules { return a.rules }

// Run returns the state, for reading. Ask again after each choice.
func (a *Attempt) Run() mode.Run { return a.run }

// Loadout is empty, since everyone starts a daily alike.
func (a *Attempt) Loadout() mode.Loadout { return mode.Loadout{} }

// Finished returns the run's entry, once it has ended.
func (a *Attempt) Finished() (profile.Entry, bool) { return a.entry, a.entry.ID != "" }

func (a *Attempt) step() int { return len(a.witnessed.Choices) }

func (l *Link) newAttempt(witnessed api.Attempt) (*Attempt, error) {
	a := &Attempt{link: l}
	_, err := a.follow(witnessed, len(witnessed.Choices))
	return a, err
}

// follow plays what the server has witnessed, commits the record if the run has
// ended, and returns the events of the choices from a step on.
func (a *Attempt) follow(witnessed api.Attempt, from int) (events []mode.Event, err error) {
	rules, run, err := a.link.game.Rules().StartFrom(witnessed.Mode, witnessed.Rules, witnessed.Setup())
	if err == nil {
		events, err = record.PlayDaily(rules, run, witnessed.Choices, from)
	}
	if err != nil {
		return nil, msg.New("the server's ranked daily cannot be played here: %s", err)
	}
	if run.Result().Over() {
		if a.entry, err = a.link.keep(witnessed.Record); err != nil {
			return nil, err
		}
	}
	a.witnessed, a.rules, a.run = witnessed, rules, run
	return events, nil
}

// keep commits and counts a record that the server has made, unless a sync has brought it already.
func (l *Link) keep(body []byte) (profile.Entry, error) {
	stored, err := records.Replay(l.game.Rules(), body)
	if err != nil {
		return profile.Entry{}, msg.New("the server's record of the ranked daily cannot be replayed: %s", err)
	}
	if !l.game.Profile().Has(stored.ID) {
		if err := l.saves.Save().AddRecords(stored); err != nil {
			return profile.Entry{}, err
		}
		l.game.AdmitNew(*stored.Entry)
	}
	return *stored.Entry, nil
}

// startRequest returns the call that begins or resumes today's attempt at a mode. Any goroutine may make it.
func (l *Link) startRequest(id mode.ID) func(context.Context, *client.Client) (api.Attempt, error) {
	rules, err := l.game.Rules().Latest(id)
	return func(ctx context.Context, server *client.Client) (api.Attempt, error) {
		if err != nil {
			return api.Attempt{}, err
		}
		return server.StartAttempt(ctx, id, api.AttemptStart{Rules: rules.Info().Version})
	}
}

// serverAnswer is the server's answer to some choices.
type serverAnswer struct {
	attempt api.Attempt // as it now stands
	refusal error       // why it does not have the choices, if it does not
}

// submit sends the choices that follow a step of an attempt.
func submit(ctx context.Context, server *client.Client, attempt api.Attempt, step int, choices ...mode.Choice) (r serverAnswer, err error) {
	request := api.AttemptChoices{Step: step, Choices: make([]json.RawMessage, len(choices))}
	for i, choice := range choices {
		if request.Choices[i], err = json.Marshal(choice); err != nil {
			return r, err
		}
	}
	r.attempt, err = server.Choose(ctx, attempt.Mode, attempt.Day, request)
	if code := api.CodeOf(err); code == api.CodeConflict || code == api.CodeInvalid {
		r.refusal = err
		r.attempt, err = server.Attempt(ctx, attempt.Mode, attempt.Day)
	}
	return r, err
}
