// Emberdeep is the game.
package main

import (
	"errors"
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/alecthomas/kong"

	"emberdeep/app"
	"emberdeep/app/internal/flags"
	"emberdeep/ui"
)

// appID is that of FyneApp.toml. Nothing that a player stores is named for it.
const appID = "game.emberdeep.Emberdeep"

type arguments struct {
	flags.Save
	Replay  string           `arg:"" optional:"" type:"path" help:"A replay file to watch."`
	Mod     string           `type:"path" placeholder:"DIR" help:"Begin a practice run of the Descent with the mod in this folder."`
	Version kong.VersionFlag `help:"Print the version."`
}

// Validate is called by kong.
func (a arguments) Validate() error {
	if a.Replay != "" && a.Mod != "" {
		return errors.New("give a replay or --mod, not both")
	}
	return nil
}

func main() {
	var given arguments
	kong.Parse(&given, kong.Name("emberdeep"), kong.Description("Three gates, one camp."), kong.Vars{"version": app.Version})

	played, err := ui.Run(newDesktop(), given.Config(), ui.Opening{Mod: given.Mod, Replay: given.Replay}, complain)
	if err != nil {
		complain(err)
		alert(err)
	}
	if !played || err != nil {
		os.Exit(1)
	}
}

// newDesktop gives Fyne the metadata of FyneApp.toml, which a plain binary does not carry.
// The ID comes last, so that Fyne neither writes nor watches a file of preferences: ours are in the save.
func newDesktop() fyne.App {
	meta := fyne.AppMetadata{Name: "Emberdeep", Version: app.Version, Migrations: map[string]bool{"fyneDo": true}}
	fyneapp.SetMetadata(meta)
	desktop := fyneapp.NewWithID("")
	meta.ID = appID
	fyneapp.SetMetadata(meta)
	return desktop
}

func complain(err error) { fmt.Fprintf(os.Stderr, "emberdeep: %v.\n", err) }
