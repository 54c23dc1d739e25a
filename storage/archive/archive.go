// Package archive is a whole profile as one file: gzip around a header line and
// then one record to a line, exactly as they are hashed.
package archive

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"emberdeep/game/plaintext"
)

// Extension ends an archive's name.
const Extension = ".emberprofile"

// The limits of what is read, far above a lifetime of play.
const (
	maxRecords     = 1_000_000
	maxRecordBytes = 32 << 20
	maxBytes       = 1 << 30 // unpacked
)

const (
	formatName    = "emberdeep-profile"
	formatVersion = 1
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Records int    `json:"records"`
}

// Write writes an archive of count records, asking for each in turn.
func Write(w io.Writer, count int, body func(i int) ([]byte, error)) error {
	packed := gzip.NewWriter(w)
	err := json.NewEncoder(packed).Encode(header{Format: formatName, Version: formatVersion, Records: count})
	for i := 0; err == nil && i < count; i++ {
		var line []byte
		if line, err = body(i); err == nil {
			_, err = packed.Write(append(line, '\n'))
		}
	}
	return errors.Join(err, packed.Close())
}

var errNotOurs = errors.New("this is not an Emberdeep profile")

// Read returns an archive's records, or none unless the whole file is sound.
// It takes one that has been unpacked, too.
func Read(r io.Reader) ([][]byte, error) {
	text, err := unpacked(bufio.NewReader(r))
	if err != nil {
		return nil, explain(err)
	}
	limited := &io.LimitedReader{R: text, N: maxBytes + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, maxRecordBytes)

	h, err := readHeader(lines)
	if err != nil {
		return nil, err
	}
	var bodies [][]byte
	for len(bodies) <= h.Records && lines.Scan() {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			bodies = append(bodies, bytes.Clone(line))
		}
	}
	switch {
	case lines.Err() != nil:
		return nil, explain(lines.Err())
	case limited.N == 0:
		return nil, fmt.Errorf("the profile unpacks to over %d MB, the most that is read", maxBytes>>20)
	case len(bodies) < h.Records:
		return nil, explain(io.ErrUnexpectedEOF)
	case len(bodies) > h.Records:
		return nil, fmt.Errorf("the profile was altered: it holds more than its %d records", h.Records)
	}
	return bodies, nil
}

func unpacked(r *bufio.Reader) (io.Reader, error) {
	if magic, _ := r.Peek(2); string(magic) == "\x1f\x8b" {
		return gzip.NewReader(r)
	}
	return plaintext.NewReader(r), nil
}

func readHeader(lines *bufio.Scanner) (h header, err error) {
	scanned := lines.Scan()
	parsed := json.Unmarshal(lines.Bytes(), &h) == nil && h.Format == formatName
	switch {
	case !parsed && lines.Err() != nil && !errors.Is(lines.Err(), bufio.ErrTooLong):
		return h, explain(lines.Err())
	case !scanned && lines.Err() == nil:
		return h, errors.New("the file is empty")
	case !parsed || h.Records < 0:
		return h, errNotOurs
	case h.Version != formatVersion:
		return h, fmt.Errorf("version %d of the profile format is unknown: it needs a newer version of Emberdeep", h.Version)
	case h.Records > maxRecords:
		return h, fmt.Errorf("the profile has over %d records, the most that is read", maxRecords)
	}
	return h, nil
}

func explain(err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the profile is cut short")
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("the profile has a record of over %d MB, the most that is read", maxRecordBytes>>20)
	}
	return fmt.Errorf("the profile is damaged or cannot be read: %w", err)
}
