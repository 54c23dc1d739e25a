// Package plaintext turns the files that people save into UTF-8.
package plaintext

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadAtMost reads all of r, unless it is over a size.
func ReadAtMost(r io.Reader, megabytes int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(megabytes)<<20+1))
	if err == nil && len(data) > megabytes<<20 {
		return nil, fmt.Errorf("the file is over %d MB, the most that is read", megabytes)
	}
	return data, err
}

// NewReader is [Decode] for a stream too long to hold. It goes only by a byte order mark.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

var errCodePage = errors.New("the file's characters are not UTF-8, UTF-16 or Windows-1252: save it as UTF-8")

// Decode returns UTF-8, UTF-16 or Windows-1252 as UTF-8 with no byte order mark, and names the
// character set unless that is UTF-8. A damaged character becomes U+FFFD.
func Decode(data []byte) (text []byte, name string, err error) {
	charset, name, err := charsetOf(data)
	if err != nil {
		return nil, "", err
	}
	text, err = charset.NewDecoder().Bytes(data)
	return text, name, err
}

func charsetOf(data []byte) (charset encoding.Encoding, name string, err error) {
	switch {
	case len(data) < 2, bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM, "", nil
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16", nil
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16", nil
	case utf8.Valid(data):
		return unicode.UTF8, "", nil
	}

	// Western text has its accents among plain letters. Whole words of high bytes are some other script.
	const longestWestern = 4
	var sound, broken, run, inLongRuns int
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		switch data = data[size:]; {
		case r < utf8.RuneSelf:
			run = 0
		case size > 1:
			sound++
		default:
			broken++
			if run++; run > longestWestern {
				inLongRuns++
			}
		}
	}
	switch {
	case sound >= broken:
		return unicode.UTF8, "", nil
	case inLongRuns*20 > broken:
		return nil, "", errCodePage
	}
	return charmap.Windows1252, "Windows-1252", nil
}
