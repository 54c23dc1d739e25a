package server

import (
	"context"
	"net/http"
	"sync"
	"time"
)

const (
	healthTimeout = 5 * time.Second
	// healthLasts is how long one check's result is given out. A check writes, and anyone may ask for one.
	healthLasts = time.Second
)

// lastHealth is the latest check of the database.
type lastHealth struct {
	mu      sync.Mutex
	expires time.Time
	err     error
}

func (s *Server) serveHealth(w http.ResponseWriter, r *http.Request) {
	if s.checkHealth(r.Context()) != nil {
		http.Error(w, "the database takes no writes", http.StatusServiceUnavailable)
		return
	}
	_, _ = w.Write([]byte("ok\n")) // a caller who has gone needs no answer
}

func (s *Server) checkHealth(ctx context.Context) error {
	last := &s.health
	last.mu.Lock()
	defer last.mu.Unlock()
	if s.config.Now().Before(last.expires) {
		return last.err
	}
	// Others will be given this result, so it must not depend on whether this caller waits.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), healthTimeout)
	defer cancel()
	if last.err = s.Store.CheckWritable(ctx); last.err != nil {
		s.config.Log.ErrorContext(ctx, "the database takes no writes", "error", last.err)
	}
	last.expires = s.config.Now().Add(healthLasts)
	return last.err
}
