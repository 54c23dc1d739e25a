package content

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a folder of content, pictures included. A modded run's replay carries all of it.
const (
	MaxFolderBytes = 200 << 10
	maxEntries     = 2000
)

// IsPicture reports whether a file of that name holds a picture.
func IsPicture(name string) bool { return strings.EqualFold(path.Ext(name), ".svg") }

// ReadFolder returns the content files and pictures in a folder and those below it.
// It passes over other files, and over names that start with a dot.
func ReadFolder(folder fs.FS) (Files, error) {
	files, room, entries := Files{}, int64(MaxFolderBytes), 0
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if entries++; err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case entries > maxEntries:
			return fmt.Errorf("the folder holds more than %d files, so it is not a mod", maxEntries)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !IsContent(name) && !IsPicture(name):
			return nil
		}
		text, err := readText(folder, name, room+1)
		if room -= int64(len(text)); room < 0 {
			return Mistake{File: name, Cause: fmt.Sprintf("with this file the mod is larger than %d KB", MaxFolderBytes>>10)}
		}
		files[name] = text
		return err
	})
	return files, err
}

// readText returns up to limit bytes of a file as UTF-8. A byte order mark gives the file's encoding.
func readText(folder fs.FS, name string, limit int64) (string, error) {
	if info, err := fs.Stat(folder, name); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() {
		return "", Mistake{File: name, Cause: "this is not an ordinary file"}
	}
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), limit))
	return string(text), err
}
