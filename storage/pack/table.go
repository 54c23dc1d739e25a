package pack

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"emberdeep/game/trivia"
)

const (
	maxColumns = 64
	maxRows    = MaxEntries + headerReach
)

var errNoHeader = errors.New(`no header row says what the columns are: add one such as "question, correct, wrong 1, wrong 2, wrong 3"`)

// row is a line of a CSV file or a sheet that is not blank.
type row struct {
	line  int
	cells []string // trimmed, and without the blank ones at the end
	fault error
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

// at returns the cells of some columns.
func (r row) at(columns ...int) []string {
	cells := make([]string, len(columns))
	for i, column := range columns {
		if column < len(r.cells) {
			cells[i] = r.cells[column]
		}
	}
	return cells
}

// entry is a row's question. If it has options, its answers wait until every key has been seen.
type entry struct {
	line     int
	question trivia.Question
	choice   *choice
	fault    error
}

func (c *Contents) readTable(rows []row) error {
	h, found := findHeader(rows)
	if !found {
		return c.readHeadless(rows)
	}
	if err := h.settle(); err != nil {
		return fmt.Errorf("line %d: %w", rows[h.row].line, err)
	}
	for _, column := range h.columns[unknownRole] {
		c.Notes = append(c.Notes, fmt.Sprintf("the column %q is not used", excerpt(h.cells[column])))
	}

	rows = rows[h.row+1:]
	width := h.width(rows)
	var entries []entry
	for _, r := range rows {
		if !h.isFiller(r) {
			entries = append(entries, h.entry(r, width))
		}
	}
	c.addEntries(entries, h.has(timeRole))
	return nil
}

// width returns how many cells a row may have. One with more has been shifted by a separator inside its text.
func (h *header) width(rows []row) int {
	const usualAnswers = 4
	list := h.listColumn()
	if list != len(h.cells)-1 {
		return len(h.cells)
	}
	var tally [maxColumns + 1]int
	for _, r := range rows {
		tally[len(r.cells)]++
	}
	usual := list + usualAnswers
	if !h.has(optionsRole) {
		usual--
	}
	return max(usual, slices.Index(tally[:], slices.Max(tally[:])))
}

// isFiller reports whether a row repeats the header, or is a template's row with only a number or a time in it.
func (h *header) isFiller(r row) bool {
	for column, cell := range r.cells {
		if cell != "" && !slices.Contains(h.columns[timeRole], column) && (!slices.Contains(h.columns[idleRole], column) || !isNumber(cell)) {
			return slices.EqualFunc(r.cells, h.cells, strings.EqualFold)
		}
	}
	return r.fault == nil
}

var cellError = pattern(`^#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!)$`)

func (h *header) entry(r row, width int) entry {
	first := func(of role) string { return append(r.at(h.columns[of]...), "")[0] }
	answers, fault := h.answers(r)
	q := unescapeLeftovers(trivia.Question{
		Text: first(questionRole), Correct: first(keyRole), Wrong: answers,
		Category: first(categoryRole), Difficulty: trivia.Difficulty(first(difficultyRole)), Credit: first(creditRole),
	})
	e := entry{line: r.line, question: q, fault: fault}

	switch broken := slices.IndexFunc(texts(q), cellError().MatchString); {
	case r.fault != nil:
		e.fault = r.fault
	case len(r.cells) > width:
		e.fault = fmt.Errorf("it has %d cells where %d are expected: put quotes around any text that has the separator in it", len(r.cells), width)
	case broken != none:
		e.fault = fmt.Errorf("it has the spreadsheet error %s", texts(q)[broken])
	case (h.has(optionRole) || h.has(optionsRole)) && strings.Join(answers, "") != "":
		options := newChoice(q.Wrong, q.Correct)
		e.choice = &options
	}
	return e
}

// answers returns a row's options in their places, or its wrong answers.
func (h *header) answers(r row) ([]string, error) {
	if h.has(optionRole) {
		least := min(0, slices.Min(h.places)) // below 0 if they are labelled from 0
		options := make([]string, slices.Max(h.places)-least+1)
		for i, option := range r.at(h.columns[optionRole]...) {
			options[h.places[i]-least] = option
		}
		return options, nil
	}
	list := h.listColumn()
	if list == none {
		return r.at(h.columns[wrongRole]...), nil
	}
	cells := trimCells(r.at(h.spill(list, len(r.cells))...))
	if len(cells) == 1 && (!h.has(wrongRole) || strings.Contains(cells[0], "|")) {
		return splitList(cells[0])
	}
	return cells, nil
}

// addEntries settles the keys by the habit of the whole table. Kahoot's tables, which have a time limit, count their options.
func (c *Contents) addEntries(entries []entry, timed bool) {
	var keys habit
	zeroLine, reachesLast := 0, false
	for _, e := range entries {
		if e.choice != nil {
			keys.observe(*e.choice)
			reachesLast = reachesLast || e.choice.places[byText] == none && e.choice.places[byNumber] == len(e.choice.options)-1
			if e.choice.zero {
				zeroLine = e.line
			}
		}
	}
	if timed && keys == (habit{}) {
		keys = only(byNumber)
	}

	for _, e := range entries {
		switch {
		case e.fault != nil, e.choice == nil:
		case zeroLine > 0 && !reachesLast && !timed && (e.choice.zero || e.choice.places[byNumber] != none):
			e.fault = fmt.Errorf("the 0 on line %d leaves it open whether options are counted from 0 or from 1: use letters", zeroLine)
		default:
			e.question, e.fault = keys.answer(e.question, *e.choice)
		}
		c.add(e.line, e.question, e.fault)
	}
}

// readHeadless reads the two tables that need no header: questions with only their answer,
// and questions with options and then a key that is a letter or repeats one.
func (c *Contents) readHeadless(rows []row) error {
	var entries []entry
	plain := 0
	for _, r := range rows {
		cells := r.at(0, 1)
		e := entry{line: r.line, question: trivia.Question{Text: cells[0], Correct: cells[1]}, fault: r.fault}
		if last := len(r.cells) - 1; last > 1 {
			options := newChoice(r.cells[1:last], r.cells[last])
			if e.choice = &options; options.places[byText] == none && options.places[byLetter] == none {
				return errNoHeader
			}
		}
		if len(r.cells) > 1 && !isNumber(cells[0]) {
			plain++
		}
		entries = append(entries, e)
	}
	if plain*2 <= len(rows) {
		return errNoHeader
	}
	c.addEntries(entries, false)
	return nil
}
