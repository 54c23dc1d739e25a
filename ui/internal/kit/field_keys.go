package kit

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"emberdeep/assets/sound"
	"emberdeep/game/msg"
)

// keyLayouts are the pages of the on-screen keyboard. Between them they have all of ASCII,
// and the alphabets of the game's languages.
var keyLayouts = []struct {
	name msg.Verbatim
	rows [4]string
}{
	{"abc", [...]string{"1234567890-", "qwertyuiop@", "asdfghjkl'/", "zxcvbnm,._?"}},
	{"#+=", [...]string{"1234567890-", `!"#$%&()*+=`, `:;<>[\]^{|}`, "`~¿¡€£°§«»–"}},
	{"äéñ", [...]string{"áàâäãåæçćčß", "éèêëęěíìîïł", "ñńóòôöõøœřś", "šúùûüůýźżžą"}},
	{"абв", [...]string{"ёйцукенгшщз", "хфывапролдж", "эячсмитьбюъ", "іїєґў-.,!?/"}},
}

const keyColumns = 11

// screenKeyboard types into a field with a gamepad.
type screenKeyboard struct {
	field   *Field
	under   Screen // the dialog that the field is in, if any
	layout  int
	capital bool
}

// TypeOnScreen opens the on-screen keyboard for a field, if the player is using a gamepad.
func (s *Stage) TypeOnScreen(field *Field) {
	if s.pad.inUse {
		s.Open(&screenKeyboard{field: field, under: s.dialog})
	}
}

func (k *screenKeyboard) close() { k.field.stage.closeOnto(k.under, k.field.id) }

func (k *screenKeyboard) write(text string) {
	k.field.Write(k.field.Text + text)
	k.capital = false
}

func (k *screenKeyboard) erase() {
	_, size := utf8.DecodeLastRuneInString(k.field.Text)
	k.field.Write(k.field.Text[:len(k.field.Text)-size])
}

func (k *screenKeyboard) submit() {
	k.close()
	k.field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func (k *screenKeyboard) Draw(f *Frame) {
	if k.under != nil {
		k.under.Draw(f)
	}
	f.Cover(0.6)
	f.OnCancel(k.close)
	f.OnInput(func(in Input) bool {
		switch {
		case !in.Key.OnPad() && in.Intent == NoIntent: // the player has gone back to a real keyboard
			k.close()
		case in.Key == PadX && in.Held:
			k.erase()
		default:
			return false
		}
		return true
	})
	panel := R(220, 300, 840, 404)
	f.Plate(panel, Plate{Top: Night, Bottom: Night, Radius: panelRadius})
	f.Panel(panel)
	parts := panel.Inset(20, 20).Rows(10, Fit(FieldHeight), Rest, Fit(40), Fit(40))
	k.drawText(f, parts[0])
	k.drawKeys(f, parts[1])

	next := (k.layout + 1) % len(keyLayouts)
	shift := Button{ID: "keys:shift", Label: msg.Text("Capital letter"), Action: Action{Button: PadLeftTrigger}, OnPress: func() { k.capital = !k.capital }}
	if k.capital {
		shift.Look = Chosen
	}
	f.ButtonBar(parts[2], 6,
		shift,
		Button{ID: "keys:space", Label: msg.Text("Space"), Action: Action{Button: PadY}, Repeats: true, OnPress: func() { k.write(" ") }},
		Button{ID: "keys:erase", Label: msg.Text("Backspace"), Action: Action{Button: PadX}, Repeats: true, OnPress: k.erase},
		Button{ID: "keys:layout", Label: keyLayouts[next].name, Action: Action{Button: PadRightTrigger}, Repeats: true, OnPress: func() { k.layout = next }})
	f.ButtonBar(parts[3], 6,
		Button{ID: "keys:paste", Label: msg.Text("Paste"), OnPress: func() { k.write(printable(fyne.CurrentApp().Clipboard().Content())) }},
		Button{ID: "keys:close", Label: msg.Text("Close"), Action: Action{Button: PadB}, OnPress: k.close},
		Button{ID: "keys:enter", Label: msg.Text("Enter"), Look: Primary, Action: Action{Button: PadMenu}, OnPress: k.submit})
}

// drawText shows the end of what has been typed, which is where the next key goes.
func (k *screenKeyboard) drawText(f *Frame, box Rect) {
	const longest = 200 // characters: more than the box could hold
	f.Well(box, Ember)
	box, style := box.Inset(14, 0), Body.Sized(20).Elided()
	shown := []rune(k.field.Text)
	if shown = shown[max(0, len(shown)-longest):]; k.field.Password {
		shown = []rune(strings.Repeat("•", len(shown)))
	}
	for f.Measure(msg.Verbatim(shown), style) > box.W-4 {
		shown = shown[1:]
	}
	caret := f.Text(box, msg.Verbatim(shown), style)
	if len(shown) == 0 {
		f.Text(box.After(6), k.field.hint, style.In(Smoke))
	}
	f.Fill(box.Column(caret+1, 2).Inset(0, 9), Ember)
}

func (k *screenKeyboard) drawKeys(f *Frame, box Rect) {
	rows := keyLayouts[k.layout].rows
	keys := strings.Join(rows[:], "")
	if k.capital {
		keys = strings.ToUpper(keys)
	}
	for i, key := range strings.Split(keys, "") {
		cell := box.Cell(i, keyColumns, len(rows), 6)
		state := f.Control(Control{ID: Nth("keys", i), Box: cell, Default: i == 2*keyColumns+4, Repeats: true, OnPress: func() {
			f.Play(sound.Click)
			k.write(key)
		}})
		f.Plate(cell, Slab(Edge, state.Hot))
		f.Text(cell, msg.Verbatim(key), Body.Sized(22).Centered())
	}
}
