package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"emberdeep/sync/api"
)

const (
	// transferTime lets the largest record cross a line of under 1 Mbit/s.
	transferTime = 5 * time.Minute
	// graceTime lets an upload that has arrived be replayed and answered.
	graceTime = api.MaxReplayTime + 5*time.Second
	// idleTime outlasts the game's 90 seconds and Caddy's 2 minutes, so that they
	// close a spare connection first, and never send on one that is being closed.
	idleTime   = 3 * time.Minute
	sweepEvery = time.Hour
	// redrawEvery is how soon a league of the Pit is seen to need a redraw.
	redrawEvery = 5 * time.Second
)

// Serve answers requests until ctx ends, and then lets those under way finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s.Handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       transferTime,
		WriteTimeout:      transferTime + graceTime,
		IdleTimeout:       idleTime,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		repeat(ctx, redrawEvery, s.redraw)
		return nil
	})
	group.Go(func() error {
		repeat(ctx, sweepEvery, s.sweep)
		s.config.Log.Info("shutting down")
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), graceTime)
		defer cancel()
		if err := server.Shutdown(grace); err != nil {
			s.config.Log.Warn("some requests were cut off")
		}
		return server.Close()
	})
	return group.Wait()
}

// repeat does a job at once, and then at intervals until ctx ends.
func repeat(ctx context.Context, interval time.Duration, job func(context.Context)) {
	for ticks := time.Tick(interval); ; {
		job(ctx)
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}

func (s *Server) sweep(ctx context.Context) {
	if err := s.Store.Sweep(ctx, s.config.Now()); err != nil && ctx.Err() == nil {
		s.config.Log.Error("expired sessions could not be removed", "error", err)
	}
	if err := s.Boards.Dailies.Sweep(ctx); err != nil && ctx.Err() == nil {
		s.config.Log.Error("past dailies could not be closed", "error", err)
	}
}

func (s *Server) redraw(ctx context.Context) {
	if err := s.Boards.Pit.Redraw(ctx); err != nil && ctx.Err() == nil {
		s.config.Log.Error("the Pit could not be redrawn", "error", err)
	}
}
