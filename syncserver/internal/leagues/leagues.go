// Package leagues runs the Pit's leagues: it takes entries, places them, and redraws the samples.
// All state is in the store, so any instance may serve any request.
package leagues

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"emberdeep/assets"
	"emberdeep/game/pit"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Config is the service's settings.
type Config struct {
	Rules        *record.Rulebook
	Now          func() time.Time
	ReplayMillis limits.Rate
	// WholeField replaces [pit.WholeField], so that a test's league need not be large.
	WholeField int
}

// Service runs the leagues. It is safe for concurrent use.
type Service struct {
	store  *store.Store
	config Config
	work   *limits.Limiter[store.AccountID]
	// placing takes one entry at a time, since in a small league each changes the next one's opponents.
	placing *limits.Pool
	opening sync.Mutex
}

// placingQueue is the most entries that wait their turn.
const placingQueue = 128

// New returns the service.
func New(db *store.Store, config Config) *Service {
	config.WholeField = cmp.Or(config.WholeField, pit.WholeField)
	return &Service{store: db, config: config, placing: limits.NewPool(1, placingQueue),
		work: limits.NewLimiter[store.AccountID](config.ReplayMillis, "this account's entries have had their share of replay time", config.Now)}
}

func (s *Service) season() pit.Season { return pit.SeasonOf(s.config.Now()) }

// Seasons returns the seasons that have tables, the newest first.
func (s *Service) Seasons(ctx context.Context) ([]string, error) {
	all, err := s.store.Leagues(ctx)
	seasons := []string{string(s.season())}
	for _, l := range all {
		seasons = append(seasons, string(l.Season))
	}
	slices.SortFunc(seasons, func(a, b string) int { return cmp.Compare(b, a) })
	return slices.Compact(seasons), err
}

// league returns a league of a season, or with none of the present one, which the first to ask opens.
func (s *Service) league(ctx context.Context, season pit.Season, act int) (store.League, error) {
	present := s.season()
	season = cmp.Or(season, present)
	if act < 1 || act > pit.Leagues {
		return store.League{}, api.Errorf(api.CodeNotFound, "the Pit's leagues are 1 to %d", pit.Leagues)
	}
	if _, valid := season.Start(); !valid {
		return store.League{}, api.Errorf(api.CodeNotFound, "a season is written like %s, not %.20q", present, season)
	}
	l, err := s.store.League(ctx, store.LeagueOf(season, act))
	switch {
	case !errors.Is(err, store.ErrNotFound):
		return l, err
	case season != present:
		return l, api.Errorf(api.CodeNotFound, "the Pit had no season %s here", season)
	}
	if err := s.open(ctx, season); err != nil {
		return l, err
	}
	return s.store.League(ctx, store.LeagueOf(season, act))
}

// open begins a season under the latest rules, with the shipped teams.
func (s *Service) open(ctx context.Context, season pit.Season) error {
	s.opening.Lock()
	defer s.opening.Unlock()
	if _, err := s.store.League(ctx, store.LeagueOf(season, 1)); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	rules := assets.LatestPit()
	var leagues [pit.Leagues][]store.PitEntry
	for _, e := range rules.Shipped {
		leagues[e.Team.Act-1] = append(leagues[e.Team.Act-1], store.PitEntry{Username: e.Name, Bot: e.Bot, Team: rules.Code(e.Team)})
	}
	for _, entries := range leagues {
		if err := scoreAllPlayAll(rules, entries); err != nil {
			return err
		}
	}
	return s.store.OpenSeason(ctx, season, rules.Version, leagues)
}

func scoreAllPlayAll(rules *pit.Rules, entries []store.PitEntry) error {
	field, err := contendersOf(rules, entries)
	if err != nil {
		return err
	}
	for i, score := range new(pit.Referee).AllPlayAll(field) {
		entries[i].Score = score
	}
	return nil
}

func contendersOf(rules *pit.Rules, entries []store.PitEntry) (field []*pit.Contender, err error) {
	field = make([]*pit.Contender, len(entries))
	for i, e := range entries {
		if field[i], err = rules.ContenderOf(e.Team); err != nil {
			return nil, err
		}
	}
	return field, nil
}
