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
	kong.Parse(&flags, kong.Name("emberdeep"), kong.Description("Three gates, one camp."), kong.Vars{"version": "emberdeep " + app.Version})

	// A plain binary does not carry FyneApp.toml.
	fyneapp.SetMetadata(fyne.AppMetadata{ID: appID, Name: "Emberdeep", Version: app.Version, Migrations: map[string]bool{"fyneDo": true}})

	if !ui.Run(fyneapp.NewWithID(appID), app.Config{Dir: flags.DataDir}, complain) {
		os.Exit(1)
	}
}

func complain(err error) { fmt.Fprintf(os.Stderr, "emberdeep: %v.\n", err) }
