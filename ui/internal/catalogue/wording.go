package catalogue

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A wording is a format of package fmt, with marks for grammar. docs/translating.md has examples.
//
//	<f>…        at its start: its gender
//	{a|b}       by the form that is asked of it
//	{g:a|b}     by the gender that is asked of it
//	{1:a|b}     by the gender of argument 1, or by its plural if it is a number
//	%s<gen>     the argument in a form or a gender; <Gen> adds a capital
//	%s<*>       the argument in the form that is asked of this wording
//	%s<2>       the argument in the gender of argument 2

const (
	byForm   = ""
	byGender = "g"
	sameForm = "*"
)

var (
	genderMark   = regexp.MustCompile(`^<([a-z]+)>`)
	selectorMark = regexp.MustCompile(`^(\d|g):`)
	verbPattern  = regexp.MustCompile(`%%|%([-+#0-9.]*)(?:\[([1-9])\])?([sqdvf])(?:<(\w+|\*)>)?`)
)

// cutGender parts a wording from its gender, if it has one.
func cutGender(wording string) (gender, rest string) {
	if strings.HasPrefix(wording, "<") {
		if mark := genderMark.FindStringSubmatch(wording); mark != nil {
			return mark[1], wording[len(mark[0]):]
		}
	}
	return "", wording
}

// choose replaces each group of alternatives with the one that pick names, or keeps the group if that is negative.
func choose(wording string, pick func(selector string, alternatives int) int) string {
	before, rest, found := strings.Cut(wording, "{")
	if !found {
		return wording
	}
	mark := selectorMark.FindString(rest)
	alternatives, after, closed := cutGroup(rest[len(mark):])
	if !closed {
		return wording
	}
	for i, alternative := range alternatives {
		alternatives[i] = choose(alternative, pick)
	}
	chosen := "{" + mark + strings.Join(alternatives, "|") + "}"
	if i := pick(strings.TrimSuffix(mark, ":"), len(alternatives)); i >= 0 {
		chosen = alternatives[min(i, len(alternatives)-1)]
	}
	return before + chosen + choose(after, pick)
}

// cutGroup reads alternatives up to the brace that closes them.
func cutGroup(text string) (alternatives []string, after string, closed bool) {
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '{':
			depth++
		case r == '}' && depth > 0:
			depth--
		case r == '}':
			return append(alternatives, text[start:i]), text[i+1:], true
		case r == '|' && depth == 0:
			alternatives, start = append(alternatives, text[start:i]), i+1
		}
	}
	return nil, "", false
}

// format is a wording, cut at its verbs.
type format struct {
	verbs []verb
	end   string
}

type verb struct {
	before   string // the text since the last verb
	spec     string // as in "%+d"
	argument int    // from 0
	asks     string // what stands in its angle brackets
}

func parseFormat(wording string) (f format) {
	done, argument := 0, 0
	for _, at := range verbPattern.FindAllStringIndex(wording, -1) {
		f.end += wording[done:at[0]]
		done = at[1]
		parts := verbPattern.FindStringSubmatch(wording[at[0]:at[1]])
		if parts[0] == "%%" {
			f.end += "%"
			continue
		}
		if number, err := strconv.Atoi(parts[2]); err == nil {
			argument = number - 1
		}
		f.verbs, f.end = append(f.verbs, verb{f.end, "%" + parts[1] + parts[3], argument, parts[4]}), ""
		argument++
	}
	f.end += wording[done:]
	return f
}

// hasWords reports whether a format does more than punctuate its arguments.
func (f format) hasWords() bool {
	text := f.end
	for _, v := range f.verbs {
		text += v.before
	}
	return strings.ContainsFunc(text, unicode.IsLetter)
}
