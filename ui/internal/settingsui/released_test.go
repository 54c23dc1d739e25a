package settingsui_test

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"emberdeep/app"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func TestReleasedSettingsAreStillRead(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../app/testdata/released/0.1.0/data")); err != nil {
		t.Fatal(err)
	}
	game, err := app.Open(app.Config{Dir: dir, ReadOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Close() })
	// A bare host, since the whole window would call the save's server.
	window := test.NewTempApp(t).NewWindow("")
	h := host.New(window, kit.Mount(window, &kit.ManualLoop{}), game, nil)
	want := host.Settings{Effects: 30, Ambience: 10, Scale: 150, BattleSpeed: 2, ReducedMotion: true, FullScreen: true, Keys: kit.Bindings{"Camp/History": fyne.KeyJ}}
	if got := h.Settings(); !reflect.DeepEqual(got, want) {
		t.Errorf("the settings came back as %+v, want %+v", got, want)
	}
}

// A changed key is stored under its action's name, so rewording one would lose the player's key.
func TestReleasedActionsKeepTheirNames(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	released, err := os.ReadFile("testdata/actions.txt")
	d.Must(err)
	var listed []kit.ID
	d.Click("settings")
	for range 10 {
		listed = append(listed, d.Controls()...)
		d.Press(fyne.KeyPageDown)
	}
	for name := range strings.Lines(string(released)) {
		if name = strings.TrimSpace(name); !slices.Contains(listed, kit.Nth("key", name)) {
			t.Errorf("there is no action %q any more", name)
		}
	}
}
