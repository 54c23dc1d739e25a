package kit

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Action is something that a key does, and that the player can move to another key.
type Action struct {
	// Group is where the action applies, as in "Dungeon". No two actions of a group share a key.
	Group string
	// Name is shown, and with the group is also what a changed key is stored under.
	Name string
	Key  fyne.KeyName // the default
}

func (a Action) id() string { return a.Group + "/" + a.Name }

// Bindings holds the keys that the player has changed.
type Bindings map[string]fyne.KeyName

// Key returns the key of an action.
func (b Bindings) Key(a Action) fyne.KeyName {
	if key, changed := b[a.id()]; changed {
		return key
	}
	return a.Key
}

// Bind moves an action to a key. An action of the same group that had the key takes the old one.
func (b Bindings) Bind(a Action, key fyne.KeyName, all []Action) {
	old := b.Key(a)
	for _, other := range all {
		if other.Group == a.Group && b.Key(other) == key {
			b[other.id()] = old
		}
	}
	b[a.id()] = key
}

// Bindable reports whether an action may take a key. The keys that move and press the focus may not be taken.
func Bindable(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyUnknown, fyne.KeyEscape, fyne.KeyTab, fyne.KeyReturn, fyne.KeyEnter, fyne.KeyF11,
		fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyPageUp, fyne.KeyPageDown:
		return false
	}
	modifier := strings.HasPrefix(string(key), "Left") || strings.HasPrefix(string(key), "Right")
	return !modifier
}

// KeyOf returns the name of an action's key, as printed on it.
func (f *Frame) KeyOf(a Action) string {
	key := f.stage.options.Bindings.Key(a)
	if key == fyne.KeyBackspace {
		return "Back"
	}
	return string(key)
}
