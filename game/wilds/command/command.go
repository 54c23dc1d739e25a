// Package command reads what a player types in Command mode, completes it, and
// answers what needs only words.
//
// A front end calls [Parse]. If the command has a Choice it makes that; if its
// View is [Leaderboard] or [Quit] it sees to that; otherwise it shows [Answer].
package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/wilds"
)

// MaxLine is the most bytes that a typed line may have.
const MaxLine = 4096

// Command is a line that has been understood. It has a Choice or a View, or neither for a blank line.
type Command struct {
	Choice  wilds.Choice
	View    View
	Subject string
	Board   wilds.Board
}

// Acts reports whether the command has a Choice.
func (c Command) Acts() bool { return c.Choice.Do != "" }

// Parse reads a line. Text without a slash is chat, and so is text after the
// first of two. Case does not matter, and a name may be cut short while it
// stays unmistakable, except that of /retire. The error is for the player.
func Parse(typed string) (Command, error) {
	if len(typed) > MaxLine {
		return Command{}, fmt.Errorf("a message has at most %d characters", wilds.MaxChat)
	}
	line := wilds.Printable(typed)
	rest, slashed := strings.CutPrefix(line, "/")
	switch {
	case line == "":
		return Command{}, nil
	case !slashed || strings.HasPrefix(rest, "/"):
		return Command{Choice: wilds.Choice{Do: wilds.DoSay, Text: rest}}, nil
	}
	name, argument, _ := strings.Cut(rest, " ")
	spec, err := find(name)
	if err != nil {
		return Command{}, err
	}
	if spec.Verb == wilds.DoRetire && !strings.EqualFold(name, spec.Name) {
		return Command{}, errors.New("/retire ends this life, so type it in full")
	}
	return spec.with(argument)
}

func find(name string) (Spec, error) {
	name = strings.ToLower(name)
	var likely []Spec
	var names []string
	for _, s := range specs {
		if s.Name == name {
			return s, nil
		}
		if strings.HasPrefix(s.Name, name) {
			likely, names = append(likely, s), append(names, "/"+s.Name)
		}
	}
	switch {
	case name == "":
		return Spec{}, errors.New("a command's name follows the slash: try /help")
	case len(likely) == 0:
		return Spec{}, fmt.Errorf("there is no command /%.20s: try /help", name)
	case len(likely) > 1:
		return Spec{}, fmt.Errorf("/%s could be %s", name, strings.Join(names, " or "))
	}
	return likely[0], nil
}

func (s Spec) with(argument string) (Command, error) {
	c := Command{Choice: wilds.Choice{Do: s.Verb}, View: s.View}
	word, fits := strings.ToLower(argument), true
	switch s.Argument {
	case corpseArgument:
		number, err := strconv.ParseUint(cmp.Or(word, "0"), 10, 31)
		c.Choice.Corpse, fits = int(number), err == nil
	case slotArgument:
		c.Choice.Slot = wilds.Slot(word)
		if !slices.Contains(wilds.Slots(), c.Choice.Slot) {
			return Command{}, fmt.Errorf("name a slot to reforge: %s", strings.Join(texts(wilds.Slots()), ", "))
		}
	case messageArgument:
		c.Choice.Text, fits = argument, argument != ""
	case heroArgument:
		c.Subject = argument
	case boardArgument:
		c.Board = cmp.Or(wilds.Board(word), wilds.TopBoard)
		fits = slices.Contains(wilds.Boards(), c.Board)
	case commandArgument:
		if word != "" {
			topic, err := find(strings.TrimPrefix(word, "/"))
			if err != nil {
				return Command{}, err
			}
			c.Subject = topic.Name
		}
	default:
		fits = argument == ""
	}
	if !fits {
		return Command{}, fmt.Errorf("type it as %s", s.Usage())
	}
	return c, nil
}

func texts[T ~string](values []T) []string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = string(v)
	}
	return words
}
