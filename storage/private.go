package storage

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Whoever reads a record can upload it as their own, so only its owner may read a file that holds any.
const (
	privateFile   fs.FileMode = 0o600
	privateFolder fs.FileMode = 0o700
)

// createPrivate makes an empty file for SQLite, unless it is there. SQLite
// would let everyone read a file of its own making; its side files take after this one.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, privateFile)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}

// hideFromOthers takes away the rights of others to a save's files, which an earlier version or a copy may have
// left readable. The folder itself may have other uses, so it stays as it is. A memory stick has no rights to take.
func hideFromOthers(dir string) {
	path := filepath.Join(dir, FileName)
	paths := []string{path, path + logSuffix, path + indexSuffix, filepath.Join(dir, backupFolder), filepath.Join(dir, savesFolder)}
	for _, backup := range backupsIn(dir) {
		paths = append(paths, backup.Path)
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.Mode().Perm()&^privateFolder != 0 {
			_ = os.Chmod(path, info.Mode()&privateFolder)
		}
	}
}
