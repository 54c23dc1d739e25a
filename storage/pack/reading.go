package pack

import (
	"slices"
	"strings"

	"emberdeep/game/msg"
)

// reading is a layout with one notation for its key.
type reading struct {
	layout
	notation notation
	// right holds each row's right answer, which is blank if the row disagrees, and agreed counts the others.
	right  []string
	agreed int
	// hinted marks a notation that only the headings tell from another.
	hinted bool
}

// contests reports whether a reading marks another answer as right somewhere, and the best one does not clearly fit more rows.
func (r reading) contests(best reading) bool {
	const margin = 3
	differs, onlyBest, onlyThis := false, 0, 0
	for i, right := range r.right {
		switch {
		case right == best.right[i]:
		case right == "":
			onlyBest++
		case best.right[i] == "":
			onlyThis++
		default:
			differs = true
		}
	}
	return differs && onlyBest <= margin*onlyThis
}

// bestOf returns the first of the readings with which most rows agree, and those that contest it.
func bestOf(readings []reading) (best reading, rivals []reading) {
	best = slices.MaxFunc(readings, func(a, b reading) int { return a.agreed - b.agreed })
	for _, r := range readings {
		if r.contests(best) {
			rivals = append(rivals, r)
		}
	}
	return best, rivals
}

func unclear(format msg.Text, args ...any) error { return msg.New(format, args...).Marked(ErrColumns) }

// findReading returns the one layout and the one notation under which the rows agree. With an error, it returns the likeliest.
func (t *table) findReading() (reading, error) {
	unread := reading{layout: layout{question: t.questionColumn(), key: none}}
	if unread.question == none {
		return unread, unclear("no column holds the questions")
	}
	var fitting []reading
	for _, l := range t.layouts(unread.question) {
		if r, _ := bestOf(t.readings(l, t.sample)); t.fits(r) {
			fitting = append(fitting, r)
		}
	}
	// Any column of small numbers fits as a key, so those count only if no other does.
	if slices.ContainsFunc(fitting, func(r reading) bool { return !r.isNumeric() && r.agreed*2 > len(t.sample) }) {
		fitting = slices.DeleteFunc(fitting, func(r reading) bool { return r.isNumeric() && t.columns[r.key] == unknown })
	}
	if len(fitting) == 0 {
		return unread, unclear("nothing shows which answer is right: no column repeats an option or gives its letter or number, and no headings say “correct” and “wrong”")
	}
	slices.SortStableFunc(fitting, func(a, b reading) int { return len(a.answers) - len(b.answers) })
	best, rivals := bestOf(fitting)
	if len(rivals) > 0 {
		return best, unclear("the columns can be read in two ways, which mark different answers as right: %s or %s",
			joinColumns(t.columnsOf(best), ","), joinColumns(t.columnsOf(rivals[0]), ","))
	}
	return t.findNotation(best.layout)
}

func (r reading) isNumeric() bool { return r.notation == from0 || r.notation == from1 }

// fits reports whether a reading may be the table's. Columns that no heading vouches for must show it in most rows.
func (t *table) fits(r reading) bool {
	switch {
	case len(t.columns) == 2, !r.guessed && t.columns[r.key] != unknown:
		return true
	case r.guessed && r.isNumeric() && r.key < r.answers[0] && measure(t.sample, r.answers[0]).numbers*2 > len(t.sample):
		return false // in "How many humps?, 2, 1, 3, 4" the 2 may well be the answer itself
	}
	return r.agreed*2 > len(t.sample)
}

// findNotation goes by every row, since a single 0 may settle it. Headings decide only between notations that fit equally well.
func (t *table) findNotation(l layout) (reading, error) {
	readings := t.readings(l, t.rows)
	best, rivals := bestOf(readings)
	if hint := slices.IndexFunc(readings, func(r reading) bool { return r.notation == t.hint(l) }); hint != none && len(rivals) > 0 &&
		readings[hint].agreed == best.agreed && !slices.ContainsFunc(rivals, func(r reading) bool { return !agreeOnRows(r, readings[hint]) }) {
		best, rivals = readings[hint], nil
		best.hinted = true
	}
	switch {
	case len(rivals) > 0:
		return best, unclear("each right answer in column %d could be %s or %s", l.key+1, notationNames[best.notation], notationNames[rivals[0].notation])
	case l.guessed && t.hasStrayColumn(best):
		return best, unclear("columns %d to %d look like options, but the first or the last is never the right one", l.answers[0]+1, l.answers[len(l.answers)-1]+1)
	}
	return best, nil
}

// agreeOnRows reports whether two readings fit the same rows.
func agreeOnRows(a, b reading) bool {
	return slices.EqualFunc(a.right, b.right, func(x, y string) bool { return (x == "") == (y == "") })
}

// hint returns the notation that the headings suggest, or noNotation.
func (t *table) hint(l layout) notation {
	name := bareName(t.heading.cell(l.key))
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(name, word) })
	}
	numbered := func(first string) bool { return len(l.labels) > 0 && strings.HasSuffix(l.labels[0], first) }
	switch index := says("index", "idx"); {
	case t.columns[l.key] == unknown, index && numbered("1"):
		return noNotation
	case index:
		return from0
	case says("text"):
		return byText
	case says("letter", "id"), numbered("0"):
		return byLabel
	case says("number", "num", "no"):
		return from1
	case t.hasWordsForOptions(l), slices.Contains(t.columns, timeLimit): // Kahoot's tables have a time limit
		return byLabel
	}
	return noNotation
}

// hasWordsForOptions reports whether some row's key cannot be the text of an option.
func (t *table) hasWordsForOptions(l layout) bool {
	return slices.ContainsFunc(t.sample, func(r row) bool {
		c, _ := l.choice(r) // a row that cannot be read names nothing
		return c.places[byLabel] != none && c.places[byText] == none
	})
}

// readings returns a layout in each notation that it may have.
func (t *table) readings(l layout, rows []row) []reading {
	if l.kind == Wrong || l.kind == Wrongs {
		return read(l, rows, apart)
	}
	switch t.columns[l.key] {
	case KeyAsLetter:
		return read(l, rows, byLabel)
	case KeyFrom0:
		return read(l, rows, from0)
	case KeyFrom1:
		return read(l, rows, from1)
	}
	if t.columns[l.key] != unknown && t.columns[l.answers[0]] != unknown && t.standsApart(l) {
		return read(l, rows, apart)
	} else if t.columns[l.key] == KeyAsText {
		return read(l, rows, byText)
	}
	return read(l, rows, byText, byLabel, from1, from0)
}

func read(l layout, rows []row, notations ...notation) []reading {
	readings := make([]reading, len(notations))
	for i, n := range notations {
		readings[i] = reading{layout: l, notation: n, right: make([]string, len(rows))}
	}
	for i, r := range rows {
		c, err := l.choice(r)
		for j := range readings {
			if right := c.right(readings[j].notation); right != "" && err == nil && r.fault == nil {
				readings[j].right[i] = right
				readings[j].agreed++
			}
		}
	}
	return readings
}

// standsApart reports whether the columns of options hold only wrong answers, as in "question, answer, option 1, option 2".
// A key that was merely written in some unknown way must not pass for that, since the right option would then be marked wrong.
func (t *table) standsApart(l layout) bool {
	const usualWrong = 3
	keys, rows, among := map[string]bool{}, 0, 0
	for _, r := range t.sample {
		c, err := l.choice(r)
		if err != nil || c.key == "" || c.isEmpty() || isVerdict(c.key) {
			continue
		}
		if rows++; c.resemblesAnOption() {
			among++
		} else if !c.keyLooksLikeAPlace() && (l.key < l.answers[0] || len(c.options) <= usualWrong) {
			keys[c.key] = true
		}
	}
	return len(keys)*2 >= max(rows, 1) && among*5 <= rows
}

// hasStrayColumn reports whether options that were only guessed may have another column at either end.
// That is so if an end is never the right one, although there are more than the usual four, or many rows.
func (t *table) hasStrayColumn(by reading) bool {
	const usualOptions, manyRows = 4, 20
	last := len(by.answers) - 1
	named, full := map[int]bool{}, 0
	for _, r := range t.rows {
		if c, _ := by.choice(r); c.right(by.notation) != "" && !c.isEmpty() {
			named[c.places[by.notation]] = true
			if r.cell(by.answers[last]) != "" {
				full++
			}
		}
	}
	unnamed := !named[last] || !named[0] && by.notation == byText
	return unnamed && (len(by.answers) > usualOptions || full >= manyRows && len(named) > 1)
}
