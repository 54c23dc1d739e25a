package packs

import (
	"bytes"
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"emberdeep/storage/pack"
	"emberdeep/storage/textfile"
)

// MaxMegabytes is the size of the largest file that can be imported.
const MaxMegabytes = pack.MaxMegabytes

type (
	// Skip is an entry of a file that cannot be played.
	Skip = pack.Skip
	// Choices are what a player says of a file's encoding and columns.
	Choices = pack.Choices
	// Column is what a column of a table holds.
	Column = pack.Column
	// Encoding names a character set.
	Encoding = textfile.Encoding
)

// Columns lists what a player can say of a column.
func Columns() []Column { return pack.Columns() }

// File is a file that has been read, and may be imported.
type File struct {
	Name string
	// Credit is to be shown with the questions. It starts as Open Trivia DB's for a file in that format.
	Credit  string
	Choices Choices
	pack.Contents
	// Problem is why the file gives no questions under these choices.
	Problem error

	data []byte
}

// Read reads a file of questions, and changes nothing. It fails only if no choice of the player's could help.
// Any goroutine may use it.
func Read(path string) (File, error) {
	source, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer source.Close() //nolint:errcheck // It was only read.
	data, err := textfile.ReadAtMost(source, MaxMegabytes)
	if err != nil {
		return File{}, err
	}
	name := strings.ToValidUTF8(filepath.Base(path), "")
	file := File{Name: cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), "Questions"), data: data}.With(Choices{})
	if file.Format == pack.OpenTriviaDB {
		file.Credit = DownloadCredit
	}
	if file.NeedsEncoding() || errors.Is(file.Problem, pack.ErrColumns) {
		return file, nil
	}
	return file, file.Problem
}

// With reads the same bytes again, under other choices. Any goroutine may use it.
func (f File) With(choices Choices) File {
	f.Choices = choices
	f.Contents, f.Problem = pack.Read(bytes.NewReader(f.data), choices)
	return f
}

// NeedsEncoding reports whether the file cannot be read until the player chooses its encoding.
func (f File) NeedsEncoding() bool { return errors.Is(f.Problem, pack.ErrEncoding) }

// EncodingIsOpen reports whether the file is text in a code page, which may have been guessed wrongly.
func (f File) EncodingIsOpen() bool {
	return f.Choices.Encoding != "" || f.Encoding != "" && !strings.HasPrefix(string(f.Encoding), "utf-")
}
