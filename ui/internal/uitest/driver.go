// Package uitest plays the real window, against a real save, with no display.
// Input goes through Fyne's test driver, and time passes only when asked.
package uitest

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"emberdeep/app"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/shell"
)

// T is the part of [testing.T] that a driver needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Driver is a player.
type Driver struct {
	*host.Host
	Loop   *kit.ManualLoop
	Window fyne.Window

	t      T
	pads   pads
	config app.Config
}

// Open starts the game on a save, at the camp. Unless the config says
// otherwise, every driver meets the same runs.
func Open(t T, config app.Config) *Driver {
	t.Helper()
	if config.Nonce == nil {
		drawn := 0
		config.Nonce = func() string {
			drawn++
			return fmt.Sprint("nonce ", drawn)
		}
	}
	d := &Driver{t: t, config: config}
	d.open()
	t.Cleanup(d.quit)
	return d
}

func (d *Driver) open() {
	d.t.Helper()
	game, err := app.Open(d.config)
	d.Must(err)
	d.Window = test.NewApp().NewWindow("")
	d.Loop = &kit.ManualLoop{}
	d.Host = shell.Open(kit.Mount(d.Window, d.Loop), game, nil)
	d.WatchPads(&d.pads)
}

func (d *Driver) quit() {
	d.Loop.Finish()
	d.Window.Close()
	d.Must(d.App.Close())
}

// Restart quits the game and opens it again.
func (d *Driver) Restart() {
	d.t.Helper()
	size, scale := d.Window.Canvas().Size(), d.Window.Canvas().Scale()
	language, languages := d.Language(), d.Languages
	d.quit()
	d.open()
	d.Languages = languages
	d.SetLanguage(language)
	d.Resize(size, scale)
}

// ResizePixels sets the window's size in pixels, and the system's scale.
func (d *Driver) ResizePixels(width, height, scale float32) {
	d.Resize(fyne.NewSize(width/scale, height/scale), scale)
}

// Resize sets the window's size, in Fyne's units, and the system's scale.
func (d *Driver) Resize(size fyne.Size, scale float32) {
	d.Window.Canvas().(test.WindowlessCanvas).SetScale(scale)
	d.Window.Resize(size)
	d.Redraw()
}

// Must fails on an error.
func (d *Driver) Must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatalf("%v", err)
	}
}

// Wait lets time pass.
func (d *Driver) Wait(duration time.Duration) { d.Loop.Pass(duration) }

// Has reports whether a control is in play.
func (d *Driver) Has(id kit.ID) bool { return slices.Contains(d.Controls(), id) }

func (d *Driver) at(id kit.ID) fyne.Position {
	d.t.Helper()
	at, found := d.Locate(id)
	if !found {
		d.t.Fatalf("there is no control %q among %q, on a screen that says %q", id, d.Controls(), d.Lines())
	}
	return at
}

// Click clicks controls in turn, with a moment after each, so that no two make a double click.
func (d *Driver) Click(ids ...kit.ID) {
	d.t.Helper()
	for _, id := range ids {
		test.TapCanvas(d.Window.Canvas(), d.at(id))
		d.Wait(500 * time.Millisecond)
	}
}

// DoubleClick clicks twice where a control is.
func (d *Driver) DoubleClick(id kit.ID) {
	d.t.Helper()
	at := d.at(id)
	test.TapCanvas(d.Window.Canvas(), at)
	d.Wait(120 * time.Millisecond)
	test.TapCanvas(d.Window.Canvas(), at)
	d.Wait(500 * time.Millisecond)
}

// Drag carries one control onto another.
func (d *Driver) Drag(from, to kit.ID) {
	d.t.Helper()
	end := d.at(to)
	move := end.Subtract(d.at(from))
	test.Drag(d.Window.Canvas(), end, move.X, move.Y)
	d.Wait(500 * time.Millisecond)
}

// Hover rests the pointer on a control until its tooltip shows. With no ID, it leaves the window.
func (d *Driver) Hover(id kit.ID) {
	d.t.Helper()
	if d.MouseOut(); id != "" {
		test.MoveMouse(d.Window.Canvas(), d.at(id))
		d.Wait(time.Second)
	}
}

// Press presses and releases keys in turn.
func (d *Driver) Press(keys ...kit.Key) {
	for _, key := range keys {
		d.Hold(key, 0)
	}
}

// PressAtOnce is [Driver.Press] for a key that types nothing, with no time passing.
func (d *Driver) PressAtOnce(key kit.Key) {
	event, canvas := &fyne.KeyEvent{Name: fyne.KeyName(key)}, d.Window.Canvas()
	canvas.Focused().(desktop.Keyable).KeyDown(event)
	canvas.Focused().TypedKey(event)
	canvas.Focused().(desktop.Keyable).KeyUp(event)
}

// Hold presses a key, and keeps it down for a number of repeats.
func (d *Driver) Hold(key kit.Key, repeats int) {
	event, canvas := &fyne.KeyEvent{Name: fyne.KeyName(key)}, d.Window.Canvas()
	canvas.Focused().(desktop.Keyable).KeyDown(event)
	for range repeats + 1 {
		canvas.Focused().TypedKey(event)
		d.Type(characterOf(key))
		d.Wait(40 * time.Millisecond)
	}
	canvas.Focused().(desktop.Keyable).KeyUp(event)
}

// characterOf returns what a key types, which the window sends after the key itself.
func characterOf(key kit.Key) string {
	switch {
	case key == kit.KeySpace:
		return " "
	case len(key) == 1:
		return strings.ToLower(string(key))
	}
	return ""
}

// TabTo presses Tab until a control visibly has the focus.
func (d *Driver) TabTo(id kit.ID) {
	d.t.Helper()
	for range len(d.Controls()) + 1 {
		if d.Press(kit.KeyTab); d.FocusedControl() == id {
			return
		}
	}
	d.t.Fatalf("Tab never reaches %q among %q", id, d.Controls())
}

// Type types text into whatever has the keyboard.
func (d *Driver) Type(text string) {
	for _, r := range text {
		d.Window.Canvas().Focused().TypedRune(r)
	}
}

// Fill replaces a field's text, and leaves the keyboard in it.
func (d *Driver) Fill(id kit.ID, text string) {
	d.t.Helper()
	d.Focus(id)
	d.Redraw()
	field, found := d.Window.Canvas().Focused().(*kit.Field)
	if !found || !d.Has(id) {
		d.t.Fatalf("there is no field %q among %q", id, d.Controls())
	}
	field.SetText(text)
}

// Await clicks controls in turn, and lets the work in the background finish after each.
func (d *Driver) Await(ids ...kit.ID) {
	d.t.Helper()
	for _, id := range ids {
		d.Click(id)
		d.Loop.Finish()
	}
}

// AwaitText waits for a goroutine that the stage did not start to put a text on show.
func (d *Driver) AwaitText(text string) {
	d.t.Helper()
	for end := time.Now().Add(time.Minute); !strings.Contains(d.Text(), text) && time.Now().Before(end); d.Loop.Finish() {
		time.Sleep(time.Millisecond)
	}
	d.Expect(text)
}

// Text returns all the text on show, joined by spaces.
func (d *Driver) Text() string { return strings.Join(d.Lines(), " ") }

// Expect fails unless each text is on show.
func (d *Driver) Expect(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(d.Text(), text) {
			d.t.Fatalf("the screen does not say %q; it says %q", text, d.Lines())
		}
	}
}

// Capture renders the window, once all that it is waiting for is ready.
func (d *Driver) Capture() image.Image {
	d.Loop.Finish()
	return d.Window.Canvas().Capture()
}
