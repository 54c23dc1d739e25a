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

	if play(flags.DataDir) != nil {
		os.Exit(1)
	}
}

// play tells the player of any error, on standard error and, if it stops the game from starting, in a window.
func play(dir string) error {
	// A plain binary does not carry FyneApp.toml.
	fyneapp.SetMetadata(fyne.AppMetadata{ID: appID, Name: "Emberdeep", Version: app.Version, Migrations: map[string]bool{"fyneDo": true}})

	game, err := app.Open(app.Config{Dir: dir})
	if err != nil {
		complain(err)
		ui.Refuse(fyneapp.NewWithID(appID), err)
		return err
	}
	ui.Run(fyneapp.NewWithID(appID), game)
	if err = game.Close(); err != nil {
		complain(err)
	}
	return err
}

func complain(err error) { fmt.Fprintf(os.Stderr, "emberdeep: %v.\n", err) }
