package command

import (
	"slices"

	"emberdeep/game/wilds"
)

const historyLength = 50

// History is the lines that a player has entered, for the arrows to go through. The zero History is empty.
type History struct {
	lines    []string // the latest last
	recalled int      // how far back the arrows have gone
}

// Add remembers a line, once, as the latest.
func (h *History) Add(line string) {
	if h.recalled = 0; line != "" {
		h.lines = append(slices.DeleteFunc(h.lines, func(old string) bool { return old == line }), line)
		h.lines = h.lines[max(0, len(h.lines)-historyLength):]
	}
}

// Rewind makes the next recall start from the latest line.
func (h *History) Rewind() { h.recalled = 0 }

// Recall goes some lines further back, or forward if back is negative, and
// returns the line there. After the latest comes an empty one. Past either end it returns typed.
func (h *History) Recall(back int, typed string) string {
	to := h.recalled + back
	if to < 0 || to > len(h.lines) {
		return typed
	}
	if h.recalled = to; to == 0 {
		return ""
	}
	return h.lines[len(h.lines)-to]
}

// Completer lets Tab go round the ways to finish a line. The zero Completer is ready.
type Completer struct {
	stem      string // what was typed before the first Tab
	completed string // by the last Tab
}

// Ways returns the ways to finish the line, and which of them Tab has put there, or -1.
func (c *Completer) Ways(w *wilds.World, h *wilds.Hero, typed string) (all []Suggestion, chosen int) {
	if typed == "" || typed != c.completed {
		return Complete(w, h, typed), -1
	}
	all = Complete(w, h, c.stem)
	return all, slices.IndexFunc(all, func(way Suggestion) bool { return way.Line == typed })
}

// Next returns the line after a Tab. An only way is settled, so that Tab goes on to its argument.
func (c *Completer) Next(w *wilds.World, h *wilds.Hero, typed string) string {
	all, chosen := c.Ways(w, h, typed)
	if len(all) == 0 {
		return typed
	}
	if chosen < 0 {
		c.stem = typed
	}
	line := all[(chosen+1)%len(all)].Line
	if c.completed = line; len(all) == 1 {
		c.completed = ""
	}
	return line
}
