package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestTheGamesLicencesCoverItsFontsAndItsC(t *testing.T) {
	t.Setenv("CGO_ENABLED", "1")
	var text strings.Builder
	must(t, licencesCommand{Program: "emberdeep/app/emberdeep"}.writeTo(&text))
	for _, want := range []string{
		"the Emberdeep authors", "The Go Authors", ": glfw/LICENSE.md", ": LICENSE-SQLITE", ": LICENSE-GUST", "SIL OPEN FONT LICENSE", ": theme/font/EmojiOneColor.otf",
	} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the licences lack %q", want)
		}
	}
	for _, unlinked := range []string{"pgregory.net/rapid v", "github.com/jackc/pgx/v5 v", "lmmono10-regular.otf"} {
		if strings.Contains(text.String(), unlinked) {
			t.Errorf("the licences name %q, which the game does not link", unlinked)
		}
	}
}

func TestAModuleNeedsALicenceFileAtItsRoot(t *testing.T) {
	for file, accepted := range map[string]bool{
		"LICENSE": true, "Licence.md": true, "COPYING.txt": true,
		"README.md": false, "NOTICE": false, "license.go": false, "bundled/LICENSE": false,
	} {
		m := module{Dir: t.TempDir()}
		must(t, write(filepath.Join(m.Dir, file), []byte("Terms.")))
		if _, err := m.notices(); (err == nil) != accepted {
			t.Errorf("a module with only %s: got error %v, want accepted = %t", file, err, accepted)
		}
	}
}
