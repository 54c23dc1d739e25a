package saves

import (
	"bytes"
	"io"

	"emberdeep/game/msg"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/storage/textfile"
)

// ReadReplay reads a replay file, in whichever encoding it was last saved.
func ReadReplay(r io.Reader) (replay.File, error) {
	text, err := textfile.Read(r, record.FileLimit.Bytes>>20)
	if err != nil {
		return replay.File{}, msg.New("the replay cannot be read: %s", err)
	}
	return replay.Read(bytes.NewReader(text))
}
