package store

import (
	"context"
	"errors"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// ErrHeld marks a shared world, or the redraw of a league, that another instance holds.
var ErrHeld = errors.New("another instance holds the shared world")

// WorldSettings is what is fixed when the shared world is first served.
type WorldSettings struct {
	Seed    dice.Seed
	Danger  wilds.Danger
	HostKey []byte // PEM
}

// CreateWorld makes the shared world unless there is one, and returns the settings that stand.
func (s *Store) CreateWorld(ctx context.Context, proposed WorldSettings) (settings WorldSettings, err error) {
	err = s.write(ctx, func(c conn) error {
		err := c.exec(`INSERT INTO wilds_world (id, seed, danger, host_key, tick, holder, lease) VALUES (1, ?, ?, ?, 0, '', 0) ON CONFLICT DO NOTHING`,
			string(proposed.Seed), string(proposed.Danger), proposed.HostKey)
		if err != nil {
			return err
		}
		settings, err = get[WorldSettings](c, `SELECT seed, danger, host_key AS hostkey FROM wilds_world`)
		return err
	})
	return settings, err
}

// Lease is one instance's right to write the shared world, or to redraw a league. Once
// it has run out another may take over, and from then on the first one's writes fail.
type Lease struct {
	Holder string
	Until  time.Time
}

// SavedWorld is the shared world without its heroes.
type SavedWorld struct {
	Now   wilds.Ticks
	Sites []*wilds.Site
}

// HoldWorld takes the lease and returns the world, or fails with [ErrHeld].
func (s *Store) HoldWorld(ctx context.Context, lease Lease, now time.Time) (saved SavedWorld, err error) {
	err = s.write(ctx, func(c conn) (err error) {
		saved.Now, err = get[wilds.Ticks](c, `UPDATE wilds_world SET holder = ?, lease = ? WHERE holder = ? OR lease <= ? RETURNING tick`,
			lease.Holder, lease.Until.Unix(), lease.Holder, now.Unix())
		if err != nil {
			return heldIfMissing(err)
		}
		saved.Sites, err = listAs(c, jsonColumn[*wilds.Site].decoded, `SELECT site FROM wilds_sites`)
		return err
	})
	return saved, err
}

func heldIfMissing(err error) error {
	if errors.Is(err, ErrNotFound) {
		return ErrHeld
	}
	return err
}

// ReleaseWorld ends a lease early, if it is still the holder's.
func (s *Store) ReleaseWorld(ctx context.Context, holder string) error {
	return s.writeOne(ctx, `UPDATE wilds_world SET holder = '', lease = 0 WHERE holder = ?`, holder)
}

// WorldChanges is one step from a saved world to the next.
type WorldChanges struct {
	Now       wilds.Ticks
	Heroes    map[AccountID]*wilds.Hero
	Deaths    []Death
	Sites     []*wilds.Site
	Forgotten []land.Pos
}

// Death is a life that has ended.
type Death struct {
	Account  AccountID
	Life     int
	Tick     wilds.Ticks
	Standing wilds.LifeSummary
}

// SaveWorld writes the changes and renews the lease, or fails with [ErrHeld].
// It leaves out the heroes of accounts that have been deleted.
func (s *Store) SaveWorld(ctx context.Context, lease Lease, changes WorldChanges) error {
	return s.write(ctx, func(c conn) error {
		_, err := get[int](c, `UPDATE wilds_world SET tick = ?, lease = ? WHERE holder = ? RETURNING id`,
			int64(changes.Now), lease.Until.Unix(), lease.Holder)
		if err != nil {
			return heldIfMissing(err)
		}
		if err := c.saveHeroes(changes.Heroes); err != nil {
			return err
		}
		if err := c.saveDeaths(changes.Deaths); err != nil {
			return err
		}
		return c.saveSites(changes.Sites, changes.Forgotten)
	})
}

func (c conn) saveSites(sites []*wilds.Site, forgotten []land.Pos) error {
	for _, p := range forgotten {
		if err := c.exec(`DELETE FROM wilds_sites WHERE x = ? AND y = ?`, p.X, p.Y); err != nil {
			return err
		}
	}
	var rows [][]any
	for _, site := range sites {
		rows = append(rows, []any{site.At.X, site.At.Y, asJSON(site)})
	}
	return c.insert(`INSERT INTO wilds_sites (x, y, site) VALUES ... ON CONFLICT (x, y) DO UPDATE SET site = excluded.site`, rows)
}
