//go:build unix

package storage_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"emberdeep/game/record"
	"emberdeep/storage"
)

// sharedFolder returns a folder that anyone can read, in which new files are so too by default.
func sharedFolder(t *testing.T) string {
	before := syscall.Umask(0)
	t.Cleanup(func() { syscall.Umask(before) })
	dir := t.TempDir()
	must(t, os.Chmod(dir, 0o755))
	return dir
}

// walk visits all that is in a folder, at any depth, and returns how much that is.
func walk(t *testing.T, dir string, visit func(path string, mode fs.FileMode)) (count int) {
	must(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && path != dir {
			count++
			visit(path, info.Mode())
		}
		return err
	}))
	return count
}

func mustBePrivate(t *testing.T, dir string, atLeast int) {
	t.Helper()
	count := walk(t, dir, func(path string, mode fs.FileMode) {
		if mode&0o077 != 0 && filepath.Ext(path) != ".lock" {
			t.Errorf("%s is %v", path, mode)
		}
	})
	if count < atLeast {
		t.Errorf("there are only %d files", count)
	}
}

// busySave returns an open save that has its lock, both side files and a folder with a backup: six names with its own.
func busySave(t *testing.T, dir string) *storage.Save {
	save, body := mustOpen(t, dir), []byte("a record")
	must(t, save.AddRecords(storage.SavedRecord{ID: record.IDOf(body), Body: body}))
	must(t, save.BackUp(0))
	return save
}

func TestOnlyItsOwnerCanReadAnyFileOfASave(t *testing.T) {
	dir := sharedFolder(t)
	save := busySave(t, dir)
	mustBePrivate(t, dir, 6)
	must(t, save.Close())

	storage.PretendLaterVersion(t, banking)
	must(t, mustOpen(t, dir).Close())
	for _, backup := range []*storage.Backup{storage.NewestGoodBackup(dir), nil} {
		_, err := storage.Recover(dir, backup)
		must(t, err)
		mustBePrivate(t, dir, 7)
	}
}

func TestASaveThatOthersCouldReadIsMadePrivate(t *testing.T) {
	live, dir := t.TempDir(), sharedFolder(t)
	busySave(t, live)
	must(t, os.CopyFS(dir, os.DirFS(live)))
	walk(t, dir, func(path string, mode fs.FileMode) { must(t, os.Chmod(path, mode|0o044)) })

	mustOpen(t, dir)
	mustBePrivate(t, dir, 6)
	if info, err := os.Stat(dir); err != nil || info.Mode().Perm() != 0o755 {
		t.Errorf("the player's folder is now %v (%v)", info.Mode(), err)
	}
}
