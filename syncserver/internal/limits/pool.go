package limits

import (
	"context"
	"sync"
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

// Room bounds the bytes that requests hold in memory, and how many of those requests one key has.
type Room[K comparable] struct {
	perKey int

	mu     sync.Mutex
	free   int64
	guests map[K]int
}

// NewRoom returns an empty room.
func NewRoom[K comparable](bytes int64, perKey int) *Room[K] {
	return &Room[K]{perKey: perKey, free: bytes, guests: map[K]int{}}
}

// Enter takes space until leave is called, or refuses at once.
func (r *Room[K]) Enter(key K, bytes int64) (leave func(), err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if bytes > r.free || r.guests[key] >= r.perKey {
		return nil, refuse(busy, busyWait)
	}
	r.free -= bytes
	r.guests[key]++
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.free += bytes
		if r.guests[key]--; r.guests[key] == 0 {
			delete(r.guests, key)
		}
	}, nil
}
