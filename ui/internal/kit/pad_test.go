package kit_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func withPad(t *testing.T, name string, draw func(*kit.Frame)) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Present(kit.ScreenFunc(draw))
	d.Plug(name)
	d.Wait(5 * time.Second)
	return d
}

func TestTheSignsFollowTheDeviceThatWasLastTouched(t *testing.T) {
	presses := 0
	d := withPad(t, "Xbox Controller", func(f *kit.Frame) {
		action := kit.Action{Key: "F", Button: kit.PadLeftTrigger}
		f.Button(kit.Button{ID: "go", Box: kit.R(100, 100, 200, 40), Action: action, OnPress: func() { presses++ }})
	})
	expect := func(after, shown string) {
		t.Helper()
		if signs := slices.DeleteFunc(d.Lines(), func(line string) bool { return !slices.Contains([]string{"F", "LT", "L2"}, line) }); !slices.Equal(signs, []string{shown}) {
			t.Errorf("after %s the button shows %q, want %q", after, signs, shown)
		}
	}
	expect("plugging in", "F")
	d.Push(kit.PadRightClick)
	expect("a button that does nothing", "LT")
	d.Press("K")
	expect("a key that does nothing", "F")
	d.Plug("PS5 Controller")
	d.Push(kit.PadLeftTrigger)
	expect("another make's trigger", "L2")
	d.Unplug()
	expect("unplugging", "F")
	if d.Expect("Gamepad disconnected"); presses != 1 {
		t.Errorf("the action ran %d times", presses)
	}
}

func TestPadsArePolledOnlyWhileOneIsPluggedIn(t *testing.T) {
	d := withPad(t, "pad", func(*kit.Frame) {})
	if d.Loop.Idle() {
		t.Error("nothing polls the gamepad")
	}
	d.Unplug()
	if d.Wait(5 * time.Second); !d.Loop.Idle() {
		t.Error("the stage still wakes with no gamepad")
	}
}

func TestAHeldDirectionRepeatsAndAHeldButtonDoesNot(t *testing.T) {
	presses := 0
	d := withPad(t, "pad", func(f *kit.Frame) {
		for i := range 20 {
			f.Control(kit.Control{ID: kit.Nth("cell", i), Box: kit.Whole.Cell(i, 20, 1, 4), Default: i == 0, OnPress: func() { presses++ }})
		}
	})
	d.Push(kit.PadUp)
	d.HoldPad(kit.PadState{Left: kit.Point{X: 0.4}}, time.Second) // a stick that drifts
	d.HoldPad(kit.PadState{Left: kit.Point{X: 0.9, Y: 0.3}}, 600*time.Millisecond)
	d.HoldPad(kit.PadState{Down: []kit.Key{kit.PadA}}, time.Second)
	d.IgnorePads(true)
	if d.Push(kit.PadA, kit.PadRight); d.FocusedControl() != "cell:4" || presses != 1 {
		t.Errorf("the focus is on %q after %d presses", d.FocusedControl(), presses)
	}
}

func TestTheCursorReachesEveryCornerByStickAndByKeys(t *testing.T) {
	var clicked kit.Point
	d := withPad(t, "pad", func(f *kit.Frame) {
		f.Control(kit.Control{ID: "map", Box: kit.Whole, MouseOnly: true, Repeats: true, OnPoint: func(p kit.Point) { clicked = p }})
	})
	expect := func(x, y float32) {
		t.Helper()
		if !(kit.Point{X: x, Y: y}).Square(0.01).Contains(clicked) {
			t.Errorf("the click was at %v, want %v, %v", clicked, x, y)
		}
	}
	d.HoldPad(kit.PadState{Right: kit.Point{X: 0.7, Y: 0.7}}, 3*time.Second)
	d.Push(kit.PadA)
	expect(1, 1)
	d.KeyDown(&fyne.KeyEvent{Name: fyne.KeyName(kit.KeyLeftShift)})
	d.Hold(kit.KeyLeft, 70)
	d.Hold(kit.KeyUp, 40)
	d.Press(kit.KeyReturn)
	expect(0, 0)
}

func TestTheOnScreenKeyboardTypesIntoADialogsField(t *testing.T) {
	d := withPad(t, "pad", func(*kit.Frame) {})
	field, submitted := d.NewField(nil), ""
	field.Password, field.OnSubmitted = true, func(text string) { submitted = text }
	d.Open(kit.ScreenFunc(func(f *kit.Frame) { f.Field("field", f.Modal(msg.Text("Name"), 400, 200), field) }))

	d.PadClick("field", "keys:shift", "keys:11", "keys:12", "keys:12")
	d.Push(kit.PadX, kit.PadY, kit.PadRightTrigger, kit.PadRightTrigger, kit.PadRightTrigger)
	if d.PadClick("keys:0"); !strings.Contains(d.Text(), "••••") || len(d.Faults()) > 0 {
		t.Errorf("the keyboard shows %q, with faults %q", d.Lines(), d.Faults())
	}
	if d.Push(kit.PadMenu); submitted != "Qw ё" || !d.Has("field") {
		t.Errorf("%q was submitted, and the controls are %q", submitted, d.Controls())
	}
}
