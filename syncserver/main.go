// Syncserver keeps players' records, replays them, and ranks what they show.
// With no arguments it serves on loopback, from a SQLite file in the current folder.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"emberdeep/syncserver/internal/store"
)

// version is the game's. Importing it from app would link the whole client.
const version = "0.2.0"

type commands struct {
	database
	Version kong.VersionFlag `help:"Print the version."`

	Serve  serveCommand  `cmd:"" default:"withargs" help:"Serve the API and the web pages. This is the default."`
	Backup backupCommand `cmd:"" help:"Copy the database, which may be in use, to a new file."`
	Admin  adminCommand  `cmd:"" help:"Make an account an administrator, who approves new ones."`

	ResetPassword resetCommand  `cmd:"" help:"Give an account a new password, print it, and end its sessions."`
	Remove        removeCommand `cmd:"" help:"Delete an account with all of its records, for good."`
	Ban           banCommand    `cmd:"" help:"Delete an account, and refuse its records under any other."`
}

type database struct {
	DB string `default:"emberdeep-server.db" env:"EMBERDEEP_DB" placeholder:"FILE|URL" help:"A SQLite file (by default, ${default}) or a postgres:// address."`
}

type backupCommand struct {
	File string `arg:"" help:"Where the copy goes."`
}

func (c backupCommand) Run(ctx context.Context, db *database) error {
	if err := store.BackUp(ctx, db.DB, c.File); err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(map[string]string{"backup": c.File})
}

// The exit statuses, besides 0.
const (
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	var cli commands
	parser := kong.Must(&cli,
		kong.Name("syncserver"),
		kong.Description("Emberdeep's sync server. The flags for serving are under: syncserver serve --help"),
		kong.Vars{"version": version},
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		fail(exitUsage, fmt.Errorf("%w (see syncserver serve --help)", err))
	}
	if err := command.Run(&cli.database); err != nil {
		fail(exitFailed, err)
	}
}

func fail(status int, err error) {
	fmt.Fprintln(os.Stderr, "syncserver:", strings.Join(strings.Fields(err.Error()), " "))
	os.Exit(status)
}
