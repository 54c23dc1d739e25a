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
		s.sweepUntilDone(ctx)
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

func (s *Server) sweepUntilDone(ctx context.Context) {
	for ticks := time.Tick(sweepEvery); ; {
		if err := s.Store.Sweep(ctx, s.config.Now()); err != nil && ctx.Err() == nil {
			s.config.Log.Error("expired sessions could not be removed", "error", err)
		}
		if err := s.Boards.Dailies.Sweep(ctx); err != nil && ctx.Err() == nil {
			s.config.Log.Error("past dailies could not be closed", "error", err)
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
