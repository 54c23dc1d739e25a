package main

import (
	"context"
	"errors"
	"fmt"

	"emberdeep/app"
	"emberdeep/app/online"
	"emberdeep/game/mode"
)

// applyRanked makes a choice of the server's ranked daily.
func (c *actCommand) applyRanked(game *app.App, verb mode.Verb, text []byte) (done acted, err error) {
	login, err := loginOf(c.User)
	if err != nil {
		return acted{}, err
	}
	if _, isCamps := campVerbs[verb]; isCamps && verb != doStart && verb != doLook {
		return acted{}, fmt.Errorf("%q is a choice of the camp, which takes no --server", verb)
	}
	ctx := context.Background()
	err = game.Link.WithRanked(ctx, c.Server, login, func(session *online.RankedSession) (err error) {
		if verb == doStart {
			done, err = startRanked(ctx, session, text)
		} else {
			done, err = c.continueRanked(ctx, session, verb, text)
		}
		return err
	})
	if _, is := errors.AsType[*online.OtherOwnerError](err); is {
		err = fmt.Errorf("%w: settle that first, with embertool sync", err)
	}
	done.public = true
	return done, err
}

func startRanked(ctx context.Context, session *online.RankedSession, text []byte) (acted, error) {
	start, err := decodeCampChoice[startChoice](text)
	switch {
	case err != nil:
		return acted{}, err
	case start.Mode == "":
		return acted{}, errors.New(`say which daily to start, as in {"do":"start","mode":"dungeon"}`)
	case start.Kind != "" && start.Kind != mode.Daily, start.Seed != "", start.Depth != 0, len(start.Options) > 0:
		return acted{}, errors.New("--server starts only the ranked daily, which takes no seed, depth or options")
	}
	if err := checkMode(start.Mode); err != nil {
		return acted{}, err
	}
	attempt, err := session.Start(ctx, start.Mode)
	if err != nil {
		return acted{}, err
	}
	return acted{events: []mode.Event{started{Mode: start.Mode, Setup: mode.Setup{Kind: mode.Daily}}}, play: attempt}, nil
}

func (c *actCommand) continueRanked(ctx context.Context, session *online.RankedSession, verb mode.Verb, text []byte) (acted, error) {
	id := c.Mode
	if id == "" {
		switch open, err := session.OpenModes(ctx); {
		case err != nil:
			return acted{}, err
		case len(open) == 1:
			id = open[0]
		case verb == doLook:
			return acted{}, nil
		case len(open) == 0:
			return acted{}, errors.New(`no ranked daily is open: start one with {"do":"start","mode":"dungeon"}`)
		default:
			return acted{}, fmt.Errorf("several ranked dailies are open: pick one of %v with --mode", open)
		}
	}
	if verb == doLook {
		attempt, err := session.Look(ctx, id)
		return acted{play: attempt}, err
	}
	attempt, events, err := session.Choose(ctx, id, text)
	return acted{events: events, play: attempt}, err
}
