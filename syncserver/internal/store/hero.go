package store

import (
	"context"
	"errors"

	"emberdeep/game/wilds"
)

// AdmitHero gives an account a place in the shared world, if it has none. [Store.SaveWorld] fills it.
func (s *Store) AdmitHero(ctx context.Context, id AccountID) error {
	return s.writeOne(ctx, `INSERT INTO wilds_heroes (account, hero, score) VALUES (?, ?, 0) ON CONFLICT DO NOTHING`, id, []byte("null"))
}

// Hero returns an account's hero in the shared world, or nil if it has had none.
func (s *Store) Hero(ctx context.Context, id AccountID) (*wilds.Hero, error) {
	hero, err := get[jsonColumn[*wilds.Hero]](s.read(ctx), `SELECT hero FROM wilds_heroes WHERE account = ?`, id)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return hero.value, err
}

func (c conn) saveHeroes(heroes map[AccountID]*wilds.Hero) error {
	for id, h := range heroes {
		var score int64
		if h.Stage == wilds.Alive {
			score = h.Score()
		}
		if err := c.exec(`UPDATE wilds_heroes SET hero = ?, score = ? WHERE account = ?`, asJSON(h), score, id); err != nil {
			return err
		}
	}
	return nil
}

func (c conn) saveDeaths(deaths []Death) error {
	for _, d := range deaths {
		err := c.exec(`INSERT INTO wilds_deaths (account, life, score, tick, standing) SELECT account, ?, ?, ?, ? FROM wilds_heroes WHERE account = ?`,
			d.Life, d.Standing.Score, int64(d.Tick), asJSON(d.Standing), d.Account)
		if err != nil {
			return err
		}
	}
	return nil
}

// BestLives returns the n best of the living, and each one's best death for the n accounts whose deaths are best.
func (s *Store) BestLives(ctx context.Context, n int) ([]wilds.LifeSummary, error) {
	c := s.read(ctx)
	living, err := listAs(c, jsonColumn[wilds.Hero].decoded, `SELECT hero FROM wilds_heroes WHERE score > 0 ORDER BY score DESC, account LIMIT ?`, n)
	if err != nil {
		return nil, err
	}
	lives, err := listAs(c, jsonColumn[wilds.LifeSummary].decoded, `SELECT standing FROM wilds_deaths AS d
		WHERE life = (SELECT life FROM wilds_deaths WHERE account = d.account ORDER BY score DESC, life DESC LIMIT 1)
		ORDER BY score DESC, tick, account LIMIT ?`, n)
	for _, h := range living {
		lives = append(lives, h.Summary())
	}
	return lives, err
}

// LatestDeaths returns the last n deaths, the latest first.
func (s *Store) LatestDeaths(ctx context.Context, n int) ([]wilds.LifeSummary, error) {
	return listAs(s.read(ctx), jsonColumn[wilds.LifeSummary].decoded, `SELECT standing FROM wilds_deaths ORDER BY tick DESC, account DESC LIMIT ?`, n)
}

// DeathsOf returns an account's last n deaths, the latest first.
func (s *Store) DeathsOf(ctx context.Context, id AccountID, n int) ([]wilds.LifeSummary, error) {
	return listAs(s.read(ctx), jsonColumn[wilds.LifeSummary].decoded, `SELECT standing FROM wilds_deaths WHERE account = ? ORDER BY life DESC LIMIT ?`, id, n)
}
