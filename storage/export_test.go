package storage

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// PretendLaterVersion adds a migration, until undo is called or the test ends.
func PretendLaterVersion(t *testing.T, statements string) (undo func()) {
	dir, ours := t.TempDir(), migrations
	err := os.CopyFS(dir, ours)
	if err == nil {
		name := fmt.Sprintf("%04d_later.sql", latestFormat()+1)
		err = os.WriteFile(filepath.Join(dir, name), []byte("-- +goose Up\n"+statements), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	migrations, undo = os.DirFS(dir), func() { migrations = ours }
	t.Cleanup(undo)
	return undo
}

// Pragma returns a numeric setting of the save's connection.
func (s *Save) Pragma(name string) (value int, err error) {
	err = s.db.QueryRow("PRAGMA " + name).Scan(&value)
	return value, err
}
