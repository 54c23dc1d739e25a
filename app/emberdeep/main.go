// Emberdeep is the game.
package main

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/alecthomas/kong"

	"emberdeep/app"
	"emberdeep/app/internal/flags"
	"emberdeep/ui"
)

const appID = "game.emberdeep"

func main() {
	var given struct {
		flags.Save
		Mod     string           `type:"path" placeholder:"DIR" help:"Begin a practice run of the Descent with the mod in this folder."`
		Version kong.VersionFlag `help:"Print the version."`
	}
	kong.Parse(&given, kong.Name("emberdeep"), kong.Description("Three gates, one camp."), kong.Vars{"version": app.Version})

	played, err := ui.Run(newDesktop(), given.Config(), given.Mod, complain)
	if err != nil {
		complain(err)
		alert(err)
	}
	if !played || err != nil {
		os.Exit(1)
	}
}

// alert shows an error that no window could, where standard error goes unseen.
var alert = func(error) {}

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
