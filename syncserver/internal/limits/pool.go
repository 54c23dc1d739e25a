package limits

import (
	"context"
	"time"
)

const (
	busy     = "the server is busy"
	busyWait = 2 * time.Second
)

// Pool runs a few jobs at a time, in the order of their arrival, with a bounded queue.
type Pool struct {
	working, admitted chan struct{}
}

// NewPool returns a pool.
func NewPool(workers, queue int) *Pool {
	return &Pool{working: make(chan struct{}, workers), admitted: make(chan struct{}, workers+queue)}
}

// Do runs a job in its turn. It refuses at once if the queue is full.
func (p *Pool) Do(ctx context.Context, job func()) error {
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return refuse(busy, busyWait)
	}
	select {
	case p.working <- struct{}{}:
		defer func() { <-p.working }()
	case <-ctx.Done():
		return ctx.Err()
	}
	job()
	return nil
}
