package opentdb_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"emberdeep/sync/opentdb"
	"emberdeep/sync/opentdb/opentdbtest"
)

var film, art = opentdb.Category{ID: 11, Name: "Film"}, opentdb.Category{ID: 25, Name: "Art"}

// fetch returns how many results were handed over, and fails on a repeat.
func fetch(t *testing.T, service *opentdbtest.Service, categories ...opentdb.Category) (int, error) {
	t.Helper()
	seen := map[string]bool{}
	err := opentdb.New(service.Config()).Download(t.Context(), categories, func(b opentdb.Batch) error {
		var results []json.RawMessage
		if b.Results != nil {
			if err := json.Unmarshal(b.Results, &results); err != nil {
				return err
			}
		}
		for _, result := range results {
			if seen[string(result)] {
				t.Errorf("%s came twice", result)
			}
			seen[string(result)] = true
		}
		return nil
	})
	return len(seen), err
}

// answering replaces the replies to a range of calls.
func answering(first, last, status int, body string) func(int, http.ResponseWriter, *http.Request) bool {
	return func(call int, w http.ResponseWriter, _ *http.Request) bool {
		if call < first || call > last {
			return false
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
		return true
	}
}

func TestWholeCategoriesComeAtTheServicesPace(t *testing.T) {
	service := opentdbtest.Start(t, map[int]int{film.ID: 123, art.ID: 7})
	got, err := fetch(t, service, film, art, opentdb.Category{ID: 99})
	want := opentdbtest.Tally{Calls: 3 + 1 + 3 + 1, Tokens: 1, LargestAmount: 50} // counts, the token, film, art
	if err != nil || got != 130 || service.Tally() != want {
		t.Errorf("got %d questions, %+v, %v; want 130, %+v", got, service.Tally(), err, want)
	}
}

func TestACountThatIsTooHighStillBringsEverything(t *testing.T) {
	for _, size := range []int{0, 1, 30, 50, 77} {
		service := opentdbtest.Start(t, map[int]int{film.ID: size})
		service.Overcount = 9
		if got, err := fetch(t, service, film); err != nil || got != size || service.Tally().Resets > 1 {
			t.Errorf("of %d questions, got %d, %+v, %v", size, got, service.Tally(), err)
		}
	}
}

func TestAnExpiredTokenIsReplaced(t *testing.T) {
	service := opentdbtest.Start(t, map[int]int{film.ID: 123})
	service.Intercept = func(call int, _ http.ResponseWriter, _ *http.Request) bool {
		if call == 4 {
			service.After(7 * time.Hour)
		}
		return false
	}
	if got, err := fetch(t, service, film); err != nil || got != 123 || service.Tally().Tokens != 2 {
		t.Errorf("got %d questions, %+v, %v", got, service.Tally(), err)
	}
}

func TestATokenThatRanDryOnALostReplyIsReset(t *testing.T) {
	service := opentdbtest.Start(t, map[int]int{film.ID: 123})
	service.Intercept = func(call int, w http.ResponseWriter, r *http.Request) bool {
		if call == 4 {
			service.ServeHTTP(httptest.NewRecorder(), r)
			w.WriteHeader(http.StatusGatewayTimeout)
		}
		return call == 4
	}
	if got, err := fetch(t, service, film); err != nil || got != 123 || service.Tally().Resets != 1 || service.Tally().TooSoon > 0 {
		t.Errorf("got %d questions, %+v, %v", got, service.Tally(), err)
	}
}

func TestTrouble(t *testing.T) {
	const always, busy = 1000, `{"response_code":5,"result":[]}`
	for name, c := range map[string]struct {
		first, last, status int
		body                string
		want                error
		questions, calls    int
	}{
		"a passing 429":        {4, 5, 429, busy, nil, 60, 6},
		"a passing code 5":     {4, 5, 200, busy, nil, 60, 6},
		"a passing 503":        {1, 2, 503, "", nil, 60, 6},
		"a lasting 429":        {4, always, 429, busy, opentdb.ErrBusy, 50, 7},
		"a lasting 503":        {4, always, 503, "", opentdb.ErrUnreachable, 50, 7},
		"code 2":               {4, always, 200, `{"response_code":2,"results":[]}`, opentdb.ErrBadReply, 50, 4},
		"an unknown code":      {4, always, 200, `{"response_code":9}`, opentdb.ErrBadReply, 50, 4},
		"an empty success":     {4, always, 200, `{}`, opentdb.ErrBadReply, 50, 4},
		"a web page":           {1, always, 200, "<html>", opentdb.ErrBadReply, 0, 1},
		"a 404":                {1, always, 404, "", opentdb.ErrBadReply, 0, 1},
		"no count":             {1, always, 200, `{}`, opentdb.ErrBadReply, 0, 1},
		"no token":             {2, always, 200, `{}`, opentdb.ErrBadReply, 0, 2},
		"tokens never honored": {2, always, 200, `{"response_code":3,"token":"t"}`, opentdb.ErrBadReply, 0, 9},
		"a huge reply":         {1, always, 200, strings.Repeat(" ", 2<<20), opentdb.ErrBadReply, 0, 1},
	} {
		t.Run(name, func(t *testing.T) {
			service := opentdbtest.Start(t, map[int]int{film.ID: 60})
			service.Intercept = answering(c.first, c.last, c.status, c.body)
			got, err := fetch(t, service, film)
			if !errors.Is(err, c.want) || got != c.questions || service.Tally().Calls != c.calls {
				t.Errorf("got %d questions in %d calls, %v; want %d in %d, %v", got, service.Tally().Calls, err, c.questions, c.calls, c.want)
			}
		})
	}
}

func TestADroppedConnectionIsNamedWithoutTheToken(t *testing.T) {
	service := opentdbtest.Start(t, map[int]int{film.ID: 60})
	service.Intercept = func(call int, _ http.ResponseWriter, _ *http.Request) bool {
		if call > 2 {
			panic(http.ErrAbortHandler)
		}
		return false
	}
	if _, err := fetch(t, service, film); !errors.Is(err, opentdb.ErrUnreachable) || strings.Contains(err.Error(), "token") {
		t.Errorf("got %v", err)
	}
}

// stoppedClock cancels whoever waits on it.
type stoppedClock struct{ cancel func() }

func (stoppedClock) Now() time.Time { return time.Unix(0, 0) }

func (c stoppedClock) After(time.Duration) <-chan time.Time {
	c.cancel()
	return nil
}

func TestCancellingEndsAWait(t *testing.T) {
	service := opentdbtest.Start(t, map[int]int{film.ID: 60})
	ctx, cancel := context.WithCancel(t.Context())
	client := opentdb.New(opentdb.Config{BaseURL: service.Config().BaseURL, Clock: stoppedClock{cancel}})
	err := client.Download(ctx, []opentdb.Category{film}, func(opentdb.Batch) error { return nil })
	if !errors.Is(err, context.Canceled) || service.Tally().Calls != 1 {
		t.Errorf("got %v after %d calls", err, service.Tally().Calls)
	}
}
