package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"emberdeep/assets"
)

// modeVars are the lists of modes and of bots that the help texts name.
func modeVars() kong.Vars {
	var modes, bots []string
	for _, m := range assets.Modes() {
		var names []string
		for _, maker := range m.Bots {
			names = append(names, maker.Name)
		}
		id := string(m.Latest().Info().ID)
		modes, bots = append(modes, id), append(bots, id+": "+strings.Join(names, ", "))
	}
	return kong.Vars{"modes": strings.Join(modes, ", "), "bots": "For " + strings.Join(bots, ". For ") + "."}
}

// readMod returns the options of a run that plays the mod in a folder.
func readMod(m assets.Mode, dir string) (json.RawMessage, error) {
	if m.ReadMod == nil {
		return nil, fmt.Errorf("%s takes no mods", string(m.Latest().Info().Title))
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("the mod cannot be read: %w", err)
	}
	defer folder.Close() //nolint:errcheck // It was only read.
	return m.ReadMod(folder.FS())
}
