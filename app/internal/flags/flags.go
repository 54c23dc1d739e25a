// Package flags has the command-line flags that the window and embertool share.
package flags

import (
	"errors"

	"github.com/alecthomas/kong"

	"emberdeep/app"
)

// Save says which save a program uses. Embed it in the struct that kong fills.
type Save struct {
	DataDir dataDir `placeholder:"DIR" help:"The folder of the save (default: your data folder)."`
}

// Config returns what opens that save.
func (s Save) Config() app.Config { return app.Config{Dir: string(s.DataDir)} }

// dataDir is empty only if the flag was left out.
type dataDir string

// UnmarshalText refuses an empty name, so that a script's unset variable never plays into the real save.
func (d *dataDir) UnmarshalText(name []byte) error {
	if len(name) == 0 {
		return errors.New("the folder's name is empty")
	}
	*d = dataDir(kong.ExpandPath(string(name)))
	return nil
}
