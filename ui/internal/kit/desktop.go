package kit

import (
	"net/url"

	"fyne.io/fyne/v2"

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
