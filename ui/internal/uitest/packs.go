package uitest

import (
	"os"
	"path/filepath"
	"time"

	"emberdeep/ui/internal/packsui"
)

// OfferPack writes a file and hands it to the importer, as a drop or the file dialog does.
func (d *Driver) OfferPack(name, content string) {
	d.t.Helper()
	dir, err := os.MkdirTemp("", "emberdeep-pack")
	d.Must(err)
	path := filepath.Join(dir, name)
	d.Must(os.WriteFile(path, []byte(content), 0o600))
	packsui.Import(d.Host.Window, d.App.Packs, path)
	d.Loop.Finish()
	d.Must(os.RemoveAll(dir))
	d.Wait(time.Second)
}
