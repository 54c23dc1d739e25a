package kit

import (
	"errors"
	"io"
	"net/url"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// SetFullScreen makes the window fill the screen, or stop doing so.
func (s *Stage) SetFullScreen(full bool) { s.window.SetFullScreen(full) }

// FitWindow sizes the window to the stage at a zoom.
func (s *Stage) FitWindow(zoom float32) { s.window.Resize(fyne.NewSize(Width*zoom, Height*zoom)) }

// SetClipboard puts text on the clipboard.
func (*Stage) SetClipboard(text string) { fyne.CurrentApp().Clipboard().SetContent(text) }

// Copy puts text on the clipboard, and says so.
func (s *Stage) Copy(text string) {
	s.SetClipboard(text)
	s.Announce(art.IconCopy, Frost, msg.New("Copied %s", msg.Verbatim(text)))
}

// Browse opens a page in the player's browser.
func (*Stage) Browse(page *url.URL) error { return fyne.CurrentApp().OpenURL(page) }

// OnDropFile handles a file that is dropped on the window.
func (s *Stage) OnDropFile(open func(path string)) {
	s.window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			open(files[0].Path())
		}
	})
}

// PickFile asks for a file to open. It does not call back if the player cancels.
func (s *Stage) PickFile(picked func(path string)) {
	s.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if !s.Refuse(err) && file != nil && !s.Refuse(file.Close()) {
			picked(file.URI().Path())
		}
		s.Redraw()
	}, s.window))
}

// PickFolder is [Stage.PickFile] for a folder.
func (s *Stage) PickFolder(picked func(path string)) {
	s.showFileDialog(dialog.NewFolderOpen(func(folder fyne.ListableURI, err error) {
		if !s.Refuse(err) && folder != nil {
			picked(folder.Path())
		}
		s.Redraw()
	}, s.window))
}

// SaveFile asks where to put a file, and writes it.
func (s *Stage) SaveFile(name string, write func(io.Writer) error) {
	s.SaveFileThen(name, write, func(path string) { s.Announce(art.IconCheck, Venom, msg.New("Saved %s", msg.Verbatim(path))) })
}

// SaveFileThen is [Stage.SaveFile] for a caller who tells the player of success in its own way.
func (s *Stage) SaveFileThen(name string, write func(io.Writer) error, saved func(path string)) {
	d := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if !s.Refuse(err) && file != nil && !s.Refuse(errors.Join(write(file), file.Close())) {
			saved(file.URI().Path())
		}
		s.Redraw()
	}, s.window)
	d.SetFileName(name)
	s.showFileDialog(d)
}

func (s *Stage) showFileDialog(d *dialog.FileDialog) {
	size := s.canvas.Size()
	d.SetView(dialog.ListView)
	// Fyne's dialog takes no keys of its own, and these reach the canvas when nothing in it has the focus.
	s.canvas.SetOnTypedKey(func(e *fyne.KeyEvent) {
		if e.Name == fyne.KeyEscape {
			d.Hide()
		}
	})
	d.SetOnClosed(func() { s.canvas.SetOnTypedKey(nil) })
	d.Show()
	d.Resize(fyne.NewSize(size.Width*0.8, size.Height*0.85))
}
