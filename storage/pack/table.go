package pack

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

const (
	maxColumns = 64
	// headerReach is how many rows that are not blank are searched for the headings.
	headerReach = 50
	maxRows     = MaxEntries + headerReach
	// sampleSize is how many rows decide what the columns are. All rows decide the key's notation.
	sampleSize = 200
)

// Table is the top of a file's table, for a player who points at its columns.
type Table struct {
	// Headings, Columns and each of the Rows have one item for each column. Long cells are cut short.
	Headings []string
	Rows     [][]string
	// Columns is how the table was read or, if it was not, the likeliest reading.
	Columns []Column
}

// ColumnList returns the columns as [ParseColumns] takes them.
func (t *Table) ColumnList() string { return string(joinColumns(t.Columns, ",")) }

// row is a line of a CSV file or a sheet that is not blank, or an item of a JSON list.
type row struct {
	line  int
	cells []string // trimmed, and without the blank ones at the end
	// fields counts those blank ones too. It is 0 in formats where no stray separator can shift a cell.
	fields int
	fault  error
}

func trimCells(cells []string) []string {
	width := 0
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
			width = i + 1
		}
	}
	return cells[:width]
}

// cell is blank for a column that the row lacks, and for none.
func (r row) cell(column int) string {
	if column == none || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r *row) set(column int, cell string) {
	r.cells = append(r.cells, make([]string, max(0, column+1-len(r.cells)))...)
	r.cells[column] = cell
}

// table is rows that are to be read as a whole.
type table struct {
	heading row // with no cells if there is none
	rows    []row
	sample  []row
	// columns is what the headings or the player say of each column.
	columns []Column
	// decode undoes the escaping of a question's texts.
	decode func(trivia.Question) (trivia.Question, error)
}

// newTable parts the headings, and any title above them, from the questions.
func newTable(rows []row) *table {
	t := &table{rows: rows, decode: unescapeLeftovers}
	if i := findHeadings(rows); i != none {
		t.heading, t.rows = rows[i], slices.DeleteFunc(rows[i+1:], func(r row) bool { return isFiller(r, rows[i]) })
	}
	return t
}

// namesColumns reports whether a row has known headings for a question and some kind of answer.
func namesColumns(r row) bool {
	named := func(kinds ...Column) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool {
			return slices.Contains(kinds, columnHeaded(cell)) && (kinds[0] != Question || !asks(cell))
		})
	}
	isQuestion := func(cell string) bool { return asks(cell) && strings.Count(cell, " ") > 1 } // whose options may be Q and A
	return !slices.ContainsFunc(r.cells, isQuestion) && named(Question) && named(Key, bareAnswer, Wrong, Wrongs, Option, Options)
}

// findHeadings returns the row that names the columns, or none. In an unknown language that is the first full row,
// if it has only short, different names, and the one above the questions is nothing like them.
func findHeadings(rows []row) int {
	rows = rows[:min(len(rows), headerReach)]
	if i := slices.IndexFunc(rows, namesColumns); i != none {
		return i
	}
	first := slices.IndexFunc(rows, func(r row) bool { return len(r.cells) > 2 })
	if first == none || first == len(rows)-1 {
		return none
	}
	const longest, mostWords = 40, 3
	top, below := rows[first], rows[first+1:]
	for i, cell := range top.cells {
		if asks(cell) || utf8.RuneCountInString(cell) > longest || cell != "" && slices.Contains(top.cells[:i], cell) {
			return none
		}
	}
	question := likeliestQuestion(below, indexes(usualWidth(below)))
	name, questions := top.cell(question), measure(below, question)
	if len(strings.Fields(name)) <= mostWords && !strings.HasSuffix(name, ".") && (questions.asking*2 > len(below) || len(name)*2 < questions.meanLength) {
		return first
	}
	return none
}

// isFiller reports whether a row repeats the headings, is a rule of dashes, or is a template's row with only a number or a time.
func isFiller(r, heading row) bool {
	for column, cell := range r.cells {
		if strings.Trim(cell, "-:") == "" {
			continue
		}
		if name := heading.cell(column); !isNumber(cell) || name != "" && !slices.Contains([]Column{Unused, timeLimit}, columnHeaded(name)) {
			return slices.EqualFunc(r.cells, heading.cells, strings.EqualFold)
		}
	}
	return r.fault == nil
}

// usualWidth returns the commonest number of cells in a row, and the smaller of two that are as common.
func usualWidth(rows []row) int {
	var tally [maxColumns + 1]int
	for _, r := range rows {
		tally[min(max(r.fields, len(r.cells)), maxColumns)]++
	}
	return 2 + slices.Index(tally[2:], slices.Max(tally[2:]))
}

// width returns how many columns a table has. A row of text with more has been shifted by a separator inside a cell.
func (t *table) width() int {
	const usualAnswers = 4
	named := len(t.heading.cells)
	switch last := columnHeaded(t.heading.cell(named - 1)); {
	case named == 0 && t.rows[0].fields == 0:
		return len(slices.MaxFunc(t.rows, func(a, b row) int { return len(a.cells) - len(b.cells) }).cells)
	case named == 0:
		return usualWidth(t.rows)
	case last == Options:
		return max(usualWidth(t.rows), named-1+usualAnswers)
	case last == Wrongs, last == Wrong && columnHeaded(t.heading.cell(named-2)) != Wrong:
		return max(usualWidth(t.rows), named-2+usualAnswers)
	}
	return max(named, min(t.heading.fields, maxColumns))
}

// takeSample takes rows from all over the table, but no titles or remarks, which have fewer cells than a question.
func (t *table) takeSample() {
	const fewestCells = 3
	full := slices.DeleteFunc(slices.Clone(t.rows), func(r row) bool { return len(r.cells) < fewestCells })
	if len(full)*3 < len(t.rows) {
		full = t.rows
	}
	for step, i := len(full)/sampleSize+1, 0; i < len(full); i += step {
		t.sample = append(t.sample, full[i])
	}
}

// readTable adds a table's questions, by the columns that the player gave, or else by those that fit it.
func (c *Contents) readTable(t *table, given []Column) error {
	if !slices.ContainsFunc(t.rows, func(r row) bool { return r.fault == nil }) {
		for _, r := range t.rows {
			c.add(r.line, trivia.Question{Text: r.cell(0)}, r.fault)
		}
		return nil
	}
	t.takeSample()
	t.nameColumns(given)
	best, err := t.findReading()
	if c.Table = t.show(best); err != nil {
		return err
	}

	if len(t.heading.cells) > 0 && t.heading.line > 0 && !namesColumns(t.heading) {
		c.note(msg.New("line %d is taken for the headings", t.heading.line))
	}
	if best.hinted {
		c.note(msg.New("only the headings show that each right answer is given as %s, so check one", notationNames[best.notation]))
	}
	for column, kind := range c.Table.Columns {
		switch name := c.Table.Headings[column]; {
		case kind != Unused || t.columns[column] != unknown || column == 0 && isCounter(t.sample, column):
		case name != "":
			c.note(msg.New("the column %q is not used", msg.Verbatim(name)))
		case measure(t.sample, column).filled > 0:
			c.note(msg.New("column %d is not used", column+1))
		}
	}
	for _, r := range t.rows {
		q, fault := t.question(r, best)
		c.add(r.line, q, fault)
	}
	return nil
}

var cellError = pattern(`^#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!)$`)

// question reads one row.
func (t *table) question(r row, by reading) (trivia.Question, error) {
	optional := func(kind Column) string { return r.cell(slices.Index(t.columns, kind)) }
	q := trivia.Question{
		Text: r.cell(by.question), Explanation: optional(Explanation),
		Category: optional(Category), Difficulty: trivia.Difficulty(optional(Difficulty)), Credit: optional(Credit),
	}
	answers, fault := by.choice(r)
	if fault == nil {
		q, fault = answers.answer(q, by.notation)
	}
	q, damage := t.decode(q)
	if broken := slices.IndexFunc(texts(q), cellError().MatchString); broken != none {
		fault = msg.New("it has the spreadsheet error %s", msg.Verbatim(texts(q)[broken]))
	}
	return q, cmp.Or(r.fault, t.checkShift(r, by.question), fault, damage)
}

// checkShift finds a row of text whose cells are not under their columns.
func (t *table) checkShift(r row, question int) error {
	switch {
	case r.fields == 0:
		return nil
	case len(r.cells) > len(t.columns):
		return msg.New("it has %d cells where %d are expected: put quotes around any text that has the separator in it", len(r.cells), len(t.columns))
	case strings.TrimRight(r.cell(question), "?？؟.…:!_") == r.cell(question) && asks(r.cell(question+1)) && !asks(r.cell(question+2)):
		return msg.New("its question runs on into the next cell: put quotes around any text that has the separator in it")
	}
	return nil
}

// show returns the top of the table, up to its last column with anything in it.
func (t *table) show(by reading) *Table {
	const shownRows = 3
	width := len(t.columns)
	for width > len(t.heading.cells) && measure(t.sample, width-1).filled == 0 {
		width--
	}
	cut := func(r row) []string {
		cells := make([]string, width)
		for i := range cells {
			cells[i] = string(excerpt(r.cell(i)))
		}
		return cells
	}
	shown := &Table{Headings: cut(t.heading), Columns: t.columnsOf(by)[:width]}
	for _, r := range t.rows[:min(len(t.rows), shownRows)] {
		shown.Rows = append(shown.Rows, cut(r))
	}
	return shown
}
