package pack

import (
	"bytes"
	"errors"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var errCodePage = errors.New("the file's characters are not UTF-8, UTF-16 or Windows-1252: save it as UTF-8")

// decode returns a file as text whose lines end in \n, with the name of its character set unless that is UTF-8.
// Damaged characters become U+FFFD, for which their question is skipped.
func decode(data []byte) (text, name string, err error) {
	charset, name, err := charsetOf(data)
	if err != nil {
		return "", "", err
	}
	if data, err = charset.NewDecoder().Bytes(data); err != nil {
		return "", "", err
	}
	if bytes.HasPrefix(data, []byte("%PDF")) || bytes.Contains(data[:min(len(data), 256)], []byte("\x00\x00")) {
		return "", "", errUnknown
	}
	// Files that were joined have a byte order mark in the middle, and old ones end in padding.
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(data))
	return unfence(strings.TrimRight(text, "\x00\x1a")), name, nil
}

// unfence takes off the Markdown fence that comes along with copied text, and keeps the lines' numbers.
func unfence(text string) string {
	if start := strings.IndexByte(text, '\n'); strings.HasPrefix(text, "```") && start > 0 {
		return strings.TrimSuffix(strings.TrimRight(text[start:], " \n"), "```")
	}
	return text
}

func charsetOf(data []byte) (charset encoding.Encoding, name string, err error) {
	switch {
	case len(data) < 2, bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8, "", nil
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

// numberedLines yields each line without the space around it, counting from 1.
func numberedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			if number++; !yield(number, strings.TrimSpace(line)) {
				return
			}
		}
	}
}
