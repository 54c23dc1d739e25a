//go:build unix

package host_test

import (
	"io"
	"os"
	"path/filepath"
	"testing"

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
	d.Click("file-accept")
	d.Expect("Keep this file private")
	info, err := os.Stat(filepath.Join(home, "mine"))
	if d.Must(err); info.Mode() != 0o600 {
		t.Errorf("the file is %v", info.Mode())
	}
}
