// Emberdeep is the game.
package main

import (
	"fmt"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/alecthomas/kong"

	"emberdeep/app"
	"emberdeep/ui"
)

const appID = "game.emberdeep"

func main() {
	var flags struct {
		DataDir string           `help:"The folder of the save (default: your data folder)." placeholder:"DIR"`
		Version kong.VersionFlag `help:"Print the version."`
	}
	kong.Parse(&flags, kong.Name("emberdeep"), kong.Description("Three gates, one camp."), kong.Vars{"version": app.Version})

	if !ui.Run(newDesktop(), app.Config{Dir: flags.DataDir}, complain) {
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
