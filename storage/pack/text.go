package pack

import (
	"bytes"
	"iter"
	"strings"

	"emberdeep/game/msg"
	"emberdeep/storage/textfile"
)

// decode returns a file as text whose lines end in \n. Damaged characters become U+FFFD, for which their question is skipped.
func (c *Contents) decode(data []byte, chosen textfile.Encoding) (string, error) {
	file, err := textfile.Decode(data, chosen)
	switch c.Encoding = file.Encoding; {
	case err != nil:
		return "", err
	case isBinary(file.UTF8):
		return "", errUnknown
	case chosen == "" && isDoubtful(data, file):
		return "", msg.New("the file is not in UTF-8, and its text does not show which encoding it is in").Marked(ErrEncoding)
	case file.Unsure:
		c.note(msg.New("the file is not in UTF-8, so check its accented letters"))
	}
	// Files that were joined have a byte order mark in the middle, and old ones are padded.
	text := strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x00", "").Replace(string(file.UTF8))
	return unfence(strings.TrimRight(text, "\x1a")), nil
}

// notWestern matches what Western text never has, and other text read as Western does: a sign in a word, as in Wis³a, or a word of accents.
var notWestern = pattern(`\pL[³¹£¥¯¿¼¾]\pL|[À-ÿ]{5}`)

// isDoubtful reports whether the player must choose the encoding. A weak guess passes only as ordinary Western text,
// since a few accents in a short file never make a strong one.
func isDoubtful(data []byte, file textfile.Text) bool {
	if !file.Unsure && file.Encoding != textfile.Western {
		return false
	}
	western, _ := textfile.Decode(data, textfile.Western) // that encoding exists, and takes any bytes
	return !bytes.Equal(file.UTF8, western.UTF8) || notWestern().Match(file.UTF8)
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
