package world

import (
	"context"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/store"
)

func (l *leasedWorld) enter(ctx context.Context, account store.Account) (*Player, error) {
	if err := l.host.config.Store.AdmitHero(ctx, account.ID); err != nil {
		return nil, err
	}
	p := newPlayer(l, account.ID)
	if err := l.ask(func() error { return l.admit(p, wilds.Name(account.Username)) }); err != nil {
		return nil, err
	}
	return p, nil
}

// admit reads the hero only now, when no older login can still change it.
func (l *leasedWorld) admit(p *Player, name wilds.Name) error {
	p.choseAt = l.world.Now()
	if old := l.players[name]; old != nil && old.account == p.account {
		old.dismiss(ErrTakenOver)
		p.hero, l.players[name] = old.hero, p
		return nil
	} else if old != nil {
		l.remove(old) // its account was deleted, and its name taken again
	}

	ctx, cancel := storeContext()
	defer cancel()
	saved, err := l.host.config.Store.Hero(ctx, p.account)
	var events []wilds.Event
	switch {
	case err != nil:
	case saved == nil:
		err = l.world.Join(name)
	default:
		events, err = l.world.Resume(saved)
	}
	if err != nil {
		return err
	}
	p.hero, l.players[name] = l.world.Hero(name), p
	l.changedAt[p.hero.At] = true
	l.tell(events, p)
	return nil
}

// remove saves at once, so that the hero's next login finds it in the database.
func (l *leasedWorld) remove(p *Player) {
	_, events := l.world.Leave(p.hero.Name)
	l.tell(events, p)
	l.save()
	delete(l.players, p.hero.Name)
	p.dismiss(errLeft)
}
