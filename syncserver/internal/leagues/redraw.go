package leagues

import (
	"context"
	"crypto/rand"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/game/pit"
	"emberdeep/syncserver/internal/store"
)

const (
	// leaseTime is how long a redraw that was killed waits for another instance, or the same one restarted.
	leaseTime = time.Minute
	// entriesPerCommit is the most work that a kill wastes, and is small enough that no sync waits long for the commit.
	entriesPerCommit = 128
	// matchesPerDay bounds the redraws of all leagues together. A season that would need more has smaller samples.
	matchesPerDay  = 3_200_000
	smallestSample = 32
)

// Redraw scores anew each league that needs it, unless another instance is doing so. If it
// is cut short, the tables stand as they were, and the next call goes on from its last commit.
func (s *Service) Redraw(ctx context.Context) error {
	all, err := s.store.Leagues(ctx)
	for _, l := range all {
		if s.due(l) {
			err = errors.Join(err, s.redraw(ctx, l.Key, s.sampleSize(all)))
		}
	}
	return err
}

func (s *Service) today() dice.Seed { return dice.Daily(s.config.Now()) }

func (s *Service) due(l store.League) bool {
	switch {
	case l.Drawing != "":
		return true
	case l.Season != s.season():
		return false
	case l.Sampled():
		return l.Stale || l.Drawn < s.today()
	default:
		return l.Stale || l.Entries > s.config.WholeField
	}
}

func (s *Service) sampleSize(all []store.League) int {
	entries := 0
	for _, l := range all {
		if l.Season == s.season() {
			entries += l.Entries
		}
	}
	return min(s.config.WholeField, max(smallestSample, matchesPerDay/max(1, entries)))
}

func (s *Service) lease(holder string) store.Lease {
	return store.Lease{Holder: holder, Until: s.config.Now().Add(leaseTime)}
}

func (s *Service) redraw(ctx context.Context, key store.LeagueKey, sampleSize int) error {
	holder := rand.Text()
	l, err := s.store.HoldLeague(ctx, key, s.lease(holder), s.config.Now())
	if err == nil {
		err = s.redrawHeld(ctx, l, holder, sampleSize)
		err = errors.Join(err, s.store.ReleaseLeague(context.WithoutCancel(ctx), key, holder))
	}
	if errors.Is(err, store.ErrHeld) || errors.Is(err, store.ErrLeagueChanged) {
		return nil // it is another's work now, or it is still due at the next call
	}
	return err
}

func (s *Service) redrawHeld(ctx context.Context, l store.League, holder string, sampleSize int) error {
	rules, err := assets.PitRules(l.Rules)
	switch {
	case err != nil, !s.due(l): // another instance may have just finished it
		return err
	case l.Entries <= s.config.WholeField:
		return s.rescore(ctx, rules, l)
	case l.Drawing == "":
		if l, err = s.store.BeginRedraw(ctx, l, holder, s.today(), sampleSize); err != nil {
			return err
		}
	}
	return s.scoreAgainstSample(ctx, rules, l, holder)
}

// rescore has every entry of a small league meet every other again.
func (s *Service) rescore(ctx context.Context, rules *pit.Rules, l store.League) error {
	entries, err := s.store.PitEntries(ctx, l, 0, l.Entries)
	if err == nil {
		err = scoreAllPlayAll(rules, entries)
	}
	if err != nil {
		return err
	}
	return s.store.RescoreLeague(ctx, l, entries)
}

// scoreAgainstSample takes the entries in the order of their serials, and so also reaches those that come meanwhile.
func (s *Service) scoreAgainstSample(ctx context.Context, rules *pit.Rules, l store.League, holder string) error {
	sample, err := s.store.NextSample(ctx, l)
	if err != nil {
		return err
	}
	field, err := contendersOf(rules, sample)
	if err != nil {
		return err
	}
	for l.Drawing != "" {
		entries, err := s.store.PitEntries(ctx, l, l.Reached, entriesPerCommit)
		if err != nil {
			return err
		}
		reached := l.Serial
		if len(entries) == entriesPerCommit {
			reached = entries[len(entries)-1].Serial
		}
		if err := scoreEach(ctx, rules, entries, sample, field); err != nil {
			return err
		}
		if l, err = s.store.AdvanceRedraw(ctx, l.Key, s.lease(holder), entries, reached); err != nil {
			return err
		}
	}
	return nil
}

// workers is one for each core. It gives the runtime one more processor, for the requests: with all of its
// processors busy, it looks at the network only every 10 ms, and each query to PostgreSQL would wait that long.
var workers = sync.OnceValue(func() int {
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)
	return cores
})

// scoreEach sets the score of each entry against a sample, whose contenders are field.
func scoreEach(ctx context.Context, rules *pit.Rules, entries, sample []store.PitEntry, field []*pit.Contender) error {
	var group errgroup.Group
	group.SetLimit(workers())
	for i := range entries {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			opponents := field
			if own := slices.IndexFunc(sample, func(e store.PitEntry) bool { return e.Username == entries[i].Username }); own >= 0 {
				opponents = slices.Concat(field[:own], field[own+1:])
			}
			_, err := fight(rules, &entries[i], opponents)
			return err
		})
	}
	return group.Wait()
}
