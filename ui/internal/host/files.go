package host

import (
	"errors"
	"io"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
)

// PickFile asks for a file to open. It does not call back if the player cancels.
func (h *Host) PickFile(picked func(fyne.URI)) {
	h.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if !h.Refuse(err) && file != nil && !h.Refuse(file.Close()) {
			picked(file.URI())
		}
		h.Redraw()
	}, h.Window))
}

// ReadFile opens a file for a reader, and closes it again.
func ReadFile[T any](uri fyne.URI, read func(io.Reader) (T, error)) (contents T, err error) {
	file, err := os.Open(uri.Path())
	if err != nil {
		return contents, err
	}
	contents, err = read(file)
	return contents, errors.Join(err, file.Close())
}

// SaveFile asks where to put a file, and writes it.
func (h *Host) SaveFile(name string, write func(io.Writer) error) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if !h.Refuse(err) && file != nil && !h.Refuse(errors.Join(write(file), file.Close())) {
			h.Announce(art.IconCheck, kit.Venom, "Saved "+file.URI().Path())
		}
		h.Redraw()
	}, h.Window)
	d.SetFileName(name)
	h.showFileDialog(d)
}

func (h *Host) showFileDialog(d *dialog.FileDialog) {
	size := h.Window.Canvas().Size()
	d.SetView(dialog.ListView)
	// Fyne's dialog takes no keys of its own, and these reach the canvas when nothing in it has the focus.
	h.Window.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) {
		if e.Name == fyne.KeyEscape {
			d.Hide()
		}
	})
	d.SetOnClosed(func() { h.Window.Canvas().SetOnTypedKey(nil) })
	d.Show()
	d.Resize(fyne.NewSize(size.Width*0.8, size.Height*0.85))
}
