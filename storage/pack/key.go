package pack

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/trivia"
)

// notation is a way for a key to name the right one among some options.
type notation int

const (
	byText notation = iota
	byLetter
	byNumber
	notations // how many there are
)

// none is the place of no option.
const none = -1

var (
	placeKey    = pattern(`(?i)^(?:(?:answer|option|choice)[ _]?)?\(?(?:([a-z])|(\d{1,2})(?:[.,]0+)?)[.):]?$`)
	labelledKey = pattern(`^\(?([A-Za-z])[.):] (.+)$`)
	severalKeys = pattern(`(?i)^([a-h]|[1-8])( ?([,;&/+.]|and)? ?([a-h]|[1-8]))+$`)

	errNoKey        = errors.New("no answer is marked as right")
	errSeveralRight = errors.New("it has more than one right answer")
)

// choice is a question's options with the key that names the right one. A blank option keeps its place.
type choice struct {
	options []string
	key     string
	// places holds the option that the key names in each notation.
	places [notations]int
	// zero marks the number 0, which may be the first option.
	zero bool
}

func newChoice(options []string, key string) choice {
	c := choice{key: tidy(key), places: [notations]int{none, none, none}}
	for _, option := range options {
		c.options = append(c.options, tidy(option))
	}
	if c.key == "" {
		return c
	}
	if c.places[byText] = slices.Index(c.options, c.key); c.places[byText] == none {
		c.places[byText] = slices.IndexFunc(c.options, func(option string) bool { return strings.EqualFold(option, c.key) })
	}

	if match := placeKey().FindStringSubmatch(c.key); match != nil && match[1] != "" {
		c.places[byLetter] = c.filled(letterPlace(match[1][0]))
	} else if match != nil {
		number, _ := strconv.Atoi(match[2]) // one or two digits
		c.places[byNumber], c.zero = c.filled(number-1), number == 0 && c.places[byText] == none
	} else if match := labelledKey().FindStringSubmatch(c.key); match != nil {
		if place := c.filled(letterPlace(match[1][0])); place != none && strings.EqualFold(c.options[place], match[2]) {
			c.places[byLetter] = place
		}
	}
	return c
}

// letterPlace counts from A or a, as 0.
func letterPlace(letter byte) int { return int(letter|0x20) - 'a' }

// filled returns a place if it has an option, and otherwise none.
func (c choice) filled(place int) int {
	if place < 0 || place >= len(c.options) || c.options[place] == "" {
		return none
	}
	return place
}

// readings returns the notations in which the key names an option.
func (c choice) readings() (valid []notation) {
	for n := range notations {
		if c.places[n] != none {
			valid = append(valid, n)
		}
	}
	return valid
}

// habit is how a file writes its keys: how many can be read only in each notation.
// It settles a key such as 2 among the options 2, 4 and 8.
type habit [notations]int

// only is the habit of a format that prescribes a notation.
func only(n notation) (h habit) {
	h[n] = 1
	return h
}

func (h *habit) observe(c choice) {
	if valid := c.readings(); len(valid) == 1 {
		h[valid[0]]++
	}
}

// prefers reports whether one notation is the rule, and the other at most a slip.
func (h habit) prefers(rule, slip notation) bool { return h[rule] > 10*h[slip] }

// answer gives a question the right and the wrong answers of a choice.
func (h habit) answer(q trivia.Question, c choice) (trivia.Question, error) {
	place, err := h.place(c)
	if err == nil {
		q.Correct, q.Wrong = c.options[place], slices.Delete(slices.Clone(c.options), place, place+1)
	}
	return q, err
}

func (h habit) place(c choice) (int, error) {
	valid := c.readings()
	switch {
	case c.key == "":
		return none, errNoKey
	case len(valid) == 0 && severalKeys().MatchString(c.key) && strings.ContainsAny(c.key, ",;&/+ "):
		return none, errSeveralRight
	case len(valid) == 0:
		return none, fmt.Errorf("the right answer %q is not one of the options", excerpt(c.key))
	}

	first, last := valid[0], valid[len(valid)-1]
	switch {
	case first == byNumber && h[byText] > h[byNumber] && slices.ContainsFunc(c.options, isNumber):
		return none, fmt.Errorf("the right answer %q is not one of the options, and other rows give theirs as text", c.key)
	case c.places[first] == c.places[last], h.prefers(first, last):
		return c.places[first], nil
	case h.prefers(last, first):
		return c.places[last], nil
	}
	return none, fmt.Errorf("the right answer %q could be that text or the option in that place: write \"option %c\" or \"option %c\"",
		c.key, 'A'+c.places[first], 'A'+c.places[last])
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil
}
