package world

import (
	"errors"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/store"
)

// sweepEvery is how long a deleted account's name may keep its place in a fight.
const sweepEvery = wilds.Minute

// sweep makes the world forget those among the heroes away from a fight whose
// accounts are gone. Any instance may have deleted them, so it asks the
// database, and it runs beside the world so that nobody waits for that.
func (t *tenure) sweep(away []wilds.Name) {
	ctx, cancel := storeContext()
	defer cancel()
	for _, name := range away {
		account, err := t.keeper.config.Store.AccountNamed(ctx, string(name))
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			t.keeper.config.Log.Warn("deleted players could not be taken out of their fights", "error", err)
			return
		}
		if account.Username != string(name) && t.ask(func() error { return t.forget(name) }) != nil {
			return
		}
	}
}

func (t *tenure) forget(name wilds.Name) error {
	t.world.Forget(name)
	t.urgent = true
	return nil
}
