//go:build unix

package host_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"emberdeep/app"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func TestAnExportFromTheWindowIsPrivateAndSaysSo(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Present(kit.ScreenFunc(func(*kit.Frame) {}))
	d.SavePrivateFile("mine", func(io.Writer) error { return nil })
	for _, object := range test.LaidOutObjects(d.Window.Canvas().Overlays().Top()) {
		if button, isButton := object.(*widget.Button); isButton && button.Text == "Save" {
			test.Tap(button)
		}
	}
	d.Expect("Keep this file private")
	info, err := os.Stat(filepath.Join(home, "mine"))
	if d.Must(err); info.Mode() != 0o600 {
		t.Errorf("the file is %v", info.Mode())
	}
}
