package online

import (
	"context"
	"slices"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// The pauses between tries, while a player waits for the server.
const (
	firstRankedPause   = time.Second
	longestRankedPause = 8 * time.Second
)

var (
	// errAwaiting refuses a choice while the result of the last is on its way.
	errAwaiting error = msg.New("the server has not answered the last choice yet")

	errPlayedElsewhere error = msg.New("this attempt has gone further on another machine")
)

// Dailies is where an account stands in the ranked dailies of the server's present day.
type Dailies struct {
	Day      dice.Seed
	Attempts map[mode.ID]*Attempt
}

// FetchDailies fetches the account's attempts of today.
func (c *Client) FetchDailies(done func(Dailies, error)) {
	request(c, func(ctx context.Context, server *client.Client) (api.Attempts, error) {
		return server.Attempts(ctx)
	}, func(today api.Attempts, err error) {
		dailies := Dailies{Day: today.Day, Attempts: map[mode.ID]*Attempt{}}
		for _, witnessed := range today.Attempts {
			// One that this version cannot play is left out, and starting it says why.
			if attempt, unplayable := c.link.newAttempt(witnessed); err == nil && unplayable == nil {
				dailies.Attempts[witnessed.Mode] = attempt
			}
		}
		done(dailies, err)
	})
}

// PlayRanked begins today's ranked daily of a mode, or takes it up where the server has it, which may be its end.
func (c *Client) PlayRanked(id mode.ID, done func(*RankedPlay, error)) {
	request(c, c.link.startRequest(id), func(witnessed api.Attempt, err error) {
		var attempt *Attempt
		if err == nil {
			attempt, err = c.link.newAttempt(witnessed)
		}
		if err != nil {
			done(nil, err)
			return
		}
		done(&RankedPlay{Attempt: attempt, client: c}, nil)
	})
}

// RankedPlay is an attempt whose choices go to the server in the background,
// again and again until it answers. Set Observer before the first choice.
type RankedPlay struct {
	*Attempt
	Observer RankedObserver

	client   *Client
	unsent   []mode.Choice // the server has not answered these
	awaiting bool          // the last of them reveals something, and has not been applied
	busy     bool          // with a request, or the pause before the next
	pause    time.Duration // 0 while the server answers
	left     bool
}

// RankedObserver is told what becomes of a [RankedPlay]'s choices.
type RankedObserver interface {
	// Witnessed gives the events of the choice that was awaited.
	Witnessed(events []mode.Event)
	// Connection says why the server has not answered and will be asked again, or with nil that it now has.
	Connection(fault error)
	// Replaced says that the run is now as the server has it, and why that is not as the player left it.
	Replaced(reason error)
	// Stopped says why the attempt cannot go on here.
	Stopped(reason error)
}

// Choose makes a choice. If its verb reveals nothing, it is applied and its events
// are returned. Otherwise the play is [RankedPlay.Awaiting] them.
func (p *RankedPlay) Choose(choice mode.Choice) (events []mode.Event, err error) {
	switch {
	case p.awaiting:
		return nil, errAwaiting
	case slices.Contains(p.rules.Info().Quiet, choice.Verb()):
		events, err = p.run.Apply(choice, p.Loadout())
	default:
		err = p.check(choice)
		p.awaiting = err == nil
	}
	if err != nil {
		return nil, err
	}
	p.unsent = append(p.unsent, choice)
	p.send()
	return events, nil
}

// check returns the rules' refusal of a choice, if any. Without the server's dice, how the choice turns out here means nothing.
func (p *RankedPlay) check(choice mode.Choice) error {
	snapshot, err := p.run.Snapshot()
	if err != nil {
		return err
	}
	scratch, err := p.rules.Restore(snapshot)
	if err == nil {
		_, err = scratch.Apply(choice, p.Loadout())
	}
	return err
}

// Awaiting reports whether the result of a choice is on its way.
func (p *RankedPlay) Awaiting() bool { return p.awaiting }

// Leave stops asking and telling. The attempt stays on the server as it was witnessed.
func (p *RankedPlay) Leave() { p.left = true }

func (p *RankedPlay) send() {
	if p.busy || p.left || len(p.unsent) == 0 || p.client.life.Err() != nil {
		return
	}
	p.busy = true
	witnessed, choices := p.witnessed, slices.Clone(p.unsent)
	request(p.client, func(ctx context.Context, server *client.Client) (serverAnswer, error) {
		return submit(ctx, server, witnessed, len(witnessed.Choices), choices...)
	}, func(r serverAnswer, err error) {
		switch code := api.CodeOf(err); {
		case p.left:
		case err == nil:
			if p.busy = false; p.pause > 0 {
				p.pause = 0
				p.Observer.Connection(nil)
			}
			p.take(r, len(choices))
		case !p.client.SignedIn():
			p.stop(ErrSignedOut)
		case code == "", code == api.CodeInternal, code == api.CodeRateLimited:
			p.retry(err)
		default:
			p.stop(err)
		}
	})
}

// take follows the server's answer to the first of the unsent choices.
func (p *RankedPlay) take(r serverAnswer, answered int) {
	expected := p.step() + answered
	events, err := p.follow(r.attempt, expected-1)
	if err != nil {
		p.stop(err)
		return
	}
	if r.refusal == nil && p.step() != expected {
		r.refusal = errPlayedElsewhere
	}
	if r.refusal != nil {
		p.unsent, p.awaiting = nil, false
		p.Observer.Replaced(r.refusal)
		return
	}
	if p.unsent = p.unsent[answered:]; len(p.unsent) > 0 {
		p.applyUnsent()
		p.send()
	} else if p.awaiting {
		p.awaiting = false
		p.Observer.Witnessed(events)
	}
}

// applyUnsent makes again the choices that have been shown since the last request left.
func (p *RankedPlay) applyUnsent() {
	shown := p.unsent
	if p.awaiting {
		shown = shown[:len(shown)-1]
	}
	for _, choice := range shown {
		_, _ = p.run.Apply(choice, p.Loadout()) // it was accepted in this same state
	}
}

func (p *RankedPlay) retry(fault error) {
	p.pause = min(max(2*p.pause, firstRankedPause), longestRankedPause)
	p.client.loop.After(max(p.pause, client.RetryAfter(fault)), func() {
		p.busy = false
		p.send()
	})
	p.Observer.Connection(fault)
}

func (p *RankedPlay) stop(reason error) {
	p.Leave()
	p.Observer.Stopped(reason)
}
