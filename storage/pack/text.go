package pack

import (
	"bytes"
	"errors"
	"iter"
	"strings"

	"emberdeep/storage/textfile"
)

// decode returns a file as text whose lines end in \n, with the name of its character set unless that is UTF-8.
// Damaged characters become U+FFFD, for which their question is skipped.
func decode(data []byte) (text, name string, err error) {
	file, err := textfile.Decode(data, "")
	switch {
	case err != nil:
		return "", "", err
	case isBinary(file.UTF8):
		return "", "", errUnknown
	case file.Unsure && otherScript().Match(file.UTF8), file.Encoding == textfile.Western && signInWord().Match(file.UTF8):
		return "", "", errors.New("the file is not UTF-8, and has too little text to tell its encoding: save it as UTF-8")
	case file.Encoding != textfile.UTF8:
		name = string(file.Encoding)
	}
	// Files that were joined have a byte order mark in the middle, and old ones are padded.
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x00", "").Replace(string(file.UTF8))
	return unfence(strings.TrimRight(text, "\x1a")), name, nil
}

// otherScript matches more accents in a row than any word in Latin letters has.
var otherScript = pattern(`[^[:ascii:]]{5}`)

// signInWord matches what Western text never has, and Polish or Slovak read as Western does: Wis³a.
var signInWord = pattern(`\pL[³¹£¥¯¿¼¾]\pL`)

func isBinary(data []byte) bool {
	return bytes.HasPrefix(data, []byte("%PDF")) || bytes.Contains(data[:min(len(data), 256)], []byte("\x00\x00"))
}

// unfence takes off the Markdown fence that comes along with copied text, and keeps the lines' numbers.
func unfence(text string) string {
	if start := strings.IndexByte(text, '\n'); strings.HasPrefix(text, "```") && start > 0 {
		return strings.TrimSuffix(strings.TrimRight(text[start:], " \n"), "```")
	}
	return text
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
