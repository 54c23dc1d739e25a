package pack

import (
	"errors"
	"fmt"
	"strings"
)

// The scanner here reads all that encoding/csv does, and also fields whose inner quotes were not doubled.
// That package either refuses those or, when lazy, splits them in the wrong place and runs on over later lines.

const separators = "\t;,|"

var (
	errOpenQuote = errors.New("a quotation mark in it is never closed")
	errTooWide   = fmt.Errorf("it has over %d columns", maxColumns)
)

// findSeparator returns the separator under which a text has a header row, or failing that the one on most of its lines, or 0.
func findSeparator(text string) (separator byte, headed bool) {
	most := 0
	for _, candidate := range []byte(separators) {
		rows := splitRows(text, candidate, headerReach)
		if _, found := findHeader(rows); found {
			return candidate, true
		}
		split := 0
		for _, r := range rows {
			if len(r.cells) > 1 {
				split++
			}
		}
		if split > most && split*2 > len(rows) {
			separator, most = candidate, split
		}
	}
	return separator, false
}

func (c *Contents) readDelimited(text string, separator byte) error {
	if c.Format = CSV; separator == '\t' {
		c.Format = TSV
	}
	rows := splitRows(text, separator, maxRows+1)
	if len(rows) > maxRows {
		return errTooMany
	}
	return c.readTable(rows)
}

// splitRows returns the rows that are not blank, up to a number of them.
func splitRows(text string, separator byte, most int) (rows []row) {
	s := scanner{rest: text, separator: separator, line: 1}
	for s.rest != "" && len(rows) < most {
		if r := s.row(); len(r.cells) > 0 || r.fault != nil {
			rows = append(rows, r)
		}
	}
	return rows
}

type scanner struct {
	rest      string
	separator byte
	line      int
}

func (s *scanner) row() row {
	r := row{line: s.line}
	for more := true; more && r.fault == nil; {
		var cell string
		if cell, r.fault = s.field(); len(cell) > maxEntryBytes {
			r.fault = errLongEntry
		} else if len(r.cells) < maxColumns {
			r.cells = append(r.cells, cell)
		} else if cell != "" {
			r.fault = errTooWide
		}
		if more = s.rest != "" && s.rest[0] == s.separator; more {
			s.rest = s.rest[1:]
		}
	}
	_, s.rest, _ = strings.Cut(s.rest, "\n")
	s.line++
	r.cells = trimCells(r.cells)
	return r
}

// field reads up to the next separator or line end that is not in quotes.
func (s *scanner) field() (string, error) {
	s.rest = strings.TrimLeft(s.rest, " ")
	bare := s.rest
	for i := range len(bare) {
		if bare[i] == s.separator || bare[i] == '\n' {
			bare = bare[:i]
			break
		}
	}
	if strings.HasPrefix(bare, `"`) {
		if end := s.properEnd(); end > 0 {
			return strings.ReplaceAll(s.take(end), `""`, `"`), nil
		}
		if end := s.carelessEnd(); end > 0 {
			return s.take(end), nil
		}
		if strings.Count(bare, `"`)%2 == 1 {
			return bare, errOpenQuote
		}
		// The field only begins with a quotation, as in: "Help!" was whose song?
	}
	s.rest = s.rest[len(bare):]
	return bare, nil
}

// take consumes a quoted field whose closing mark is at end, and returns its inside.
func (s *scanner) take(end int) string {
	inside := s.rest[1:end]
	s.line += strings.Count(inside, "\n")
	s.rest = strings.TrimLeft(s.rest[end+1:], " ")
	return inside
}

// endsField reports whether nothing but spaces follow an offset in its field.
func (s *scanner) endsField(offset int) bool {
	after := strings.TrimLeft(s.rest[offset+1:], " ")
	return after == "" || after[0] == s.separator || after[0] == '\n'
}

// properEnd returns the closing mark of a field that follows RFC 4180, or 0.
func (s *scanner) properEnd() int {
	for i := 1; i < len(s.rest); i++ {
		switch {
		case s.rest[i] != '"':
		case strings.HasPrefix(s.rest[i:], `""`):
			i++
		case s.endsField(i):
			return i
		default:
			return 0
		}
	}
	return 0
}

// carelessEnd returns the closing mark of a field, on one line, whose inner quotes are paired but not doubled, or 0.
func (s *scanner) carelessEnd() int {
	inner := 0
	for i := 1; i < len(s.rest) && s.rest[i] != '\n'; i++ {
		switch {
		case s.rest[i] != '"':
		case inner%2 == 0 && s.endsField(i):
			return i
		case s.rest[i-1] == s.separator && !strings.HasPrefix(s.rest[i+1:], " "):
			return 0 // this mark opens a later field
		default:
			inner++
		}
	}
	return 0
}
