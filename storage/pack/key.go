package pack

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/width"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// notation is a way for a key to say which answer is right.
type notation int

const (
	byText  notation = iota
	byLabel          // an option's letter, or its heading
	from1
	from0
	apart // the key is the right answer, and the options are the wrong ones
	noNotation
)

var notationNames = map[notation]msg.Text{
	byText: "the text of an option", byLabel: "the label of an option", from1: "a number counted from 1", from0: "a number counted from 0",
}

// none is the place of no option, row or column.
const none = -1

var (
	placeKey    = pattern(`(?i)^(?:(?:answer|option|choice)[ _]?)?\(?(?:([a-z])|(\d{1,2})(?:[.,]0+)?(?:e\+0+)?)[.):]?$`)
	labelled    = pattern(`^\(?([A-Za-z]|\d)(?:[.:] |\) ?)(.+)$`)
	severalKeys = pattern(`(?i)^([a-h]|[0-8])(( ?([,;&/+|]|and) ?| )([a-h]|[0-8]))+$`)
)

const (
	errNoKey        msg.Text = "no answer is marked as right"
	errSeveralRight msg.Text = "it has more than one right answer"
)

// choice is a question's options with the key that names the right one. A blank option keeps its place.
type choice struct {
	options []string
	key     string
	// places holds the option that the key names in each notation.
	places [apart]int
}

// newChoice takes the options' labels as bare names, if the file gives any.
func newChoice(options, labels []string, key string) choice {
	c := choice{key: tidy(key), places: [apart]int{none, none, none, none}}
	for _, option := range options {
		c.options = append(c.options, tidy(option))
	}
	written := c.options
	if c.options = dropLabels(written); c.key == "" {
		return c
	}
	if c.places[byText] = findText(written, c.key); c.places[byText] == none {
		c.places[byText] = findText(c.options, c.key)
	}

	label := ""
	if match := placeKey().FindStringSubmatch(width.Fold.String(c.key)); match != nil && match[1] != "" {
		label, c.places[byLabel] = strings.ToLower(match[1]), c.filled(labelPlace(match[1]))
	} else if match != nil {
		number, _ := strconv.Atoi(match[2]) // one or two digits
		label, c.places[from1], c.places[from0] = match[2], c.filled(number-1), c.filled(number)
	} else if match := labelled().FindStringSubmatch(c.key); match != nil && c.filled(labelPlace(match[1])) != none && strings.EqualFold(c.options[labelPlace(match[1])], match[2]) {
		c.places[byLabel], c.places[byText] = labelPlace(match[1]), labelPlace(match[1])
	}
	if len(labels) > 0 && len(c.key) < 32 {
		name := bareName(c.key)
		isNamed := func(l string) bool {
			return l != "" && (l == name && !isNumber(c.key) || l == c.key || label != "" && hasLabel(l, label))
		}
		if place := slices.IndexFunc(labels, isNamed); place != none && !slices.ContainsFunc(labels[place+1:], isNamed) {
			c.places[byLabel] = c.filled(place)
		}
	}
	return c
}

// hasLabel reports whether a bare heading is a label or, as "option2" does, ends in that number.
func hasLabel(heading, label string) bool {
	return heading == label || isNumber(label) && strings.TrimLeftFunc(heading, func(r rune) bool { return r < '0' || r > '9' }) == label
}

// findText prefers an option that has the key's own capitals, and takes another only if there is just one.
func findText(options []string, key string) int {
	same := func(option string) bool { return strings.EqualFold(option, key) }
	if exact := slices.Index(options, key); exact != none {
		return exact
	}
	if place := slices.IndexFunc(options, same); place != none && !slices.ContainsFunc(options[place+1:], same) {
		return place
	}
	return none
}

// labelPlace counts from A, a or 1, as 0.
func labelPlace(label string) int {
	if isNumber(label) {
		return int(label[0]) - '1'
	}
	return int(label[0]|0x20) - 'a'
}

// dropLabels takes "A)", "B)" and so on off the options, if every one has its own. "A. A. Milne" alone stays whole.
func dropLabels(options []string) []string {
	bare, count := slices.Clone(options), 0
	for place, option := range options {
		if option == "" {
			continue
		}
		match := labelled().FindStringSubmatch(option)
		if match == nil || labelPlace(match[1]) != place {
			return options
		}
		bare[place] = match[2]
		count++
	}
	if count < 2 {
		return options
	}
	return bare
}

// filled returns a place if it has an option, and otherwise none.
func (c choice) filled(place int) int {
	if place < 0 || place >= len(c.options) || c.options[place] == "" {
		return none
	}
	return place
}

func (c choice) isEmpty() bool { return strings.Join(c.options, "") == "" }

// right returns the right answer in a notation, or nothing. A statement's verdict needs no options in any notation.
func (c choice) right(n notation) string {
	switch {
	case n == apart, c.isEmpty() && isVerdict(c.key):
		return c.key
	case c.places[n] == none:
		return ""
	}
	return c.options[c.places[n]]
}

// answer gives a question the right and the wrong answers of a choice.
func (c choice) answer(q trivia.Question, n notation) (trivia.Question, error) {
	switch {
	case c.key == "":
		return q, errNoKey
	case n == apart, c.isEmpty():
		return withAnswersApart(q, c.key, c.options)
	case c.places[n] != none:
		return withAnswers(q, c.options, c.places[n]), nil
	case severalKeys().MatchString(c.key):
		return q, errSeveralRight
	case slices.Max(c.places[:]) != none:
		return q, msg.New("the right answer is given as %q, but the other rows use %s", excerpt(c.key), notationNames[n])
	}
	return q, msg.New("the right answer %q is not one of the options", excerpt(c.key))
}

// resemblesAnOption reports whether the key is an option's text, or one is a good part of the other.
func (c choice) resemblesAnOption() bool {
	const shortest = 3
	key := bareName(c.key)
	return c.places[byText] != none || !isNumber(key) && slices.ContainsFunc(c.options, func(option string) bool {
		name := bareName(option)
		return min(len(name), len(key)) >= shortest && (strings.Contains(key, name) || strings.Contains(name, key))
	})
}

var endsInLabel = pattern(`(?i)(^|\PL)([a-h]|[iv]+|[0-6])[.)]?$`)

// keyLooksLikeAPlace is true of "B", "iii", "opción 2", "A, C" and "Б".
func (c choice) keyLooksLikeAPlace() bool {
	if number, err := strconv.Atoi(c.key); err == nil {
		return number <= len(c.options) || !slices.ContainsFunc(c.options, isNumber)
	}
	return slices.Max(c.places[:]) != none || utf8.RuneCountInString(c.key) == 1 || endsInLabel().MatchString(c.key)
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil
}

func isVerdict(text string) bool {
	return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}
