package pack

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"emberdeep/game/msg"
)

const separators = "\t;,|"

const errOpenQuote msg.Text = "a quotation mark in it is never closed"

var errTooWide = msg.New("it has over %d columns", maxColumns)

// delimitedReaders returns a reader for each separator under which a text has known headings,
// and for each other one that is on most of its lines, the commonest first.
func delimitedReaders(start string, columns []Column) (headed, headless []reader) {
	most := 0
	for _, separator := range []byte(separators) {
		r := reader{CSV, func(c *Contents, text string) error {
			rows := splitRows(text, separator, maxRows+1)
			if len(rows) > maxRows {
				return errTooMany
			}
			return c.readTable(newTable(rows), columns)
		}}
		if separator == '\t' {
			r.format = TSV
		}
		rows, split, cells := splitRows(start, separator, headerReach), 0, 0
		for _, row := range rows {
			if cells += len(row.cells); len(row.cells) > 1 {
				split++
			}
		}
		switch {
		case slices.ContainsFunc(rows, namesColumns):
			headed = append(headed, r)
		case split*2 <= len(rows):
		case cells > most:
			headless, most = slices.Insert(headless, 0, r), cells
		default:
			headless = append(headless, r)
		}
	}
	return headed, headless
}

// splitRows returns the rows that are not blank, up to a number of them. A mistake in quoting costs at most its own line.
func splitRows(text string, separator byte, most int) (rows []row) {
	buffer := bufio.NewReader(nil)
	records := func(text string) *csv.Reader {
		buffer.Reset(strings.NewReader(text))
		r := csv.NewReader(buffer)
		r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = rune(separator), -1, separator != '\t'
		return r
	}
	for line := 1; text != "" && len(rows) < most; {
		first, _, _ := strings.Cut(text, "\n")
		length := min(len(first)+1, len(text))
		r := row{line: line}
		switch reader := records(text); {
		case len(first) > maxEntryBytes:
			r.fault = errLongEntry
		case strings.TrimSpace(first) != "":
			var err error
			if r.cells, err = reader.Read(); err == nil {
				length = int(reader.InputOffset())
			} else if r.cells, err = records(requote(first, separator)).Read(); err != nil {
				r.cells, r.fault = []string{first}, errOpenQuote
			}
		}
		r.fields = len(r.cells)
		if r.cells = trimCells(r.cells); len(r.cells) > maxColumns {
			r.cells, r.fault = r.cells[:maxColumns], errTooWide
		}
		if len(r.cells) > 0 || r.fault != nil {
			rows = append(rows, r)
		}
		line, text = line+strings.Count(text[:length], "\n"), text[length:]
	}
	return rows
}

// looseField matches, for each separator S, a field as people type it: in quotes, with inner ones paired but not doubled; or bare.
var looseField = func() map[byte]func() *regexp.Regexp {
	const field = ` *"((?:[^"]|""|"[^"]*[^"S]"|"[^"]*[S]" )*?)" *(?:[S]|$)|([^S]*)(?:[S]|$)`
	patterns := map[byte]func() *regexp.Regexp{}
	for _, separator := range []byte(separators) {
		patterns[separator] = pattern(strings.ReplaceAll(field, "S", string(separator)))
	}
	return patterns
}()

// requote rewrites a line such as `"In "Emma", who?",x` as valid CSV. A quotation mark that is never closed stays so.
// The lazy mode of package csv would split that line in the wrong place, and run on over later ones.
func requote(line string, separator byte) string {
	var fields []string
	for _, match := range looseField[separator]().FindAllStringSubmatch(line, maxColumns+1) {
		quoted, bare := strings.ReplaceAll(match[1], `""`, `"`), strings.TrimSpace(match[2])
		if strings.HasPrefix(bare, `"`) && strings.Count(bare, `"`)%2 == 1 {
			return `"`
		}
		fields = append(fields, `"`+strings.ReplaceAll(quoted+bare, `"`, `""`)+`"`)
	}
	return strings.Join(fields, string(separator))
}
