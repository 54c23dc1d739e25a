package pack

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// headerReach is how many rows that are not blank are searched for the header.
const headerReach = 50

// role is what a column holds.
type role int

const (
	unknownRole  role = iota
	questionRole      // the question
	keyRole           // the right answer, or which option that is
	answerRole        // a bare "answer": the key or, beside another key, an option
	wrongRole         // a wrong answer
	wrongsRole        // all the wrong answers
	optionRole        // an answer that may be the right one
	optionsRole       // all of those
	categoryRole
	difficultyRole
	creditRole
	timeRole // Kahoot's time limit
	idleRole // something that the game has no use for
)

// headings are matched against a heading's bare name. An option's group is its label.
var headings = []struct {
	role    role
	pattern func() *regexp.Regexp
}{
	{questionRole, pattern(`^(questions?(text|title)?|prompt)$`)},
	{keyRole, pattern(`^((correct|right)(answers?|ans|option|choice)?(letter|number|no|text)?|(answer)?key|answer(letter|number)|solution)$`)},
	{answerRole, pattern(`^(answer|ans)$`)},
	{wrongsRole, pattern(`^((incorrect|wrong|false)(answers|options|choices)|distractors)$`)},
	{wrongRole, pattern(`^((incorrect|wrong|false)(answers?|ans|options?|choices?)?|distractor)(no)?(\d|[a-h])?$`)},
	{optionsRole, pattern(`^(answers|options|choices)$`)},
	{optionRole, pattern(`^(?:(?:answer|ans|option|opt|choice|alternative)(?:option|choice|no)?)?(\d|[a-h])$|^(?:option|choice)$`)},
	{categoryRole, pattern(`^(cat[ae]gory|topic|subject)$`)},
	{difficultyRole, pattern(`^(difficulty(level)?|level)$`)},
	{creditRole, pattern(`^(credit|attribution)$`)},
	{timeRole, pattern(`^time(limit.*|sec|seconds|inseconds)?$`)},
	{idleRole, pattern(`^((question)?(id|no|nr|number|type)|explanation|feedback|notes?|comments?|points|)$`)},
}

// aside is what Kahoot's template adds to a heading, as in "Correct answer(s) - choose at least one".
var aside = pattern(`\(\D[^)]*\)| [-–—] \D.*`)

// bareName returns a heading's letters and digits, in lower case.
func bareName(heading string) string {
	name := strings.ReplaceAll(aside().ReplaceAllString(strings.ToLower(tidy(heading)), ""), "#", "no")
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

// roleOf returns the role of a heading and, for an option, its label.
func roleOf(heading string) (r role, label string) {
	const longest = 200
	if len(heading) > longest {
		return unknownRole, ""
	}
	name := bareName(heading)
	for _, h := range headings {
		if match := h.pattern().FindStringSubmatch(name); match != nil {
			return h.role, match[1]
		}
	}
	return unknownRole, ""
}

// header says which columns have each role.
type header struct {
	row     int // among the rows that are not blank
	cells   []string
	columns map[role][]int
	// places holds each option's place: by its label, whatever the order of the columns.
	places []int
}

// findHeader returns the first row that names a question and some kind of answer.
func findHeader(rows []row) (header, bool) {
	for i, r := range rows[:min(len(rows), headerReach)] {
		h := header{row: i, cells: r.cells, columns: map[role][]int{}}
		for column, cell := range r.cells {
			role, _ := roleOf(cell)
			h.columns[role] = append(h.columns[role], column)
		}
		if h.has(questionRole) && slices.ContainsFunc([]role{keyRole, answerRole, wrongRole, wrongsRole, optionRole, optionsRole}, h.has) {
			return h, true
		}
	}
	return header{}, false
}

func (h *header) has(r role) bool { return len(h.columns[r]) > 0 }

// settle decides what is left open by the headings one at a time, or says why it cannot.
func (h *header) settle() error {
	if h.has(keyRole) && len(h.columns[answerRole]) > 1 {
		h.columns[optionRole] = append(h.columns[optionRole], h.columns[answerRole]...)
	} else {
		h.columns[keyRole] = append(h.columns[keyRole], h.columns[answerRole]...)
	}
	if len(h.columns[wrongsRole]) > 1 || h.has(wrongRole) {
		h.columns[wrongRole], h.columns[wrongsRole] = slices.Concat(h.columns[wrongsRole], h.columns[wrongRole]), nil
	}

	for _, single := range []role{questionRole, keyRole, optionsRole} {
		if columns := h.columns[single]; len(columns) > 1 {
			return fmt.Errorf("the columns %q and %q mean the same: rename or remove one", excerpt(h.cells[columns[0]]), excerpt(h.cells[columns[1]]))
		}
	}
	switch {
	case !h.has(keyRole):
		return errors.New(`no column says which answer is right: add one headed "correct"`)
	case (h.has(wrongRole) || h.has(wrongsRole)) && (h.has(optionRole) || h.has(optionsRole)):
		return errors.New("there are columns both of options and of wrong answers: keep one kind")
	}
	slices.SortStableFunc(h.columns[wrongRole], func(a, b int) int {
		return strings.Compare(bareName(h.cells[a]), bareName(h.cells[b]))
	})
	h.placeOptions()
	return nil
}

// placeOptions goes by the order of the columns, unless each has a label of its own.
func (h *header) placeOptions() {
	var inOrder, byLabel []int
	for i, column := range h.columns[optionRole] {
		inOrder = append(inOrder, i)
		r, label := roleOf(h.cells[column])
		if r != optionRole || label == "" {
			continue
		}
		place := letterPlace(label[0])
		if unicode.IsDigit(rune(label[0])) {
			place = int(label[0]) - '1'
		}
		if !slices.Contains(byLabel, place) {
			byLabel = append(byLabel, place)
		}
	}
	if h.places = inOrder; len(byLabel) == len(inOrder) {
		h.places = byLabel
	}
}

// spill returns the column of a list and the unnamed ones after it, up to a row's width.
func (h *header) spill(column, width int) []int {
	columns := []int{column}
	for next := column + 1; next < width && (next >= len(h.cells) || h.cells[next] == ""); next++ {
		columns = append(columns, next)
	}
	return columns
}

// listColumn returns the one column that may hold or begin several answers, or none.
func (h *header) listColumn() int {
	if columns := slices.Concat(h.columns[wrongsRole], h.columns[wrongRole], h.columns[optionsRole]); len(columns) == 1 {
		return columns[0]
	}
	return none
}
