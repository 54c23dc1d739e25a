package main

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/fyne-io/image/ico"

	"emberdeep/assets/art"
)

// iconSide is the largest that a Windows icon may be, in pixels.
const iconSide = 256

type iconCommand struct{}

func (iconCommand) Run(m manifest) error { return writeIcon(m.Details.Icon, iconSide) }

func writeIcon(path string, side int) error {
	var icon bytes.Buffer
	if err := png.Encode(&icon, art.AppIcon().Render(side, side)); err != nil {
		return err
	}
	return write(path, icon.Bytes())
}

type windowsCommand struct {
	Dir string `arg:"" help:"Where emberdeep.rc and emberdeep.ico go."`
}

// Explorer shows the first icon, and GLFW looks for one of this name. 0x409 and 1200 are English and Unicode.
const resourceScript = `GLFW_ICON ICON "emberdeep.ico"

1 VERSIONINFO
FILEVERSION %[3]s,%[4]d
PRODUCTVERSION %[3]s,%[4]d
FILETYPE 1
BEGIN
  BLOCK "StringFileInfo"
  BEGIN
    BLOCK "040904B0"
    BEGIN
      VALUE "ProductName", "%[1]s"
      VALUE "FileDescription", "%[1]s"
      VALUE "ProductVersion", "%[2]s"
      VALUE "FileVersion", "%[2]s"
    END
  END
  BLOCK "VarFileInfo"
  BEGIN
    VALUE "Translation", 0x409, 1200
  END
END
`

func (c windowsCommand) Run(m manifest) error {
	var icon bytes.Buffer
	if err := ico.Encode(&icon, art.AppIcon().Render(iconSide, iconSide)); err != nil {
		return err
	}
	d := m.Details
	script := fmt.Appendf(nil, resourceScript, d.Name, d.Version, strings.ReplaceAll(d.Version, ".", ","), d.Build)
	return errors.Join(
		write(filepath.Join(c.Dir, "emberdeep.rc"), script),
		write(filepath.Join(c.Dir, "emberdeep.ico"), icon.Bytes()),
	)
}

func write(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
