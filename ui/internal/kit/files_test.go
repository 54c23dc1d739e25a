package kit_test

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// atHome gives a player with a gamepad a home folder that holds packs/old.csv.
func atHome(t *testing.T) (d *uitest.Driver, old string) {
	d, home := withPad(t, "pad", func(*kit.Frame) {}), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	old = filepath.Join(home, "packs", "old.csv")
	d.Must(os.Mkdir(filepath.Dir(old), 0o700))
	d.Must(os.WriteFile(old, []byte("old"), 0o600))
	return d, old
}

func TestFilesAndFoldersArePickedByPadOrByPath(t *testing.T) {
	d, old := atHome(t)
	var picked []string
	pick := func(path string) { picked = append(picked, path) }
	d.PickFile(pick)
	d.PadClick("file:packs", "file:old.csv")
	d.PickFolder(pick) // it opens where the last one ended
	d.PadClick("file-accept")
	d.PickFile(pick)
	d.Push(kit.PadB)

	d.PickFile(pick)
	d.Click("file-up")
	d.Fill("file-name", "missing")
	d.Press(kit.KeyReturn)
	d.Expect("missing")
	d.Fill("file-name", old)
	d.Press(kit.KeyReturn)
	if want := []string{old, filepath.Dir(old), old}; !slices.Equal(picked, want) || len(d.Controls()) > 0 {
		t.Errorf("picked %q, want %q; the controls are %q", picked, want, d.Controls())
	}
}

func TestAFileIsOverwrittenOnlyOnceThePlayerAgrees(t *testing.T) {
	d, old := atHome(t)
	d.SaveFile("old.csv", func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	})
	d.PadClick("file:packs")
	for _, step := range []struct {
		answer kit.ID
		want   string
	}{{"no", "old"}, {"yes", "new"}} {
		d.PadClick("file-accept", step.answer)
		held, err := os.ReadFile(old)
		if d.Must(err); string(held) != step.want {
			t.Errorf("after %q the file holds %q", step.answer, held)
		}
	}
}
