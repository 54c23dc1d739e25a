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
	data, name, err = plaintext.Decode(data)
	if err != nil {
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
