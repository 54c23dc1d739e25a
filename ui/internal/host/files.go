package host

import (
	"errors"
	"io"
	"os"
)

// ReadFile opens a file for a reader, and closes it again.
func ReadFile[T any](path string, read func(io.Reader) (T, error)) (contents T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return contents, err
	}
	contents, err = read(file)
	return contents, errors.Join(err, file.Close())
}
