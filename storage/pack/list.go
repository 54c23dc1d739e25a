package pack

import (
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/msg"
)

const errBrokenList msg.Text = "its list of answers cannot be read"

var (
	listStart = pattern(`^[\[{]\s*["'\d-]`)
	listItem  = pattern(`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|-?\d+(?:\.\d+)?`)
)

// isList reports whether a cell plainly holds several answers.
func isList(cell string) bool { return strings.Contains(cell, "|") || listStart().MatchString(cell) }

// splitList reads several answers from one cell: a JSON or Python list, a dictionary of them by label,
// or text parted by bars, lines or semicolons. Commas part it only into the number of answers given.
func splitList(cell string, commas int) (items, labels []string, err error) {
	const most = maxColumns // more than can be played
	if listStart().MatchString(cell) {
		if strings.Trim(listItem().ReplaceAllString(cell, ""), "[]{},: \n") != "" {
			return nil, nil, errBrokenList
		}
		for i, item := range listItem().FindAllString(cell, 2*most) {
			if item, err = unquote(item); err != nil {
				return nil, nil, errBrokenList
			} else if cell[0] == '{' && i%2 == 0 {
				labels = append(labels, strings.ToLower(item))
			} else {
				items = append(items, item)
			}
		}
		return items, labels, nil
	}
	cell = unescape(cell) // an entity's semicolon parts nothing
	for _, separator := range []string{"|", "\n", ";"} {
		if strings.Contains(cell, separator) {
			return strings.SplitN(cell, separator, most), nil, nil
		}
	}
	items = strings.SplitN(cell, ",", most)
	if len(items) > 1 && len(items) != commas && !isVerdict(items[0]) {
		return nil, nil, msg.New("%q could be one answer or several: put a | between answers, or after a lone one", excerpt(cell))
	}
	return items, nil, nil
}

// usualCommas returns the number of answers into which commas part most cells of a column, or 0.
func usualCommas(rows []row, column int) int {
	const fewest = 3 // "Paris, Texas" is one answer
	var tally [maxColumns]int
	for _, r := range rows {
		tally[min(strings.Count(r.cell(column), ",")+1, maxColumns-1)]++
	}
	if most := slices.Max(tally[fewest:]); most > 1 && most*2 > len(rows) {
		return fewest + slices.Index(tally[fewest:], most)
	}
	return 0
}

var doubleQuoted = strings.NewReplacer(`\\`, `\\`, `\'`, `'`, `\/`, `/`, `\"`, `\"`, `"`, `\"`)

// unquote reads a number, or a string in single or double quotes.
func unquote(item string) (string, error) {
	if isNumber(item) {
		return item, nil
	}
	return strconv.Unquote(`"` + doubleQuoted.Replace(item[1:len(item)-1]) + `"`)
}
