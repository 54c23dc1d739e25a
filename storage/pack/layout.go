package pack

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// layout is one assignment of a table's columns.
type layout struct {
	question, key int
	// answers are the columns of the options or the wrong answers, as kind says.
	answers []int
	kind    Column
	// labels are the bare headings of the answers, by which a key may name one.
	labels []string
	// commas is how many answers a list has if only commas part them, or 0.
	commas int
	// guessed marks answers that no heading names, which may have another column among them.
	guessed bool
}

// choice returns a row's answers with its key.
func (l layout) choice(r row) (choice, error) {
	if l.kind == Options || l.kind == Wrongs {
		options, labels, err := splitList(r.cell(l.answers[0]), l.commas)
		return newChoice(options, labels, r.cell(l.key)), err
	}
	options := make([]string, len(l.answers))
	for i, column := range l.answers {
		options[i] = r.cell(column)
	}
	// With no headings, a row of fewer options has its key sooner.
	if last := len(r.cells) - 1; l.guessed && l.key == l.answers[len(l.answers)-1]+1 && last < l.key && last > l.answers[1] && r.fields == len(r.cells) {
		return newChoice(options[:last-l.answers[0]], nil, r.cells[last]), nil
	}
	return newChoice(options, l.labels, r.cell(l.key)), nil
}

// nameColumns fills in t.columns, from the player's list or else the headings.
func (t *table) nameColumns(given []Column) {
	t.columns = make([]Column, min(max(t.width(), len(given)), maxColumns))
	for i := range t.columns {
		switch {
		case i < len(given):
			t.columns[i] = given[i]
		case len(given) > 0:
			t.columns[i] = Unused
		default:
			t.columns[i] = columnHeaded(t.heading.cell(i))
		}
	}
	rename := func(kind Column, columns ...int) {
		for _, column := range columns {
			t.columns[column] = kind
		}
	}
	if len(t.all(bareAnswer)) > 1 {
		rename(Option, t.all(bareAnswer)...)
	}
	rename(Key, t.all(bareAnswer)...)
	if len(t.all(Wrongs, Wrong)) > 1 {
		rename(Wrong, t.all(Wrongs)...)
	}
	if len(given) > 0 {
		return
	}
	// A heading such as "a" or "e" is not always an option, and one heading may stand over a list or over several columns.
	if len(t.all(Option)) == 1 || len(t.all(Options)) > 0 {
		rename(unknown, t.all(Option)...)
	}
	for list, single := range map[Column]Column{Options: Option, Wrongs: Wrong} {
		if columns := t.all(list, single); len(columns) == 1 {
			first := columns[0]
			for next := first + 1; next < len(t.columns) && t.heading.cell(next) == "" && measure(t.sample, next).filled > 0; next++ {
				columns = append(columns, next)
			}
			if cells := measure(t.sample, first); cells.lists*2 > cells.filled {
				rename(list, first)
			} else if len(columns) > 1 {
				rename(single, columns...)
			}
		}
	}
}

// all returns the columns of some kinds.
func (t *table) all(kinds ...Column) (columns []int) {
	for column, kind := range t.columns {
		if slices.Contains(kinds, kind) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (t *table) namedKeys() []int { return t.all(Key, KeyAsText, KeyAsLetter, KeyFrom0, KeyFrom1) }

// questionColumn may return none.
func (t *table) questionColumn() int {
	if named := t.all(Question); len(named) > 0 {
		return likeliestQuestion(t.sample, named)
	}
	const sentence = 20 // bytes
	column := likeliestQuestion(t.sample, t.all(unknown))
	if cells := measure(t.sample, column); cells.asking == 0 && cells.meanLength < min(sentence, 2*measure(t.sample, column+1).meanLength) {
		return none
	}
	return column
}

// layouts returns every assignment that the headings and the look of the columns leave open.
func (t *table) layouts(question int) (layouts []layout) {
	free := slices.DeleteFunc(t.all(unknown), func(column int) bool {
		return column == question || measure(t.sample, column).filled == 0 || isCounter(t.sample, column)
	})
	keys := t.namedKeys()
	if len(keys) == 0 {
		keys = free
	}
	named := t.namedAnswers(free)
	answerLike := slices.DeleteFunc(slices.Clone(free), func(column int) bool { return column < question || !t.mayHoldAnswers(column, free) })
	for _, key := range keys {
		found := named
		if len(found) == 0 {
			found = guessAnswers(answerLike, key)
		}
		// A table of statements has only their verdicts, and one of flashcards is skipped row by row.
		if cells := measure(t.sample, key); len(found) == 0 && (len(t.columns) == 2 || t.columns[key] != unknown && len(answerLike) < 2 || cells.verdicts == cells.filled) {
			found = []layout{{kind: Wrong}}
		}
		for _, l := range found {
			if l.question, l.key = question, key; !slices.Contains(l.answers, key) {
				layouts = append(layouts, l)
			}
		}
	}
	return layouts
}

// namedAnswers returns the answers that the headings name. Failing those it returns each column of lists,
// and each series of headings such as "Svar 1, Svar 2".
func (t *table) namedAnswers(free []int) (found []layout) {
	add := func(kind Column, columns ...int) {
		l := layout{kind: kind, answers: columns}
		if kind == Options || kind == Wrongs {
			l.commas = usualCommas(t.sample, columns[0])
		} else if len(t.heading.cells) > 0 {
			l.answers, _ = t.inLabelOrder(columns)
			for _, column := range l.answers {
				l.labels = append(l.labels, bareName(t.heading.cell(column)))
			}
		}
		found = append(found, l)
	}
	for _, kind := range []Column{Option, Wrong} {
		if columns := t.all(kind); len(columns) > 0 {
			add(kind, columns...)
		}
	}
	for _, column := range t.all(Options, Wrongs) {
		add(t.columns[column], column)
	}
	if len(found) > 0 {
		return found
	}
	series := map[string][]int{}
	for _, column := range free {
		if cells := measure(t.sample, column); cells.lists*2 > cells.filled {
			add(Options, column)
		} else if stem, label := splitLabel(t.heading.cell(column)); label != 0 {
			series[stem] = append(series[stem], column)
		}
	}
	for _, stem := range slices.Sorted(maps.Keys(series)) {
		if _, isSeries := t.inLabelOrder(series[stem]); isSeries {
			add(Option, series[stem]...)
		}
	}
	return found
}

// inLabelOrder sorts columns by the last characters of their headings, if those form a series such as 1, 2, 3.
func (t *table) inLabelOrder(columns []int) (sorted []int, isSeries bool) {
	label := func(column int) int {
		_, last := splitLabel(t.heading.cell(column))
		return int(last)
	}
	sorted = slices.SortedStableFunc(slices.Values(columns), func(a, b int) int { return label(a) - label(b) })
	for i, column := range sorted {
		if label(column) != label(sorted[0])+i {
			return columns, false
		}
	}
	return sorted, len(columns) > 1
}

// guessAnswers returns each run of neighbouring columns that a key leaves whole.
func guessAnswers(columns []int, key int) (found []layout) {
	columns = slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return column == key })
	for from, to := 0, 1; to <= len(columns); to++ {
		if to == len(columns) || columns[to] != columns[to-1]+1 {
			if to-from > 1 {
				found = append(found, layout{kind: Option, answers: columns[from:to], guessed: true})
			}
			from = to
		}
	}
	return found
}

// mayHoldAnswers is false for a column of explanations, which are far longer than any other,
// and for one of categories, whose few values keep coming back and are in no other column.
func (t *table) mayHoldAnswers(column int, others []int) bool {
	const enough = 6 // rows, to tell repeats from chance
	const prose = 40 // bytes
	length := measure(t.sample, column).meanLength
	if length > prose && !slices.ContainsFunc(others, func(other int) bool { return other != column && measure(t.sample, other).meanLength*2 > length }) {
		return false
	}
	counts, filled, shared := map[string]int{}, 0, 0
	for _, r := range t.sample {
		if cell := r.cell(column); cell != "" && !isVerdict(cell) && !refersToOthers(cell) {
			counts[cell]++
			filled++
		}
	}
	for _, r := range t.sample {
		if slices.ContainsFunc(others, func(other int) bool { return other != column && counts[r.cell(other)] > 0 }) {
			shared++
		}
	}
	return filled < enough && (filled < 3 || len(counts) > 1) || len(counts)*2 > filled || shared*5 > filled
}

// columnsOf says what each column is in a reading.
func (t *table) columnsOf(by reading) []Column {
	columns := make([]Column, len(t.columns))
	for i, kind := range t.columns {
		switch {
		case i == by.question:
			columns[i] = Question
		case i == by.key && slices.Contains(t.namedKeys(), i):
			columns[i] = kind
		case i == by.key:
			columns[i] = Key
		case slices.Contains(by.answers, i):
			columns[i] = by.kind
		case slices.Contains([]Column{Explanation, Category, Difficulty, Credit}, kind), by.key == none && slices.Contains(Columns(), kind):
			columns[i] = kind
		default:
			columns[i] = Unused
		}
	}
	return columns
}

// look is what a column's cells have in common. All but the length count cells.
type look struct{ filled, asking, lists, numbers, verdicts, meanLength int }

func measure(rows []row, column int) (l look) {
	count := func(n *int, is bool) {
		if is {
			*n++
		}
	}
	for _, r := range rows {
		cell := r.cell(column)
		count(&l.filled, cell != "")
		count(&l.asking, asks(cell))
		count(&l.lists, isList(cell))
		count(&l.numbers, isNumber(cell))
		count(&l.verdicts, isVerdict(cell))
		if !isList(cell) && !strings.Contains(cell, "://") {
			l.meanLength += len(cell)
		}
	}
	l.meanLength /= max(1, len(rows))
	return l
}

// asks reports whether text ends in a question mark.
func asks(text string) bool { return strings.TrimRight(text, "?？؟") != text }

// likeliestQuestion returns the column that most often asks something or, if few do, the first of the long ones. It may return none.
func likeliestQuestion(rows []row, columns []int) int {
	if len(columns) == 0 {
		return none
	}
	looks := map[int]look{}
	for _, column := range columns {
		looks[column] = measure(rows, column)
	}
	if asking := slices.MaxFunc(columns, func(a, b int) int { return looks[a].asking - looks[b].asking }); looks[asking].asking*4 > len(rows) {
		return asking
	}
	longest := slices.MaxFunc(columns, func(a, b int) int { return cmp.Compare(looks[a].meanLength, looks[b].meanLength) })
	return columns[slices.IndexFunc(columns, func(column int) bool { return looks[column].meanLength*2 >= looks[longest].meanLength })]
}

// isCounter reports whether a column numbers the rows or their rounds.
func isCounter(rows []row, column int) bool {
	const enough = 8 // rows, for keys not to rise by chance
	previous := 0
	for _, r := range rows {
		number, err := strconv.Atoi(strings.TrimSuffix(r.cell(column), "."))
		if err != nil || number < previous {
			return false
		}
		previous = number
	}
	return column == 0 || len(rows) >= enough
}

// indexes returns 0 to n-1.
func indexes(n int) (all []int) {
	for i := range n {
		all = append(all, i)
	}
	return all
}
