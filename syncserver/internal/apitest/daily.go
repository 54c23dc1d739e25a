package apitest

import (
	"encoding/json"
	"slices"

	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
)

var rulebook = assets.Rulebook()

// Daily is an attempt at a ranked daily, played as far as the server last answered.
type Daily struct {
	api.Attempt
	Run    mode.Run
	Client Client
}

// StartDaily begins or resumes today's attempt at a mode.
func (c Client) StartDaily(id mode.ID) *Daily {
	c.T.Helper()
	rules, err := rulebook.Latest(id)
	if err != nil {
		c.T.Fatal(err)
	}
	d := &Daily{Client: c}
	d.follow(Must[api.Attempt](c, api.RouteStartAttempt, api.AttemptStart{Rules: rules.Info().Version}, string(id)))
	return d
}

func (d *Daily) follow(attempt api.Attempt) {
	d.Client.T.Helper()
	rules, run, err := rulebook.StartFrom(attempt.Mode, attempt.Rules, attempt.Setup())
	if err == nil {
		_, err = record.PlayDaily(rules, run, attempt.Choices, 0)
	}
	if err != nil {
		d.Client.T.Fatalf("the server's attempt cannot be played: %v", err)
	}
	d.Attempt, d.Run = attempt, run
}

// Send posts choices at the next step, and follows the answer unless it is a refusal.
func (d *Daily) Send(choices ...mode.Choice) error {
	d.Client.T.Helper()
	request := api.AttemptChoices{Step: len(d.Choices), Choices: make([]json.RawMessage, len(choices))}
	for i, choice := range choices {
		request.Choices[i], _ = json.Marshal(choice) // a choice marshals
	}
	attempt, err := Call[api.Attempt](d.Client, api.RouteChoose, request, string(d.Mode), string(d.Day))
	if err == nil {
		d.follow(attempt)
	}
	return err
}

// Choose is [Daily.Send], and fails the test on a refusal.
func (d *Daily) Choose(choices ...mode.Choice) {
	d.Client.T.Helper()
	if err := d.Send(choices...); err != nil {
		d.Client.T.Fatalf("step %d: %v", len(d.Choices), err)
	}
}

// Refresh follows the attempt as the server has it.
func (d *Daily) Refresh() {
	d.Client.T.Helper()
	d.follow(Must[api.Attempt](d.Client, api.RouteAttempt, nil, string(d.Mode), string(d.Day)))
}

// Open returns the choices that the run would accept.
func (d *Daily) Open() []mode.Choice { return d.Run.Choices(mode.Loadout{}) }

// Next returns a choice that moves the run on: the first that is not quiet, or else any but abandoning.
func (d *Daily) Next() mode.Choice {
	rules, _ := rulebook.Version(d.Mode, d.Rules) // the run is played under them
	open := slices.DeleteFunc(d.Open(), func(c mode.Choice) bool { return c.Verb() == mode.Abandon })
	if i := slices.IndexFunc(open, func(c mode.Choice) bool { return !slices.Contains(rules.Info().Quiet, c.Verb()) }); i >= 0 {
		return open[i]
	}
	return dice.OneOf(dice.New("TEST", "choice", int64(len(d.Choices))), open)
}
