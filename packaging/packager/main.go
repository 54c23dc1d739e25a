// Packager writes the files that ./package puts beside the programs. It runs at the repository's root.
package main

import (
	"fmt"

	"github.com/alecthomas/kong"
)

type commands struct {
	Version  versionCommand  `cmd:"" help:"Print the version in FyneApp.toml."`
	Icon     iconCommand     `cmd:"" help:"Draw the icon that FyneApp.toml names."`
	Linux    linuxCommand    `cmd:"" help:"Write the menu entry, the icons, the replays' file type and the AppStream data."`
	Nfpm     nfpmCommand     `cmd:"" help:"Write what nfpm needs besides, for a .deb and an .rpm."`
	Windows  windowsCommand  `cmd:"" help:"Write the resource script and its icon."`
	Licences licencesCommand `cmd:"" help:"Print the licences of all that a program links, for the GOOS and CGO_ENABLED in force."`
}

type versionCommand struct{}

func (versionCommand) Run(m manifest) error {
	_, err := fmt.Println(m.Details.Version)
	return err
}

func main() {
	command := kong.Parse(&commands{}, kong.Name("packager"))
	m, err := readManifest("FyneApp.toml")
	command.FatalIfErrorf(err)
	command.FatalIfErrorf(command.Run(m))
}
