package saves

import (
	"bytes"
	"fmt"
	"io"

	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/storage/textfile"
)

// ReadReplay reads a replay file, in whichever encoding it was last saved.
func ReadReplay(r io.Reader) (replay.File, error) {
	text, err := textfile.Read(r, record.FileLimit.Bytes>>20)
	if err != nil {
		return replay.File{}, fmt.Errorf("the replay cannot be read: %w", err)
	}
	return replay.Read(bytes.NewReader(text))
}
