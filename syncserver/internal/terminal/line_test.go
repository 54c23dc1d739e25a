package terminal

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestNoKeyFailsAnywhereInALine(t *testing.T) {
	codes := []rune{tea.KeyLeft, tea.KeyRight, tea.KeyUp, tea.KeyDown, tea.KeyHome, tea.KeyEnd, tea.KeyBackspace, tea.KeyDelete}
	codes = append(codes, []rune("abcdefghijklmnopqrstuvwxyz")...)
	for _, text := range []string{"", " ", "a", " 世 b ", "ab cd"} {
		for cursor := range len([]rune(text)) + 1 {
			for _, code := range codes {
				for _, mod := range []tea.KeyMod{0, tea.ModCtrl, tea.ModAlt} {
					line, key := newCommandLine(), tea.KeyPressMsg{Code: code, Mod: mod}
					line.set(text)
					line.input.SetCursor(cursor)
					if line.edit(key); line.input.Position() > len([]rune(line.String())) || len(line.String()) > len(text) {
						t.Errorf("%s at %d of %q left %q, at %d", key, cursor, text, line.String(), line.input.Position())
					}
				}
			}
		}
	}
}
