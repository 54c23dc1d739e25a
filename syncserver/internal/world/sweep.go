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
func (l *leasedWorld) sweep(away []wilds.Name) {
	ctx, cancel := storeContext()
	defer cancel()
	for _, name := range away {
		account, err := l.host.config.Store.AccountNamed(ctx, string(name))
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			l.host.config.Log.Warn("deleted players could not be taken out of their fights", "error", err)
			return
		}
		if account.Username != string(name) && l.ask(func() error { return l.forget(name) }) != nil {
			return
		}
	}
}

func (l *leasedWorld) forget(name wilds.Name) error {
	l.world.Forget(name)
	l.urgent = true
	return nil
}
