// Package archive is a whole profile as one file: gzip around a header line and
// then one record to a line, exactly as they are hashed.
package archive

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"emberdeep/game/msg"
	"emberdeep/game/record"
)

// Extension ends an archive's name.
const Extension = ".emberprofile"

// The limits of a whole profile, far above a lifetime of play, and as much as a server keeps for an account.
const (
	maxRecords = 1_000_000
	maxBytes   = 4 << 30 // unpacked
)

var (
	errTooMany = msg.New("the profile has over %d records, the most that is read", maxRecords)
	errTooBig  = msg.New("the profile unpacks to over %d GB, the most that is read", maxBytes>>30)
)

const (
	formatName    = "emberdeep-profile"
	formatVersion = 1

	maxHeaderBytes = 100 // as Write writes it
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Records int    `json:"records"`
}

// Write writes an archive of count records, asking for each in turn. It fails rather than write what [Read] would refuse.
func Write(w io.Writer, count int, body func(i int) ([]byte, error)) error {
	if count > maxRecords {
		return errTooMany
	}
	packed := gzip.NewWriter(w)
	err := json.NewEncoder(packed).Encode(header{Format: formatName, Version: formatVersion, Records: count})
	size := int64(maxHeaderBytes)
	for i := 0; err == nil && i < count; i++ {
		var line []byte
		if line, err = body(i); err == nil {
			err = checkLength(i+1, line)
		}
		if size += int64(len(line)) + 1; size > maxBytes {
			err = errTooBig
		}
		if err == nil {
			_, err = packed.Write(append(line, '\n'))
		}
	}
	return errors.Join(err, packed.Close())
}

func checkLength(number int, body []byte) error {
	if err := record.FileLimit.Check(body); err != nil {
		return msg.New("record %d of the profile is too long: %s", number, err)
	}
	return nil
}

const errNotOurs msg.Text = "this is not an Emberdeep profile"

// Read passes an archive's records to visit, one at a time, and only then knows whether the whole file is
// sound. A body is valid only during its call. Read takes an archive that has been unpacked, too.
func Read(r io.Reader, visit func(body []byte) error) error {
	text, err := unpacked(bufio.NewReader(r))
	if err != nil {
		return explain(err)
	}
	limited := &io.LimitedReader{R: text, N: maxBytes + 1}
	lines := bufio.NewScanner(limited)
	lines.Buffer(nil, record.FileLimit.Bytes+len("\r\n"))

	h, err := readHeader(lines)
	if err != nil {
		return err
	}
	var read int
	var refusal error
	for refusal == nil && lines.Scan() {
		body := bytes.TrimSpace(lines.Bytes())
		if len(body) == 0 {
			continue
		}
		if read++; read > h.Records {
			refusal = msg.New("the profile was altered: it holds more than its %d records", h.Records)
		} else if refusal = checkLength(read, body); refusal == nil {
			refusal = visit(body)
		}
		if refusal != nil && isUnfinished(body) && !lines.Scan() {
			refusal = explain(io.ErrUnexpectedEOF)
		}
	}
	switch {
	case lines.Err() != nil:
		return explain(lines.Err())
	case limited.N == 0:
		return errTooBig
	case refusal == nil && read < h.Records:
		return explain(io.ErrUnexpectedEOF)
	}
	return refusal
}

func isUnfinished(body []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(body)).Decode(&struct{}{}), io.ErrUnexpectedEOF)
}

func unpacked(r *bufio.Reader) (io.Reader, error) {
	if magic, _ := r.Peek(2); string(magic) == "\x1f\x8b" {
		return gzip.NewReader(r)
	}
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop)), nil
}

func readHeader(lines *bufio.Scanner) (h header, err error) {
	scanned := lines.Scan()
	parsed := json.Unmarshal(lines.Bytes(), &h) == nil && h.Format == formatName
	switch {
	case !parsed && lines.Err() != nil && !errors.Is(lines.Err(), bufio.ErrTooLong):
		return h, explain(lines.Err())
	case !scanned && lines.Err() == nil:
		return h, msg.New("the file is empty")
	case !parsed || h.Records < 0:
		return h, errNotOurs
	case h.Version != formatVersion:
		return h, msg.New("version %d of the profile format is unknown: it needs a newer version of Emberdeep", h.Version)
	case h.Records > maxRecords:
		return h, errTooMany
	}
	return h, nil
}

func explain(err error) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return msg.New("the profile is cut short")
	case errors.Is(err, bufio.ErrTooLong):
		return msg.New("the profile has a record of over %d MB, the most that is read", record.FileLimit.Bytes>>20)
	}
	return msg.New("the profile is damaged or cannot be read: %s", err)
}
