package store

import (
	"context"
	"crypto/rand"
)

// recoveredBytes is how much must fit before a disk that was full counts as having room.
const recoveredBytes = 1 << 20

// CheckWritable commits a small write. A full disk may still take that, in
// space left over from a write that failed. So once any write has found the
// disk full, the check fails until a large one succeeds.
func (s *Store) CheckWritable(ctx context.Context) error {
	if s.diskFull.Load() {
		if err := s.writePadding(ctx, recoveredBytes); err != nil {
			return err
		}
		s.diskFull.Store(false)
	}
	return s.writePadding(ctx, 16)
}

// writePadding writes random bytes, which an engine can neither compress nor skip as unchanged.
func (s *Store) writePadding(ctx context.Context, bytes int) error {
	padding := make([]byte, bytes)
	_, _ = rand.Read(padding) // it never fails
	return s.writeOne(ctx, `INSERT INTO health (id, padding) VALUES (1, ?) ON CONFLICT (id) DO UPDATE SET padding = excluded.padding`, padding)
}
