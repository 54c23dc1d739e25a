package wilds

import (
	"slices"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// MaxPath is the most letters in the path of one choice.
const MaxPath = 2400

const standStill = '.'

// checkWalk judges a path by its spelling and its first letter.
func (w *World) checkWalk(h *Hero, c Choice) error {
	path := c.Path
	if path == "" || len(path) > MaxPath || strings.Trim(path, "nesw.") != "" {
		return msg.New("a path is 1 to %d of n, e, s, w and . (a tick of waiting), not %.20q", MaxPath, path)
	}
	return w.checkLetter(h, path[:1])
}

func (w *World) checkLetter(h *Hero, letter string) error {
	waits := letter[0] == standStill
	if waits && w.FightOf(h) != nil {
		return nil
	}
	if err := w.atLeisure(h); err != nil || waits {
		return err
	}
	return w.checkStep(h, Choice{Path: letter})
}

// walk follows a path until something happens that is not plain.
func (w *World) walk(h *Hero, c Choice) {
	path := c.Path
	for i := range len(path) {
		seen := len(w.events)
		switch letter := path[i : i+1]; {
		case w.checkLetter(h, letter) != nil:
			w.emit(Blocked{Scene: w.private(h)})
		case letter[0] == standStill:
			w.pass(1)
		default:
			w.step(h, Choice{Path: letter})
			w.pass(h.NextStep - w.now)
		}
		if slices.ContainsFunc(w.events[seen:], func(e Event) bool { return !plain(e) }) {
			return
		}
	}
}

// plain reports whether an event reveals no roll and calls for no decision.
func plain(e mode.Event) bool {
	switch e.(type) {
	case Moved, Mended, Healed, Faded:
		return true
	}
	return false
}

// Plain implements [mode.Packer].
func (edition) Plain(c mode.Choice, events []mode.Event) bool {
	return c.Verb() == DoWalk && !slices.ContainsFunc(events, func(e mode.Event) bool { return !plain(e) })
}

// Pack implements [mode.Packer].
func (edition) Pack(first, second mode.Choice) (mode.Choice, bool) {
	a, _ := first.(Choice)
	b, _ := second.(Choice)
	if a.Do != DoWalk || b.Do != DoWalk || len(a.Path)+len(b.Path) > MaxPath {
		return nil, false
	}
	return Choice{Do: DoWalk, Path: a.Path + b.Path}, true
}
