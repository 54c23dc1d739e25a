package pack

import (
	"errors"
	"fmt"
	"strings"

	"emberdeep/game/trivia"
)

// Aiken and OpenTriviaQA both put a question's options on lettered lines.

var (
	aikenMark   = pattern(`(?im)^[\pZ\t]*(correct )?answer\pZ*:|^\s*A[.)] .*\s+B[.)] `)
	aikenOption = pattern(`^\(?([A-Za-z])[.)](.*)$`)
	aikenKey    = pattern(`(?i)^(?:correct )?answer\pZ*:(.*)$`)

	triviaQAMark   = pattern(`(?im)^[\pZ\t]*#Q[\pZ\t]`)
	triviaQAOption = pattern(`^([A-Za-z])[.)]?([\pZ\t].*|)$`)
)

// lettered is a question whose lines are being gathered.
type lettered struct {
	line    int // 0 before the first
	text    []string
	options []string
	key     string
	keyed   bool
	fault   error
}

func (l *lettered) addText(number int, text string) {
	if l.line == 0 {
		l.line = number
	}
	l.text = append(l.text, text)
}

// addOption takes a line's letter and text, if they are those of the next option.
func (l *lettered) addOption(match []string) bool {
	next := match != nil && l.line > 0 && letterPlace(match[1][0]) == len(l.options)
	if next {
		l.options = append(l.options, match[2])
	}
	return next
}

// finish adds the question, if one has begun, and clears it for the next.
func (c *Contents) finish(l *lettered, keys notation) {
	if l.line == 0 {
		return
	}
	q, fault := trivia.Question{Text: strings.Join(l.text, " ")}, l.fault
	switch {
	case fault != nil:
	case !l.keyed && (keys == byText || len(l.options) > 0):
		fault = errNoKey
	case len(l.options) == 0:
		fault = errors.New("it has no options lettered from A")
	default:
		q, fault = only(keys).answer(q, newChoice(l.options, l.key))
	}
	c.add(l.line, q, fault)
	*l = lettered{}
}

// readAiken reads a question, options such as "A) text", and a line such as "ANSWER: A".
func (c *Contents) readAiken(text string) {
	var l lettered
	type place struct {
		number   int
		line     string
		afterGap bool
	}
	addText := func(p place) {
		if len(l.options) > 0 || p.afterGap {
			c.finish(&l, byLetter)
		}
		l.addText(p.number, p.line)
	}
	var previous place
	for number, line := range numberedLines(text) {
		here := place{number, line, number > previous.number+1}
		switch key, option := aikenKey().FindStringSubmatch(line), aikenOption().FindStringSubmatch(line); {
		case c.overfull():
			return
		case line == "":
			continue
		case key != nil:
			if l.key, l.keyed = key[1], true; l.line == 0 {
				l.addText(number, line)
			}
			c.finish(&l, byLetter)
		case l.addOption(option):
		case len(l.options) == 1:
			// With no B after it, the line before was no option but text, as in "A. A. Milne wrote".
			l.options = nil
			if addText(previous); !l.addOption(option) {
				addText(here)
			}
		default:
			addText(here)
		}
		previous = here
	}
	c.finish(&l, byLetter)
}

// readTriviaQA reads "#Q question", "^ right answer", and options such as "A text".
func (c *Contents) readTriviaQA(text string) {
	var l lettered
	afterGap := false
	for number, line := range numberedLines(text) {
		switch {
		case c.overfull():
			return
		case line == "":
		case strings.HasPrefix(line, "#Q"), strings.HasPrefix(line, "#q"):
			c.finish(&l, byText)
			l.addText(number, line[len("#Q"):])
		case l.line > 0 && !l.keyed && line[0] == '^':
			l.key, l.keyed = line[1:], true
		case l.line > 0 && !l.keyed:
			l.addText(number, line)
		case l.addOption(triviaQAOption().FindStringSubmatch(line)):
		case l.line == 0 || afterGap:
			c.finish(&l, byText)
			l = lettered{line: number, text: []string{line}, fault: errors.New("it does not begin with #Q")}
		case l.fault == nil:
			l.fault = fmt.Errorf("line %d is not its next lettered option", number)
		}
		afterGap = line == ""
	}
	c.finish(&l, byText)
}
