package limits

import (
	"io"
	"sync"
)

// Room bounds the bytes that requests hold in memory, and how many of those requests one key has.
type Room[K comparable] struct {
	perKey int

	mu     sync.Mutex
	free   int
	visits map[K]int
}

// NewRoom returns an empty room.
func NewRoom[K comparable](bytes, perKey int) *Room[K] {
	return &Room[K]{perKey: perKey, free: bytes, visits: map[K]int{}}
}

// Visit is one request's stay in a room. As a reader it takes space for each
// byte as it arrives, so that a caller cannot fill the room with a mere promise.
type Visit[K comparable] struct {
	room  *Room[K]
	key   K
	body  io.Reader
	taken int
}

// Enter begins a visit, or refuses at once.
func (r *Room[K]) Enter(key K, body io.Reader) (*Visit[K], error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.visits[key] >= r.perKey {
		return nil, refuse("too many of your requests are under way", busyWait)
	}
	r.visits[key]++
	return &Visit[K]{room: r, key: key, body: body}, nil
}

// Read reads the body, and refuses once the room is full.
func (v *Visit[K]) Read(p []byte) (int, error) {
	n, err := v.body.Read(p)
	v.room.mu.Lock()
	defer v.room.mu.Unlock()
	if n > v.room.free {
		return 0, refuse(busy, busyWait)
	}
	v.room.free, v.taken = v.room.free-n, v.taken+n
	return n, err
}

// Leave ends the visit, and gives back its space.
func (v *Visit[K]) Leave() {
	v.room.mu.Lock()
	defer v.room.mu.Unlock()
	v.room.free += v.taken
	if v.room.visits[v.key]--; v.room.visits[v.key] == 0 {
		delete(v.room.visits, v.key)
	}
}
