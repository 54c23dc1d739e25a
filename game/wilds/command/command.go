// Package command reads what a player types in Command mode, and completes it. Commands are typed in English.
//
// A front end calls [Parse]. If the command has a Choice it makes that; if its
// View is [Leaderboard] or [Quit] it sees to that; otherwise it shows narrate.Answer.
package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/msg"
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
		return Command{}, msg.Count(wilds.MaxChat, "a message has at most %d character", "a message has at most %d characters")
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
	spec, err := Find(name)
	if err != nil {
		return Command{}, err
	}
	if spec.Verb == wilds.DoRetire && !strings.EqualFold(name, spec.Name) {
		return Command{}, msg.New("/retire ends this life, so type it in full")
	}
	return spec.with(argument)
}

// Find returns the command that a name, or the start of one, stands for.
func Find(name string) (Spec, error) {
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
		return Spec{}, msg.New("a command's name follows the slash: try /help")
	case len(likely) == 0:
		return Spec{}, msg.New("there is no command /%.20s: try /help", msg.Verbatim(name))
	case len(likely) > 1:
		return Spec{}, msg.New("/%s could be any of %s", msg.Verbatim(name), msg.Verbatim(strings.Join(names, ", ")))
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
			return Command{}, msg.New("name a slot to reforge: %s", msg.Verbatim(strings.Join(texts(wilds.Slots()), ", ")))
		}
	case messageArgument:
		c.Choice.Text, fits = argument, argument != ""
	case heroArgument:
		if c.Acts() {
			c.Choice.Hero = wilds.Name(argument)
		} else {
			c.Subject = argument
		}
	case playerArgument:
		c.Choice.Hero, fits = wilds.Name(argument), argument != ""
	case letterArgument:
		name, text, _ := strings.Cut(argument, " ")
		c.Choice.Hero, c.Choice.Text, fits = wilds.Name(name), text, text != ""
	case numberArgument:
		number, err := strconv.ParseUint(word, 10, 31)
		c.Choice.Number, fits = int(number), err == nil
	case boardArgument:
		c.Board = cmp.Or(wilds.Board(word), wilds.TopBoard)
		fits = slices.Contains(wilds.Boards(), c.Board)
	case commandArgument:
		if word != "" {
			topic, err := Find(strings.TrimPrefix(word, "/"))
			if err != nil {
				return Command{}, err
			}
			c.Subject = topic.Name
		}
	default:
		fits = argument == ""
	}
	if !fits {
		return Command{}, msg.New("type it as %s", s.Usage())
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
