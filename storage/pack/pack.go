// Package pack reads files of trivia questions, in whichever format their content shows.
// What cannot be played, or could be read in two ways, is skipped with its line and the reason.
package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"emberdeep/game/trivia"
	"emberdeep/storage/textfile"
)

// The limits of a file. The whole of Open Trivia DB is 1.3 MB and some 5,000 questions.
const (
	MaxMegabytes = 16
	// MaxEntries counts the questions that are skipped too.
	MaxEntries = 100_000
	maxLines   = 2_000_000
	// maxEntryBytes is far more than any playable question takes, with its feedback and markup.
	maxEntryBytes = 64 << 10
)

var (
	errTooMany   = fmt.Errorf("the file has over %d entries, the most that a question pack may have", MaxEntries)
	errLongFile  = fmt.Errorf("the file has over %d lines, the most that a question pack may have", maxLines)
	errLongEntry = errors.New("it is far too long")
	errEmpty     = errors.New("the file holds no questions")
	errUnknown   = errors.New("the file is not a question pack: the formats are Open Trivia DB JSON, CSV, TSV, xlsx, Aiken, GIFT and OpenTriviaQA")
)

// Format is a kind of file, by the name that players know.
type Format string

// The formats.
const (
	JSON         Format = "Open Trivia DB JSON"
	CSV          Format = "CSV"
	TSV          Format = "TSV"
	Workbook     Format = "Excel workbook"
	Aiken        Format = "Aiken"
	GIFT         Format = "GIFT"
	OpenTriviaQA Format = "OpenTriviaQA"
)

// Contents is what a file holds. None of its text has a control character.
type Contents struct {
	Format Format
	// Encoding names the character set, if the file is text and not UTF-8.
	Encoding  string
	Questions []trivia.Question
	Skipped   []Skip
	// Notes name the columns, sheets and values that were not used.
	Notes []string
}

// Skip is an entry that cannot be played.
type Skip struct {
	Sheet   string // of a workbook
	Line    int    // from 1; in a workbook, the row
	Excerpt string // the start of the question
	Reason  string
}

// Place says where the entry begins, as in "line 12".
func (s Skip) Place() string {
	if s.Sheet != "" {
		return fmt.Sprintf("line %d of sheet %s", s.Line, s.Sheet)
	}
	return fmt.Sprint("line ", s.Line)
}

// Read reads a whole file. If it succeeds, there is at least one question or skip.
func Read(r io.Reader) (Contents, error) {
	data, err := textfile.ReadAtMost(r, MaxMegabytes)
	if err != nil {
		return Contents{}, err
	}

	var c Contents
	switch err := c.read(data); {
	case err != nil:
		return Contents{}, err
	case c.overfull():
		return Contents{}, errTooMany
	case len(c.Questions)+len(c.Skipped) == 0:
		return Contents{}, errEmpty
	}
	return c, nil
}

// sniffLength is how much of a text decides its format, in bytes.
const sniffLength = 64 << 10

func (c *Contents) read(data []byte) error {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		c.Format = Workbook
		return c.readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return errors.New("the file is an old or password-protected Office file: save it as xlsx or CSV, with no password")
	}
	text, encoding, err := decode(data)
	if err != nil {
		return err
	}
	c.Encoding = encoding
	return c.readText(text)
}

func (c *Contents) readText(text string) error {
	start := strings.TrimSpace(text[:min(len(text), sniffLength)])
	separator, headed := findSeparator(start)
	switch {
	case strings.TrimSpace(text) == "":
		return errEmpty
	case strings.Count(text, "\n") > maxLines:
		return errLongFile
	case jsonMark().MatchString(start):
		c.Format = JSON
		return c.readJSON(text)
	case headed:
		return c.readDelimited(text, separator)
	case triviaQAMark().MatchString(start):
		c.Format = OpenTriviaQA
		c.readTriviaQA(text)
	case aikenMark().MatchString(start):
		c.Format = Aiken
		c.readAiken(text)
	case giftMark().MatchString(start):
		c.Format = GIFT
		c.readGIFT(text)
	case separator != 0:
		return c.readDelimited(text, separator)
	default:
		return errUnknown
	}
	return nil
}

// overfull tells a reader that it may as well stop.
func (c *Contents) overfull() bool { return len(c.Questions)+len(c.Skipped) > MaxEntries }

const difficultyNote = "difficulties other than easy, medium and hard are left out"

// add takes the entry that begins on a line: as a question, unless its reader found a fault or it cannot be played.
func (c *Contents) add(line int, q trivia.Question, fault error) {
	q = tidyQuestion(q)
	if q.Difficulty != "" && !slices.Contains(trivia.Difficulties(), q.Difficulty) {
		if q.Difficulty = ""; !slices.Contains(c.Notes, difficultyNote) {
			c.Notes = slices.Insert(c.Notes, 0, difficultyNote)
		}
	}
	if fault == nil {
		fault = playable(q)
	}
	if fault != nil {
		c.Skipped = append(c.Skipped, Skip{Line: line, Excerpt: excerpt(q.Text), Reason: printable(fault.Error())})
		return
	}
	c.Questions = append(c.Questions, q)
}

// pattern compiles an expression at its first use, so that starting the game does not.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
