// Embertool is Emberdeep without a window. Results go to standard output as
// JSON, one object a line; an error goes to standard error as one sentence.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"emberdeep/app"
	"emberdeep/app/saves"
)

// commands lists them all. Each has a file, with a struct for its arguments and a Run method.
type commands struct {
	tool
	Version kong.VersionFlag `help:"Print the version."`

	Play    playCommand    `cmd:"" help:"Have a bot play standard runs into the save."`
	Act     actCommand     `cmd:"" help:"Apply one choice, given as JSON, at camp or in a run."`
	Serve   serveCommand   `cmd:"" help:"Let a program of yours play: read a choice a line, and answer each with a line."`
	Status  statusCommand  `cmd:"" help:"Print the profile."`
	Runs    runsCommand    `cmd:"" help:"Print the finished runs, in the order in which they reached the save."`
	Check   checkCommand   `cmd:"" help:"Replay every record against what is stored."`
	Export  exportCommand  `cmd:"" help:"Print a finished run as a replay file."`
	Verify  verifyCommand  `cmd:"" help:"Replay a replay file, and fail unless it ends as it claims."`
	Profile profileCommand `cmd:"" help:"Export or import the whole profile."`
	Recover recoverCommand `cmd:"" help:"Set a damaged save aside, and restore the newest good backup."`
	Battle  battleCommand  `cmd:"" help:"Fight each battle of a file."`
	Scout   scoutCommand   `cmd:"" help:"Print the enemy teams of a floor."`
	Balance balanceCommand `cmd:"" help:"Measure how a bot fares over many runs of a mode."`
	Mod     modCommand     `cmd:"" help:"Work with mods of the Descent."`
	Pack    packCommand    `cmd:"" help:"Print the questions of a question pack, and what would be skipped. It imports nothing."`
	Sync    syncCommand    `cmd:"" help:"Sign in to a server, with the password in EMBERDEEP_PASSWORD, and sync."`
	Pit     pitCommand     `cmd:"" help:"Work with a server's Pit."`
	Saves   savesCommand   `cmd:"" help:"List the data folder's saves, one for each account, or go over to one."`
}

// The exit statuses, besides 0.
const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	var cli commands
	cli.Balance.addOwnFlags(os.Args[1:])
	parser := kong.Must(&cli,
		kong.Name("embertool"),
		kong.Description("Emberdeep without a window. Results are JSON, one object a line."),
		kong.Vars{"version": app.Version},
		modeVars(),
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fail(exitUsage, fmt.Errorf("%w (see embertool --help)", err))
	}
	switch err := command.Run(&cli.tool); {
	case errors.Is(err, saves.ErrDamaged):
		fail(exitFailed, fmt.Errorf("%w (see embertool recover --help)", err))
	case errors.Is(err, saves.ErrCheckpoint):
		fail(exitFailed, fmt.Errorf("%w (embertool check --drop-checkpoint mends it)", err))
	case err != nil:
		fail(exitFailed, err)
	}
}

func fail(status int, err error) {
	fmt.Fprintln(os.Stderr, "embertool:", plainLine(err))
	os.Exit(status)
}

// plainLine makes an error one line that is safe for a terminal, whatever a file, an argument or a server put in it.
func plainLine(err error) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(err.Error(), "\n", "; "))
}
