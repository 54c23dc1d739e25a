// Package textfile turns the files that people save into UTF-8. Package chardet detects their code page.
package textfile

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding names a character set, as web browsers do.
type Encoding string

// The encodings that the code tells apart.
const (
	UTF8    Encoding = "utf-8"
	Western Encoding = "windows-1252"
)

// Text is a decoded file.
type Text struct {
	// UTF8 has no byte order mark, and U+FFFD in the place of a damaged character.
	UTF8     []byte
	Encoding Encoding
	// Unsure marks an encoding that is little more than a guess.
	Unsure bool
}

// ReadAtMost reads all of r, unless it is over a size.
func ReadAtMost(r io.Reader, megabytes int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(megabytes)<<20+1))
	if err == nil && len(data) > megabytes<<20 {
		return nil, fmt.Errorf("the file is over %d MB, the most that is read", megabytes)
	}
	return data, err
}

// Read reads a file of limited size, in its likeliest encoding.
func Read(r io.Reader, megabytes int) ([]byte, error) {
	data, err := ReadAtMost(r, megabytes)
	if err != nil {
		return nil, err
	}
	text, err := Decode(data, "")
	return text.UTF8, err
}

// Decode reads data in an encoding, or in the one detected if that is empty. A byte order mark overrides either.
func Decode(data []byte, name Encoding) (Text, error) {
	sure := true
	if name == "" {
		name, sure = detect(data)
	}
	encoding, err := htmlindex.Get(string(name))
	if err != nil {
		return Text{}, fmt.Errorf("there is no encoding called %.40q: the names are like utf-8, windows-1250 and shift_jis", name)
	}
	usual, _ := htmlindex.Name(encoding) // whatever Get returns has a name
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.NewDecoder()), data)
	return Text{UTF8: bytes.ToValidUTF8(text, []byte("\ufffd")), Encoding: Encoding(usual), Unsure: !sure}, err
}

// leastConfidence is on chardet's scale of 100. Small files have been guessed wrongly at 16, and rightly from 31.
const leastConfidence = 30

func detect(data []byte) (name Encoding, sure bool) {
	// Release 0.1.0 read UTF-16 with no byte order mark, and UTF-8 with damaged characters. chardet knows neither.
	switch valid := bytes.ToValidUTF8(data, nil); {
	case len(data) > 1 && data[0] != 0 && data[1] == 0:
		return "utf-16le", true
	case len(data) > 1 && data[0] == 0 && data[1] != 0:
		return "utf-16be", true
	case len(valid)-utf8.RuneCount(valid) >= len(data)-len(valid):
		return UTF8, true
	}

	// chardet looks at only the start of its input, so it is given the lines that are in doubt.
	var sample []byte
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			sample = append(sample, line...)
		}
	}
	guesses, _ := chardet.NewTextDetector().DetectAll(sample) // it fails only by having no guess
	guesses = slices.DeleteFunc(guesses, func(guess chardet.Result) bool {
		_, err := htmlindex.Get(guess.Charset)
		return err != nil
	})
	if len(guesses) == 0 {
		return Western, false
	}
	// Its order among equals changes from call to call.
	best := slices.MinFunc(guesses, func(a, b chardet.Result) int {
		return cmp.Or(b.Confidence-a.Confidence, cmp.Compare(a.Charset, b.Charset))
	})
	return Encoding(best.Charset), best.Confidence >= leastConfidence
}
