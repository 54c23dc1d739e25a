package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// TypedShortcut implements [fyne.Shortcutable]. The screen sees Ctrl with a letter, as it does outside a field.
func (field *Field) TypedShortcut(shortcut fyne.Shortcut) {
	if custom, ok := shortcut.(*desktop.CustomShortcut); ok && len(custom.KeyName) == 1 {
		field.stage.keyboard.fresh = true // a field cannot tell a repeat
		field.stage.TypedShortcut(shortcut)
	} else {
		field.Entry.TypedShortcut(shortcut)
	}
}
