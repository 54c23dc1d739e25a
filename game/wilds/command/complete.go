package command

import (
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/wilds"
)

// Suggestion is one way to finish a line.
type Suggestion struct {
	Line  string       // the whole line, to put in place of what was typed
	Usage msg.Verbatim // to show
	Help  msg.Text
}

// Complete returns the ways in which a hero might finish a command's name or its argument.
func Complete(w *wilds.World, h *wilds.Hero, typed string) []Suggestion {
	rest, slashed := strings.CutPrefix(strings.ToLower(strings.TrimLeft(typed, " ")), "/")
	if !slashed {
		return nil
	}
	var found []Suggestion
	name, argument, spaced := strings.Cut(rest, " ")
	if !spaced {
		for _, s := range Specs(w) {
			if strings.HasPrefix(s.Name, name) {
				line := "/" + s.Name
				if strings.HasPrefix(string(s.Argument), "<") { // it cannot be left out
					line += " "
				}
				found = append(found, Suggestion{Line: line, Usage: s.Usage(), Help: s.Help})
			}
		}
		return found
	}

	spec, err := Find(name)
	if err != nil {
		return nil
	}
	for _, word := range spec.Argument.words(w, h) {
		if strings.HasPrefix(strings.ToLower(word), strings.TrimLeft(argument, " ")) {
			line := "/" + spec.Name + " " + word
			found = append(found, Suggestion{Line: line, Usage: msg.Verbatim(line), Help: spec.Help})
		}
	}
	return found
}

// words returns what the argument could usefully be.
func (a Argument) words(w *wilds.World, h *wilds.Hero) []string {
	var words []string
	switch a {
	case boardArgument:
		return texts(wilds.Boards())
	case slotArgument:
		for _, slot := range wilds.Slots() {
			if _, worn := h.Gear.In(slot); worn {
				words = append(words, string(slot))
			}
		}
	case heroArgument:
		for _, other := range w.HeroesAt(h.At) {
			if other != h {
				words = append(words, wilds.Printable(string(other.Name)))
			}
		}
	case playerArgument, letterArgument:
		for _, other := range w.Heroes() {
			if other != h && other.Stage == wilds.Alive {
				words = append(words, wilds.Printable(string(other.Name)))
			}
		}
	case commandArgument:
		for _, s := range Specs(w) {
			words = append(words, s.Name)
		}
	}
	return words
}
