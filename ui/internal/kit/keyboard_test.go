package kit_test

import (
	"maps"
	"testing"

	"fyne.io/fyne/v2"

	"emberdeep/ui/internal/kit"
)

func TestLetterKeysWorkOnEveryLayout(t *testing.T) {
	for layout, c := range map[string]struct {
		reported    fyne.KeyName
		place, want kit.Key
	}{
		"AZERTY goes by name": {fyne.KeyA, "Q", "A"},
		"Cyrillic and Arabic": {fyne.KeyUnknown, "F", "F"},
		"Hebrew":              {fyne.KeySlash, "Q", "Q"},
		"Greek":               {fyne.KeySemicolon, "Q", "Q"},
	} {
		var got kit.Key
		stage := show(t, func(f *kit.Frame) {
			for _, key := range []kit.Key{"A", "F", "Q"} {
				f.OnAction(kit.Action{Key: key}, func() { got += key })
			}
		})
		event := &fyne.KeyEvent{Name: c.reported, Physical: fyne.HardwareKey{ScanCode: kit.ScanCode(c.place)}}
		stage.KeyDown(event)
		if stage.TypedKey(event); got != c.want {
			t.Errorf("%s: got %q, want %q", layout, got, c.want)
		}
	}
}

func TestALetterOfAnotherAlphabetTypesTheLatinOneInItsPlace(t *testing.T) {
	var got rune
	stage := show(t, func(f *kit.Frame) { f.OnRune(func(r rune) { got = r }) })
	stage.KeyDown(&fyne.KeyEvent{Physical: fyne.HardwareKey{ScanCode: kit.ScanCode("I")}})
	if stage.TypedRune('ш'); got != 'I' {
		t.Errorf("got %q", got)
	}
}

func TestMovingAKeyLeavesNoClashInAnyGroup(t *testing.T) {
	fight, pause := kit.Action{ID: "fight", Key: "F"}, kit.Action{ID: "pause", Key: "P"}
	feed, find := kit.Action{ID: "feed", Key: "F"}, kit.Action{ID: "find", Key: "P", Control: true}
	keys := kit.Bindings{}
	keys.Bind(fight, "P", []kit.ActionGroup{{Actions: []kit.Action{fight, pause, find}}, {Actions: []kit.Action{feed, pause}}})
	if want := (kit.Bindings{"fight": "P", "pause": "F", "feed": "P"}); !maps.Equal(keys, want) {
		t.Errorf("got %v, want %v", keys, want)
	}
}
