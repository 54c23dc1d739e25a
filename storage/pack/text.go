package pack

import (
	"bytes"
	"iter"
	"strings"

	"emberdeep/game/plaintext"
)

// decode returns a file as text whose lines end in \n, with the name of its character set unless that is UTF-8.
// Damaged characters become U+FFFD, for which their question is skipped.
func decode(data []byte) (text, name string, err error) {
	decoded, name, err := plaintext.Decode(data)
	if isBinary(decoded) || err != nil && isBinary(data) {
		return "", "", errUnknown
	} else if err != nil {
		return "", "", err
	}
	// Files that were joined have a byte order mark in the middle, and old ones are padded.
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x00", "").Replace(string(decoded))
	return unfence(strings.TrimRight(text, "\x1a")), name, nil
}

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
