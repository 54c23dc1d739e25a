package saves

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"emberdeep/game/msg"
)

// crashLog is where the runtime writes a panic. While the game runs, it is empty.
const crashLog = "crash.log"

// LogCrashes has any panic, on any goroutine, written to a file in the data
// folder. If the last game there left one, it is kept under a dated name, which
// is returned.
func (f *Folder) LogCrashes() (last string, err error) {
	path := filepath.Join(f.layout.Root, crashLog)
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		last = filepath.Join(f.layout.Root, "crash-"+info.ModTime().UTC().Format(time.DateOnly+"-150405")+".log")
		if err := os.Rename(path, last); err != nil {
			return path, err
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return last, msg.New("no crash log can be kept: %s", err)
	}
	return last, errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
}
