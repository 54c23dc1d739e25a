package pack

import (
	"strings"
	"unicode"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// Aiken and OpenTriviaQA both put a question's options on lettered lines.

var (
	aikenMark   = pattern(`(?im)^[\pZ\t]*(correct answer|answer|ans)\pZ*:|^\s*A[.)] .*\s+B[.)] `)
	aikenOption = pattern(`^\(?([A-Za-z])[.)](.*)$`)
	aikenKey    = pattern(`(?i)^(?:correct answer|answer|ans)\pZ*:(.*)$`)
	// keyWithRemark matches "B) Mars" and "A - because…", and moreKeys the remark of "A, C" or "A) x and C) y".
	keyWithRemark = pattern(`^\(?([A-Za-z])(?:[.):,;] *| *[-–—] *| +(\(|because |since ))(.+)$`)
	moreKeys      = pattern(`^((and|or|&) )?[A-H]([.),]| -|$)|(,| and) \(?[A-Ha-h][.)] `)
	labelledLine  = pattern(`^(\pL[\pL ]{2,20}):(.*)$`)

	triviaQAMark   = pattern(`(?im)^[\pZ\t]*#Q[\pZ\t]`)
	triviaQAOption = pattern(`^([A-Za-z])[.)]?([\pZ\t].*|)$`)
)

// lettered is a question whose lines are being gathered.
type lettered struct {
	line        int // 0 before the first
	text        []string
	options     []string
	key         string
	keyed       bool
	explanation string
	fault       error
}

func (l *lettered) addText(number int, text string) {
	if l.line == 0 {
		l.line = number
	}
	l.text = append(l.text, text)
}

// addOption takes a line's letter and text, if they are those of the next option.
func (l *lettered) addOption(match []string) bool {
	next := match != nil && l.line > 0 && labelPlace(match[1]) == len(l.options)
	if next {
		l.options = append(l.options, match[2])
	}
	return next
}

// finish adds the question, if one has begun, and clears it for the next.
func (c *Contents) finish(l *lettered, format Format) {
	if l.line == 0 {
		return
	}
	q, fault := trivia.Question{Text: strings.Join(l.text, " "), Explanation: l.explanation}, l.fault
	switch {
	case fault != nil:
	case !l.keyed && (format == OpenTriviaQA || len(l.options) > 0):
		fault = errNoKey
	case len(l.options) == 0:
		fault = msg.New("it has no options lettered from A")
	case format == OpenTriviaQA:
		q, fault = newChoice(l.options, nil, l.key).answer(q, byText)
	default:
		q, fault = aikenAnswer(q, newChoice(l.options, nil, l.key))
	}
	c.add(l.line, q, fault)
	*l = lettered{}
}

// aikenAnswer reads a key that is a letter, an option's text, or a letter and then its option's text or an explanation.
func aikenAnswer(q trivia.Question, c choice) (trivia.Question, error) {
	match := keyWithRemark().FindStringSubmatch(c.key)
	switch {
	case c.places[byLabel] != none:
		return c.answer(q, byLabel)
	case c.places[byText] != none, match == nil:
		return c.answer(q, byText)
	case moreKeys().MatchString(match[3]):
		return q, errSeveralRight
	}
	place, remark := c.filled(labelPlace(match[1])), match[2]+match[3]
	if named := findText(c.options, strings.Trim(remark, "(). ")); place == none || named != none && named != place {
		return q, msg.New("the right answer %q is not one of the options", excerpt(c.key))
	} else if named == none {
		own := strings.TrimPrefix(remark, c.options[place]+" - ")
		q.Explanation = own + " " + q.Explanation
	}
	return withAnswers(q, c.options, place), nil
}

// aikenLine is a line that is not blank.
type aikenLine struct {
	number   int
	text     string
	afterGap bool
}

// readAiken reads a question, options such as "A) text", a line such as "ANSWER: A", and any explanation.
func (c *Contents) readAiken(text string) error {
	var lines []aikenLine
	for number, line := range numberedLines(text) {
		if line != "" {
			lines = append(lines, aikenLine{number, line, len(lines) > 0 && number > lines[len(lines)-1].number+1})
		}
	}
	var l lettered
	for i, line := range lines {
		key, option := aikenKey().FindStringSubmatch(line.text), aikenOption().FindStringSubmatch(line.text)
		remark, isRemark := "", false
		if key == nil && len(l.options) > 1 {
			remark, isRemark = l.remark(lines[i:])
		}
		switch {
		case c.overfull():
			return nil
		case key != nil && !l.keyed && l.line > 0:
			l.key, l.keyed = key[1], true
		case key != nil && l.keyed:
			l.fault = errSeveralRight
		case isRemark:
			l.explanation += " " + remark
		// With no B after it, a line such as "A. A. Milne wrote" is text.
		case !l.keyed && (len(l.options) > 0 || startsOptions(lines[i:])) && l.addOption(option):
		default:
			if len(l.options) > 0 || l.keyed || line.afterGap {
				c.finish(&l, Aiken)
			}
			l.addText(line.number, line.text)
		}
	}
	c.finish(&l, Aiken)
	return nil
}

// startsOptions reports whether the first two lines are lettered A and B.
func startsOptions(lines []aikenLine) bool {
	has := func(place int) bool {
		match := aikenOption().FindStringSubmatch(lines[place].text)
		return match != nil && labelPlace(match[1]) == place
	}
	return len(lines) > 1 && has(0) && has(1)
}

// remark returns what the first of some lines adds to the question's explanation, unless it begins the next question.
// It belongs here if it says so, or if it follows the key with no gap and does not lead up to options.
func (l *lettered) remark(lines []aikenLine) (text string, belongs bool) {
	const reach = 12 // lines, more than a question has
	line := lines[0]
	if match := labelledLine().FindStringSubmatch(line.text); match != nil {
		switch kind := columnHeaded(match[1]); {
		case kind == Explanation:
			return match[2], true
		case (kind == Unused || kind == Category || kind == Difficulty) && !line.afterGap && !startsOptions(lines[1:]):
			return "", true
		}
	}
	if line.afterGap || !l.keyed && l.explanation == "" || questionNumber().MatchString(line.text) || startsOptions(lines[1:]) {
		return "", false
	}
	for i, next := range lines[1:min(len(lines), reach)] {
		switch {
		case aikenOption().MatchString(next.text), aikenKey().MatchString(next.text) && l.keyed:
			// Between two questions with no gap, only a sentence that goes on is surely part of the explanation.
			return line.text, l.explanation != "" && unicode.IsLower([]rune(line.text)[0]) && i > 0
		case next.afterGap, questionNumber().MatchString(next.text):
			return line.text, true
		}
	}
	return line.text, true
}

// readTriviaQA reads "#Q question", "^ right answer", and options such as "A text".
func (c *Contents) readTriviaQA(text string) error {
	var l lettered
	afterGap := false
	for number, line := range numberedLines(text) {
		switch {
		case c.overfull():
			return nil
		case line == "":
		case strings.HasPrefix(line, "#Q"), strings.HasPrefix(line, "#q"):
			c.finish(&l, OpenTriviaQA)
			l.addText(number, line[len("#Q"):])
		case l.line > 0 && !l.keyed && line[0] == '^':
			l.key, l.keyed = line[1:], true
		case l.line > 0 && !l.keyed:
			l.addText(number, line)
		case l.addOption(triviaQAOption().FindStringSubmatch(line)):
		case l.line == 0 || afterGap:
			c.finish(&l, OpenTriviaQA)
			l = lettered{line: number, text: []string{line}, fault: msg.New("it does not begin with #Q")}
		case l.fault == nil:
			l.fault = msg.New("line %d is not its next lettered option", number)
		}
		afterGap = line == ""
	}
	c.finish(&l, OpenTriviaQA)
	return nil
}
