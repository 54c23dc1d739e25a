package limits

import (
	"io"
	"sync"
)

// InFlight bounds the requests that are under way: how many one key has, and
// how many bytes all of them hold in memory.
type InFlight[K comparable] struct {
	perKey int

	mu        sync.Mutex
	freeBytes int
	slots     map[K]int
}

// NewInFlight returns a limit with nothing under way.
func NewInFlight[K comparable](bytes, perKey int) *InFlight[K] {
	return &InFlight[K]{perKey: perKey, freeBytes: bytes, slots: map[K]int{}}
}

// Slot is one request's share of an [InFlight]. As a reader it counts each byte
// as it arrives, so that a caller cannot use up the memory by declaring a length.
type Slot[K comparable] struct {
	limit *InFlight[K]
	key   K
	body  io.Reader
	bytes int
}

// Acquire returns a slot for a request, or refuses at once.
func (f *InFlight[K]) Acquire(key K, body io.Reader) (*Slot[K], error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.slots[key] >= f.perKey {
		return nil, refuse("too many of your requests are under way", busyWait)
	}
	f.slots[key]++
	return &Slot[K]{limit: f, key: key, body: body}, nil
}

// Read reads the body, and refuses once the memory is used up.
func (s *Slot[K]) Read(p []byte) (int, error) {
	n, err := s.body.Read(p)
	s.limit.mu.Lock()
	defer s.limit.mu.Unlock()
	if n > s.limit.freeBytes {
		return 0, refuse(busy, busyWait)
	}
	s.limit.freeBytes, s.bytes = s.limit.freeBytes-n, s.bytes+n
	return n, err
}

// Release gives back the slot and its bytes.
func (s *Slot[K]) Release() {
	s.limit.mu.Lock()
	defer s.limit.mu.Unlock()
	s.limit.freeBytes += s.bytes
	if s.limit.slots[s.key]--; s.limit.slots[s.key] == 0 {
		delete(s.limit.slots, s.key)
	}
}
