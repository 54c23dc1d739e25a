package client

import (
	"context"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
)

// Attempts returns the account's attempts at today's ranked dailies.
func (c *Client) Attempts(ctx context.Context) (api.Attempts, error) {
	return ask[api.Attempts](ctx, c, call{route: api.RouteAttempts, retry: interactive})
}

// StartAttempt returns the account's attempt at today's ranked daily of a mode, and begins it if need be.
func (c *Client) StartAttempt(ctx context.Context, id mode.ID, start api.AttemptStart) (api.Attempt, error) {
	return ask[api.Attempt](ctx, c, call{route: api.RouteStartAttempt, values: []string{string(id)}, body: start, retry: interactive})
}

// Attempt returns the account's attempt at one day's ranked daily.
func (c *Client) Attempt(ctx context.Context, id mode.ID, day dice.Seed) (api.Attempt, error) {
	return ask[api.Attempt](ctx, c, call{route: api.RouteAttempt, values: []string{string(id), string(day)}, retry: interactive})
}

// Choose adds choices to an attempt, and returns it with the dice that they opened.
func (c *Client) Choose(ctx context.Context, id mode.ID, day dice.Seed, choices api.AttemptChoices) (api.Attempt, error) {
	return ask[api.Attempt](ctx, c, call{route: api.RouteChoose, values: []string{string(id), string(day)}, body: choices, retry: interactive})
}
