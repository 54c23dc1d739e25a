package host

import (
	"errors"
	"io"
	"os"

	"emberdeep/app/saves"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// ReadFile opens a file for a reader, and closes it again.
func ReadFile[T any](path string, read func(io.Reader) (T, error)) (contents T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return contents, err
	}
	contents, err = read(file)
	return contents, errors.Join(err, file.Close())
}

// SavePrivateFile is [kit.Stage.SaveFile] for a file that holds records. Only the player can read it, and they are told why.
func (w *Window) SavePrivateFile(name string, write func(io.Writer) error) {
	w.SaveFileThen(name, func(file io.Writer) error {
		saves.MakePrivate(file)
		return write(file)
	}, func(path string) {
		text := msg.New("Saved %s\n\n%s", msg.Verbatim(path), saves.ProfileWarning)
		w.Inform(kit.Notice{Title: msg.Text("Exported"), Text: text, Icon: art.IconCheck, Ink: kit.Venom})
	})
}
