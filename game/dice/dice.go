// Package dice supplies the game's only randomness: streams that depend on a
// seed and a label, and on nothing else.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Stream is a sequence of draws, the same on every machine.
type Stream struct {
	source rand.PCG
}

// New returns the stream of seed for one purpose. The indexes, such as a floor,
// keep streams apart, so that drawing from one never shifts another.
func New(seed Seed, purpose string, indexes ...int64) *Stream {
	key, secret := make([]byte, 0, 128), seed.isSecret()
	if !secret {
		key = append(append(key, seed...), 0)
	}
	key = append(append(key, purpose...), 0)
	for _, index := range indexes {
		key = binary.AppendVarint(key, index)
	}
	sum := sha256.Sum256(key)
	if secret {
		sum = seed.secretKey(sum)
	}

	var s Stream
	s.source.Seed(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))
	return &s
}

// Pick returns one of 0 to n-1, evenly. n must be positive.
func (s *Stream) Pick(n int64) int64 {
	return rand.New(&s.source).Int64N(n)
}

// Between returns one of low to high, both included, evenly.
func (s *Stream) Between(low, high int64) int64 {
	return low + s.Pick(high-low+1)
}

// Weighted returns an index of weights, each as likely as its weight.
// At least one weight must be positive.
func (s *Stream) Weighted(weights []int64) int {
	var total int64
	for _, weight := range weights {
		total += weight
	}
	index := 0
	for draw := s.Pick(total); draw >= weights[index]; index++ {
		draw -= weights[index]
	}
	return index
}

// Shuffle puts items in a random order.
func Shuffle[T any](s *Stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := s.Pick(int64(i + 1))
		items[i], items[j] = items[j], items[i]
	}
}

// OneOf returns one of items, evenly. items must not be empty.
func OneOf[T any](s *Stream, items []T) T {
	return items[s.Pick(int64(len(items)))]
}
