package kit_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func TestFileDialogsOpenAtEveryZoom(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Must(os.WriteFile(filepath.Join(home, "a file to list.txt"), nil, 0o600))
	d.Present(kit.ScreenFunc(func(*kit.Frame) {}))

	overlays := d.Window.Canvas().Overlays()
	for width := float32(1024); width <= 2560; width += 128 {
		d.Resize(fyne.NewSize(width, width*9/16), 1)
		for _, open := range []func(){
			func() { d.PickFile(func(string) {}) },
			func() { d.SaveFile("name", func(io.Writer) error { return nil }) },
		} {
			if open(); overlays.Top() == nil {
				t.Fatalf("no dialog opened at width %v", width)
			}
			if d.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: fyne.KeyEscape}); overlays.Top() != nil {
				t.Fatal("Escape left the dialog open")
			}
		}
	}
}
