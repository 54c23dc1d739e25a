package settingsui_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/app/saves"
	"emberdeep/game/dungeon"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/settingsui"
	"emberdeep/ui/internal/uitest"
)

func TestSettingsLast(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("settings", "ambience", "scale:2")
	if got := d.Window.Canvas().Size(); got != fyne.NewSize(1920, 1080) {
		t.Errorf("at 1.5× the window is %v", got)
	}
	d.Click("reduced-motion:1", "speed:3")
	d.TabTo("effects")
	d.Press(kit.KeyLeft, kit.KeyLeft, kit.KeyF11)

	d.Restart()
	want := host.Settings{Effects: 60, Ambience: 50, Music: 60, Scale: 150, BattleSpeed: 4, ReducedMotion: true, FullScreen: true, Keys: kit.Bindings{}}
	if got := d.Settings(); !reflect.DeepEqual(got, want) || !d.Window.FullScreen() {
		t.Errorf("the settings came back as %+v, want %+v", got, want)
	}
	if d.Loop.Finish(); !d.Loop.Idle() {
		t.Error("the camp moves under reduced motion")
	}
}

func TestAKeyThatIsTakenSwapsAndLasts(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("settings")
	for !d.Has("key:camp.codex") {
		d.Click("keys:next")
	}
	d.Click("key:camp.codex")
	d.Press(kit.KeyUp, "H") // an arrow cannot be taken
	d.Restart()

	d.Press("H")
	d.Expect("Codex", "Marks and houses")
	d.Press(kit.KeyEscape, "X")
	d.Expect("Open a replay file")

	d.Click("back", "settings", "reset-keys", "back")
	d.Press("X")
	d.Expect("Codex", "Marks and houses")
}

func TestAProfileIsImportedFromTheWindow(t *testing.T) {
	other := uitest.Open(t, app.Config{Dir: t.TempDir()})
	other.BotPlays(dungeon.ID, 3)
	path := filepath.Join(t.TempDir(), "mine"+saves.ProfileExtension)
	file, err := os.Create(path)
	other.Must(err)
	other.Must(errors.Join(other.App.Saves.ExportProfile(file), file.Close()))

	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	(&settingsui.Screen{Window: d.Host.Window, Game: d.App, Imported: d.MarkAchievementsSeen}).Import(path)
	d.Loop.Finish()
	d.Expect("Added 3 records", fmt.Sprint("Best floor ", other.App.Profile().BestFloor()))
}

func TestAPadAloneMovesAButtonAndSetsTheLook(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Plug("Xbox Controller")
	d.Push(kit.PadMenu)
	d.PadClick("text-size:2", "high-contrast:1")
	for !d.Has("button:camp.codex") {
		d.Push(kit.PadRightBumper)
	}
	d.PadClick("button:camp.codex")
	d.Push(kit.PadUp, kit.PadMenu) // the D-pad cannot be taken, and the settings had the other
	d.Restart()

	d.Push(kit.PadMenu)
	d.Expect("Marks and houses")
	d.Push(kit.PadB, kit.PadView)
	d.Expect("High contrast")
	d.Press(kit.KeyEscape, "X") // its key has stayed
	if d.Expect("Marks and houses"); d.Settings().TextGrowth != 30 || !d.Settings().HighContrast {
		t.Errorf("the settings came back as %+v", d.Settings())
	}
}
