package kit

import (
	"strconv"
	"strings"

	"emberdeep/game/msg"
)

// Key names a key, or a gamepad's button. A letter, digit or sign is named by its capital character, as in "F" and "/".
// The names are stored in the player's settings.
type Key string

// The keys that type no character, and the space bar.
const (
	NoKey        Key = ""
	KeyUp        Key = "Up"
	KeyDown      Key = "Down"
	KeyLeft      Key = "Left"
	KeyRight     Key = "Right"
	KeyReturn    Key = "Return"
	KeyEnter     Key = "KP_Enter"
	KeySpace     Key = "Space"
	KeyEscape    Key = "Escape"
	KeyTab       Key = "Tab"
	KeyBackspace Key = "BackSpace"
	KeyPageUp    Key = "Prior"
	KeyPageDown  Key = "Next"
	KeyF1        Key = "F1"
	KeyF2        Key = "F2"
	KeyF11       Key = "F11"
	KeyLeftShift Key = "LeftShift"

	keyRightShift Key = "RightShift"
)

// Digit returns the key of a number from 0 to 9.
func Digit(n int) Key { return Key(strconv.Itoa(n)) }

// Bindable reports whether an action may take a key. Those that move and press the focus may not be taken.
func Bindable(key Key) bool {
	return key == KeySpace || key != NoKey && key != KeyF11 && intents[key] == NoIntent && !key.isModifier()
}

func (k Key) isModifier() bool {
	return intents[k] == NoIntent && (strings.HasPrefix(string(k), "Left") || strings.HasPrefix(string(k), "Right"))
}

// Translators: what is printed on a key.
var keyLabels = map[Key]msg.Text{
	KeyReturn: "Enter", KeyEscape: "Esc", KeySpace: "Space", KeyBackspace: "Backspace",
	"Insert": "Insert", "Delete": "Delete" + msg.As + "a key", "Home": "Home", "End": "End",
}

// KeyLabel returns what is printed on a key.
func KeyLabel(key Key) msg.Words {
	if label, named := keyLabels[key]; named {
		return label
	}
	return msg.Verbatim(key)
}
