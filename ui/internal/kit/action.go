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
	// Button is its default on a gamepad. With none, the focus reaches it until the player gives it one.
	Button Key
}

// OnPad returns the action as a gamepad has it, which is bound and stored apart from its key.
func (a Action) OnPad() Action { return Action{ID: "pad:" + a.ID, Name: a.Name, Key: a.Button} }

// Pick returns the action that picks the nth of some options, from 1 to 9.
func Pick(n int) Action { return Action{Key: Digit(n)} }

// ActionGroup is the actions that apply in one part of the game, no two of which share a key.
// An action may be in several groups.
type ActionGroup struct {
	Title   msg.Words
	Actions []Action
}

// OnPad returns the group as a gamepad has it.
func (g ActionGroup) OnPad() ActionGroup {
	onPad := ActionGroup{Title: g.Title}
	for _, a := range g.Actions {
		onPad.Actions = append(onPad.Actions, a.OnPad())
	}
	return onPad
}

// Bindings holds the keys and buttons that the player has changed.
type Bindings map[ActionID]Key

// Key returns the key of an action.
func (b Bindings) Key(a Action) Key {
	if key, changed := b[a.ID]; changed {
		return key
	}
	return a.Key
}

// Is reports whether an input is an action's key, or its button.
func (b Bindings) Is(in Input, a Action) bool {
	if in.Key.OnPad() {
		a = a.OnPad()
	}
	return in.Control == a.Control && in.Key == b.Key(a)
}

// Bind moves an action to a key. Any action that shares a group with it and had the key takes the old one.
func (b Bindings) Bind(a Action, key Key, groups []ActionGroup) {
	old := b.Key(a)
	b[a.ID] = key
	for _, group := range groups {
		if old == key || key == NoKey || !slices.Contains(group.Actions, a) {
			continue
		}
		for _, other := range group.Actions {
			if other != a && other.Control == a.Control && b.Key(other) == key {
				b.Bind(other, old, groups)
			}
		}
	}
}

// KeyOf returns what is printed on an action's key or, for a player with a gamepad, on its button.
// With no button, a sentence still names the key, but [Frame.Keycap] draws nothing.
func (f *Frame) KeyOf(a Action) msg.Words {
	key := f.NameOf(a)
	if !f.OnPad() {
		return key
	}
	if button := f.NameOf(a.OnPad()); button != nil || key == nil {
		return button
	}
	return keyOnly{key}
}

type keyOnly struct{ msg.Words }

// NameOf is [Frame.KeyOf] whichever device is in use, or nil if there is none. For a button, pass [Action.OnPad].
func (f *Frame) NameOf(a Action) msg.Words {
	switch key := f.stage.options.Bindings.Key(a); {
	case key == NoKey:
		return nil
	case buttonSigns[f.stage.pad.family][key] != nil:
		return buttonSigns[f.stage.pad.family][key]
	case a.Control:
		return msg.New("Ctrl+%s", KeyLabel(key))
	default:
		return KeyLabel(key)
	}
}

// ConfirmAction and BackAction are the two main intents, for [Frame.KeyOf] to name.
var (
	ConfirmAction = Action{Key: KeyReturn, Button: PadA}
	BackAction    = Action{Key: KeyEscape, Button: PadB}
)
