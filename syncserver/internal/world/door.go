package world

import (
	"context"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/store"
)

func (t *tenure) enter(ctx context.Context, account store.Account) (*Player, error) {
	if err := t.keeper.config.Store.AdmitHero(ctx, account.ID); err != nil {
		return nil, err
	}
	p := newPlayer(t, account.ID)
	if err := t.ask(func() error { return t.admit(p, wilds.Name(account.Username)) }); err != nil {
		return nil, err
	}
	return p, nil
}

// admit reads the hero only now, when no older login can still change it.
func (t *tenure) admit(p *Player, name wilds.Name) error {
	if old := t.players[name]; old != nil && old.account == p.account {
		old.dismiss(ErrTakenOver)
		p.hero, t.players[name] = old.hero, p
		return nil
	} else if old != nil {
		t.remove(old) // its account was deleted, and its name taken again
	}

	ctx, cancel := storeContext()
	defer cancel()
	saved, err := t.keeper.config.Store.Hero(ctx, p.account)
	var events []wilds.Event
	switch {
	case err != nil:
	case saved == nil:
		err = t.world.Join(name)
	default:
		events, err = t.world.Resume(saved)
	}
	if err != nil {
		return err
	}
	p.hero, t.players[name] = t.world.Hero(name), p
	t.stirred[p.hero.At] = true
	t.tell(events, p)
	return nil
}

// remove saves at once, so that the hero's next login finds it in the database.
func (t *tenure) remove(p *Player) {
	_, events := t.world.Leave(p.hero.Name)
	t.tell(events, p)
	t.save()
	delete(t.players, p.hero.Name)
	p.dismiss(errLeft)
}
