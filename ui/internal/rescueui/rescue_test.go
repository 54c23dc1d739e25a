package rescueui_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/game/dungeon"
	"emberdeep/storage"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/rescueui"
	"emberdeep/ui/internal/uitest"
)

// refused shows the rescue screen of a save that does not open, and returns where the game will be put.
func refused(t *testing.T, d *uitest.Driver, config app.Config) (opened *[]*app.App) {
	opened = new([]*app.App)
	_, reason := app.Open(config)
	rescueui.Open(d.Stage, config, reason, func(game *app.App) {
		*opened = append(*opened, game)
		t.Cleanup(func() { d.Must(game.Close()) })
	}, func() { t.Error("it quit") })
	return opened
}

func TestADamagedSaveIsOfferedItsBackup(t *testing.T) {
	source := t.TempDir()
	d := uitest.Open(t, app.Config{Dir: source})
	d.BotPlays(dungeon.ID, 1)

	config := app.Config{Dir: t.TempDir()}
	d.Must(os.CopyFS(filepath.Join(config.Dir, "backups"), os.DirFS(filepath.Join(source, "backups"))))
	d.Must(os.WriteFile(filepath.Join(config.Dir, storage.FileName), []byte("not what was written"), 0o600))
	opened := refused(t, d, config)
	d.Expect("The save is damaged", "The newest good backup is from")
	if faults := d.Faults(); len(faults) > 0 {
		t.Error(faults)
	}
	d.Press(kit.KeyReturn)
	if len(*opened) != 1 || len((*opened)[0].Runs()) != 1 {
		t.Errorf("the backup was not restored: %q", d.Text())
	}
}

func TestASaveInUseOpensOnceItIsFree(t *testing.T) {
	d, config := uitest.Open(t, app.Config{Dir: t.TempDir()}), app.Config{Dir: t.TempDir()}
	other, err := app.Open(config)
	d.Must(err)
	opened := refused(t, d, config)
	d.Click("go-on")
	d.Expect("Another copy of Emberdeep")

	d.Must(other.Close())
	if d.Click("go-on"); len(*opened) != 1 {
		t.Errorf("it opened %d games", len(*opened))
	}
}

func TestWithNothingToRecoverThePlayerIsToldThatTheSaveIsNew(t *testing.T) {
	d, config := uitest.Open(t, app.Config{Dir: t.TempDir()}), app.Config{Dir: t.TempDir()}
	d.Must(os.WriteFile(filepath.Join(config.Dir, storage.FileName), []byte("not what was written"), 0o600))
	refused(t, d, config)
	d.TappedSecondary(nil)
	d.Expect("There is no good backup")
	d.Click("go-on")
	d.Wait(time.Minute)
	d.Expect("This is a new save", "The damaged file is kept in")
}
