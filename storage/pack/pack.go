// Package pack reads files of trivia questions, in whichever format their content shows.
// What cannot be played, or could be read in two ways, is skipped with its line and the reason.
package pack

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"emberdeep/game/msg"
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
	errTooMany  = msg.New("the file has over %d entries, the most that a question pack may have", MaxEntries)
	errLongFile = msg.New("the file has over %d lines, the most that a question pack may have", maxLines)
)

const (
	errLongEntry msg.Text = "it is far too long"
	errEmpty     msg.Text = "the file holds no questions"
	errUnknown   msg.Text = "the file is not a question pack: the formats are CSV, TSV, xlsx, JSON, Aiken, GIFT, Moodle XML and OpenTriviaQA"
)

// These mark the errors that a player can settle with [Choices].
var (
	ErrColumns  = errors.New("the columns are unclear")
	ErrEncoding = errors.New("the encoding is unclear")
)

// Format is a kind of file, by the name that players know.
type Format string

// The formats.
const (
	JSON         Format = "JSON"
	OpenTriviaDB Format = "Open Trivia DB JSON"
	MoodleXML    Format = "Moodle XML"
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
	// Encoding is empty for a workbook.
	Encoding textfile.Encoding
	// Table is nil unless the file is one. Of a workbook it is the largest sheet.
	Table     *Table
	Questions []trivia.Question
	Skipped   []Skip
	// Notes name the columns, sheets and values that were not used.
	Notes []msg.Message
}

// Skip is an entry that cannot be played.
type Skip struct {
	Sheet   string // of a workbook
	Line    int    // from 1; in a workbook, the row
	Excerpt string // the start of the question
	Reason  msg.Message
}

// Place says where the entry begins, as in "line 12".
func (s Skip) Place() msg.Message {
	if s.Sheet != "" {
		return msg.New("line %d of sheet %s", s.Line, msg.Verbatim(s.Sheet))
	}
	return msg.New("line %d", s.Line)
}

// Choices are what a player says of a file. Whatever is left empty is worked out from its content.
type Choices struct {
	Encoding textfile.Encoding
	// Columns says what a table's columns hold, from the left. Any further ones are not used.
	Columns []Column
}

// Read reads a whole file. If it succeeds, there is at least one question or skip.
// With an error there are none, but the format, the encoding and the table are given as far as they are known.
func Read(r io.Reader, choices Choices) (Contents, error) {
	data, err := textfile.ReadAtMost(r, MaxMegabytes)
	if err != nil {
		return Contents{}, err
	}

	var c Contents
	switch err = c.read(data, choices); {
	case err != nil:
	case c.overfull():
		err = errTooMany
	case len(c.Questions)+len(c.Skipped) == 0:
		err = errEmpty
	default:
		dropNumbers(c.Questions)
		return c, nil
	}
	return Contents{Format: c.Format, Encoding: c.Encoding, Table: c.Table}, err
}

func (c *Contents) read(data []byte, choices Choices) error {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		c.Format = Workbook
		return c.readWorkbook(data, choices.Columns)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return msg.New("the file is an old or password-protected Office file: save it as xlsx or CSV, with no password")
	}
	text, err := c.decode(data, choices.Encoding)
	switch {
	case err != nil:
		return err
	case strings.TrimSpace(text) == "":
		return errEmpty
	case strings.Count(text, "\n") > maxLines:
		return errLongFile
	}
	reader, found := chooseReader(text, choices.Columns)
	if !found {
		return errUnknown
	}
	c.Format = reader.format
	return reader.read(c, text)
}

// overfull tells a reader that it may as well stop.
func (c *Contents) overfull() bool { return len(c.Questions)+len(c.Skipped) > MaxEntries }

// note adds a note, once.
func (c *Contents) note(note msg.Message) {
	if !slices.ContainsFunc(c.Notes, func(known msg.Message) bool { return known.String() == note.String() }) {
		c.Notes = append(c.Notes, note)
	}
}

// add takes the entry that begins on a line: as a question, unless its reader found a fault or it cannot be played.
func (c *Contents) add(line int, q trivia.Question, fault error) {
	q = Tidy(q)
	if q.Difficulty != "" && !slices.Contains(trivia.Difficulties(), q.Difficulty) {
		q.Difficulty = ""
		c.note(msg.New("difficulties other than easy, medium and hard are left out"))
	}
	if short := shorten(q.Explanation, trivia.MaxExplanationLength); short != q.Explanation {
		q.Explanation = short
		c.note(msg.New("explanations are cut short at %d characters", trivia.MaxExplanationLength))
	}
	if fault == nil {
		fault = playable(q)
	}
	if fault != nil {
		c.Skipped = append(c.Skipped, Skip{Line: line, Excerpt: string(excerpt(q.Text)), Reason: msg.Of(fault)})
		return
	}
	c.Questions = append(c.Questions, q)
}

// pattern compiles an expression at its first use, so that starting the game does not.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
