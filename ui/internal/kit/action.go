package kit

import (
	"slices"

	"emberdeep/game/msg"
)

// ActionID is what a changed key is stored under, as in "dungeon.fight". A released one never changes.
type ActionID string

// Action is something that the player can do by name, wherever the focus is.
type Action struct {
	// ID is empty for an action whose key cannot be changed.
	ID   ActionID
	Name msg.Text
	Key  Key // the default
	// Control means that the key goes with Ctrl.
	Control bool
}

// Pick returns the action that picks the nth of some options, from 1 to 9.
func Pick(n int) Action { return Action{Key: Digit(n)} }

// ActionGroup is the actions that apply in one part of the game, no two of which share a key.
// An action may be in several groups.
type ActionGroup struct {
	Title   msg.Words
	Actions []Action
}

// Bindings holds the keys that the player has changed.
type Bindings map[ActionID]Key

// Key returns the key of an action.
func (b Bindings) Key(a Action) Key {
	if key, changed := b[a.ID]; changed {
		return key
	}
	return a.Key
}

// Is reports whether an input is an action's key.
func (b Bindings) Is(in Input, a Action) bool { return in.Control == a.Control && in.Key == b.Key(a) }

// Bind moves an action to a key. Any action that shares a group with it and had the key takes the old one.
func (b Bindings) Bind(a Action, key Key, groups []ActionGroup) {
	old := b.Key(a)
	b[a.ID] = key
	for _, group := range groups {
		if old == key || !slices.Contains(group.Actions, a) {
			continue
		}
		for _, other := range group.Actions {
			if other != a && other.Control == a.Control && b.Key(other) == key {
				b.Bind(other, old, groups)
			}
		}
	}
}

// KeyOf returns what is printed on an action's key.
func (f *Frame) KeyOf(a Action) msg.Words {
	label := KeyLabel(f.stage.options.Bindings.Key(a))
	if a.Control {
		return msg.New("Ctrl+%s", label)
	}
	return label
}
