// Package limits keeps any one caller from using up the server. Its refusals
// are [api.CodeRateLimited] errors that say when to come back. Each instance
// counts for itself.
package limits

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"emberdeep/sync/api"
)

// Rate is an allowance: so much at once, and so much more each second. The zero Rate is no limit.
type Rate struct {
	PerSecond float64
	Burst     int
}

// Times returns the rate scaled. A factor of 0 lifts it.
func (r Rate) Times(factor int) Rate { return Rate{r.PerSecond * float64(factor), r.Burst * factor} }

// Limiter holds each key to a rate. It is safe for concurrent use.
type Limiter[K comparable] struct {
	rate    Rate
	refusal string
	now     func() time.Time

	mu      sync.Mutex
	buckets map[K]*rate.Limiter
	pruneAt int
}

// NewLimiter returns a limiter whose errors open with refusal.
func NewLimiter[K comparable](r Rate, refusal string, now func() time.Time) *Limiter[K] {
	return &Limiter[K]{rate: r, refusal: refusal, now: now, buckets: map[K]*rate.Limiter{}}
}

// Take uses one unit of a key's allowance, or refuses.
func (l *Limiter[K]) Take(key K) error { return l.admit(key, 1) }

// Check refuses a key whose allowance is used up, and uses none of it.
func (l *Limiter[K]) Check(key K) error { return l.admit(key, 0) }

// Charge uses units of a key's allowance after the fact, even into debt.
func (l *Limiter[K]) Charge(key K, units int) {
	if l.rate == (Rate{}) {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	l.bucket(key, now).ReserveN(now, min(units, l.rate.Burst))
}

func (l *Limiter[K]) admit(key K, units int) error {
	if l.rate == (Rate{}) {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	bucket := l.bucket(key, now)
	if short := 1 - bucket.TokensAt(now); short > 0 {
		return refuse(l.refusal, time.Duration(short/l.rate.PerSecond*float64(time.Second)))
	}
	bucket.ReserveN(now, units)
	return nil
}

// bucket forgets full buckets whenever the map has doubled, so that it holds only recent callers.
func (l *Limiter[K]) bucket(key K, now time.Time) *rate.Limiter {
	if l.buckets[key] == nil {
		if len(l.buckets) >= l.pruneAt {
			maps.DeleteFunc(l.buckets, func(_ K, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(l.rate.Burst) })
			l.pruneAt = max(1024, 2*len(l.buckets))
		}
		l.buckets[key] = rate.NewLimiter(rate.Limit(l.rate.PerSecond), l.rate.Burst)
	}
	return l.buckets[key]
}

func refuse(reason string, wait time.Duration) error {
	wait = (wait + time.Second - 1).Truncate(time.Second)
	wait = max(wait, time.Second)
	return &api.Error{Code: api.CodeRateLimited, Message: reason + ": try again in " + wait.String(), RetryAfter: wait}
}
