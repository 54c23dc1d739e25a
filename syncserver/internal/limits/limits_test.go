package limits

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"emberdeep/sync/api"
)

func waitOf(err error) time.Duration {
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Code == api.CodeRateLimited {
		return refusal.RetryAfter
	}
	return 0
}

func TestWorkChargedAfterwardsIsWaitedOff(t *testing.T) {
	now := time.Unix(0, 0)
	l := NewLimiter[string](Rate{PerSecond: 10, Burst: 100}, "enough", func() time.Time { return now })
	l.Charge("ada", 90)
	if err := l.Check("ada"); err != nil {
		t.Fatal(err)
	}
	l.Charge("ada", 60)
	if got := waitOf(l.Check("ada")); got != 6*time.Second || l.Check("bo") != nil {
		t.Errorf("50 in debt, she must wait %v, want 6s and no one else", got)
	}
	if now = now.Add(6 * time.Second); l.Check("ada") != nil {
		t.Error("she is still refused")
	}
}

func TestOnlyRecentCallersAreRemembered(t *testing.T) {
	now := time.Unix(0, 0)
	l := NewLimiter[int](Rate{PerSecond: 1, Burst: 2}, "enough", func() time.Time { return now })
	for key := range 10_000 {
		now = now.Add(10 * time.Millisecond)
		l.Charge(key, 1)
		l.Charge(-1, 1)
	}
	if len(l.buckets) > 1024 || l.Check(-1) == nil {
		t.Errorf("%d callers are remembered, or the busy one is forgotten", len(l.buckets))
	}
}

func TestAPoolQueuesAndThenRefuses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, release, started := NewPool(1, 2), make(chan struct{}), make(chan struct{}, 3)
		leaving, leave := context.WithCancel(t.Context())
		for _, ctx := range []context.Context{t.Context(), t.Context(), leaving} {
			go func() { _ = pool.Do(ctx, func() { started <- struct{}{}; <-release }) }()
			synctest.Wait()
		}
		if err := pool.Do(t.Context(), func() {}); waitOf(err) == 0 || len(started) != 1 {
			t.Errorf("with a full queue: %v, and %d jobs are running", err, len(started))
		}
		leave()
		synctest.Wait()
		close(release)
		if synctest.Wait(); len(started) != 2 {
			t.Errorf("%d jobs ran, want all but the one whose caller left", len(started))
		}
	})
}

func TestInFlightBoundsBytesAndEachKey(t *testing.T) {
	limit := NewInFlight[string](10, 1)
	send := func(key, body string) (*Slot[string], error) {
		slot, err := limit.Acquire(key, strings.NewReader(body))
		if err == nil {
			_, err = io.ReadAll(slot)
		}
		return slot, err
	}
	hers, _ := send("ada", "123456")
	for key, body := range map[string]string{"ada": "1", "bo": "12345"} {
		if _, err := send(key, body); waitOf(err) == 0 {
			t.Errorf("%s got in with %d bytes", key, len(body))
		}
	}
	hers.Release()
	if _, err := send("ada", "1234567890"); err != nil {
		t.Errorf("once it is empty: %v", err)
	}
}
