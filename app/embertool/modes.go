package main

import (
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
