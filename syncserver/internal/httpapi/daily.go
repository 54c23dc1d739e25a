package httpapi

import (
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

func (a *API) attempts(c *call) (api.Attempts, error) {
	return a.config.Dailies.Attempts(c.Context(), c.caller.Account)
}

func (a *API) startAttempt(c *call, start api.AttemptStart) (api.Attempt, error) {
	return a.config.Dailies.Start(c.Context(), c.caller.Account, mode.ID(c.PathValue("mode")), start)
}

func (a *API) attempt(c *call) (api.Attempt, error) {
	return a.config.Dailies.Attempt(c.Context(), c.attemptKey())
}

func (a *API) choose(c *call, choices api.AttemptChoices) (api.Attempt, error) {
	return a.config.Dailies.Choose(c.Context(), c.attemptKey(), choices)
}

func (c *call) attemptKey() store.AttemptKey {
	return store.AttemptKey{Account: c.caller.Account, Mode: mode.ID(c.PathValue("mode")), Day: dice.Seed(c.PathValue("day"))}
}
