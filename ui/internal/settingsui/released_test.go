package settingsui_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"emberdeep/app"
	"emberdeep/app/saves"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func TestReleasedSettingsAreStillRead(t *testing.T) {
	const releasedDir = "../../../app/testdata/released"
	want := map[string]host.Settings{
		"0.1.0": {Effects: 30, Ambience: 10, Music: 30, Scale: 150, BattleSpeed: 2, ReducedMotion: true, FullScreen: true, Keys: kit.Bindings{"camp.history": "J"}},
		"0.2.0": {
			Effects: 30, Ambience: 10, Music: 20, Scale: 150, BattleSpeed: 2, ReducedMotion: true, TextGrowth: 15, HighContrast: true, FullScreen: true,
			Keys: kit.Bindings{"camp.history": "J", "pad:camp.history": kit.PadLeftClick}, Language: "de",
		},
	}
	versions, err := os.ReadDir(releasedDir)
	if err != nil {
		t.Fatal(err)
	}
	for _, version := range versions {
		if got := settingsIn(t, filepath.Join(releasedDir, version.Name(), "data")); !reflect.DeepEqual(got, want[version.Name()]) {
			t.Errorf("the settings of %s came back as %+v, want %+v", version.Name(), got, want[version.Name()])
		}
	}
}

func settingsIn(t *testing.T, dataFolder string) host.Settings {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(dataFolder)); err != nil {
		t.Fatal(err)
	}
	game, err := app.Open(app.Config{Dir: dir, ReadOnly: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Close() })
	// A bare host, since the whole window would call the save's server.
	window := test.NewTempApp(t).NewWindow("")
	return host.NewWindow(kit.Mount(window, &kit.ManualLoop{}), game.Saves, nil).Settings()
}

// 0.1.0 stored a changed key under its action's English label.
func TestEveryReleasedKeyFindsItsAction(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	released, err := os.ReadFile("testdata/actions.txt")
	d.Must(err)
	stored := map[string]string{}
	for label := range strings.Lines(string(released)) {
		stored[strings.TrimSpace(label)] = "F9"
	}
	d.Must(saves.Preference[map[string]any]("settings").Store(d.App.Saves, map[string]any{"keys": stored}))
	d.Restart()

	var listed []kit.ID
	d.Click("settings")
	for range 10 {
		listed = append(listed, d.Controls()...)
		d.Press(kit.KeyPageDown)
	}
	keys := d.Settings().Keys
	if len(keys) != len(stored) {
		t.Errorf("%d keys became %d", len(stored), len(keys))
	}
	for id, key := range keys {
		if key != "F9" || !slices.Contains(listed, kit.Nth("key", id)) {
			t.Errorf("%q is bound to %q, and the settings list %q", id, key, listed)
		}
	}
}
