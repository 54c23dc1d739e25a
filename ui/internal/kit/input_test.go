package kit_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func TestTheKeyThatBringsUpAFieldIsNotTypedInIt(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	for _, key := range []kit.Key{"U", kit.KeySpace, kit.KeyReturn} {
		field := d.NewField(nil)
		field.OnSubmitted = func(string) { t.Errorf("a held %s submitted the field", key) }
		d.Present(kit.ScreenFunc(func(f *kit.Frame) {
			f.OnAction(kit.Action{Key: key}, func() {
				d.Present(kit.ScreenFunc(func(f *kit.Frame) { f.Field("field", kit.R(0, 0, 200, kit.FieldHeight), field) }))
			})
		}))
		d.Hold(key, 3)
		if d.Press("U", "P"); field.Text != "up" {
			t.Errorf("after %s the field holds %q", key, field.Text)
		}
	}
}

func TestAToastGoesWithItsScreenUnlessItIsAboutLeaving(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Announce(art.IconCheck, kit.Venom, msg.Text("Old news"))
	d.Announce(art.IconCheck, kit.Venom, msg.Text("Older news"))
	d.Wait(100 * time.Millisecond)
	d.Refuse(errors.New("the disk is full"))
	d.Present(kit.ScreenFunc(func(*kit.Frame) {}))

	var seen []string
	for range 20 {
		seen = slices.Compact(append(seen, d.Lines()...))
		d.Wait(500 * time.Millisecond)
	}
	if want := []string{"The disk is full."}; !slices.Equal(seen, want) {
		t.Errorf("the next screen showed %q, want %q", seen, want)
	}
}

func TestANoticeGivesBackTheDialogThatItInterrupted(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Tell(msg.Text("First"), errors.New("one thing"))
	d.Tell(msg.Text("Second"), errors.New("another"))
	d.Press(kit.KeyEscape)
	d.Expect("One thing.")
	if d.Click("ok"); !d.Has("enter") {
		t.Errorf("the camp did not come back: %q", d.Text())
	}
}

func TestCancelledWorkIsNotDelivered(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	for _, cancel := range []bool{false, true} {
		release, delivered := make(chan struct{}), false
		d.WaitFor(msg.Text("Working"), nil, func() func() {
			<-release
			return func() { delivered = true }
		})
		d.Wait(time.Second)
		if d.Expect("Working"); cancel {
			d.Click("cancel")
		}
		close(release)
		if d.Loop.Finish(); delivered == cancel || !d.Has("enter") {
			t.Errorf("cancelled: %v, delivered: %v, on show: %q", cancel, delivered, d.Text())
		}
	}
}
