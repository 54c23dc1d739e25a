package golden

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

const repository = "../../../"

func TestReleasedFilesAreUnchanged(t *testing.T) {
	for line := range strings.Lines(released) {
		sum, path, _ := strings.Cut(strings.TrimSpace(line), "  ")
		if fmt.Sprintf("%x", sha256.Sum256(read(t, repository+path))) != sum {
			t.Errorf("%s is not as it was released", path)
		}
	}
}

func TestUpdateRewritesOnlyWhatIsNotReleased(t *testing.T) {
	path := filepath.Join(t.TempDir(), "catalogue.txt")
	catalogue := string(read(t, repository+"game/camp/testdata/catalogue-1.txt"))
	for _, text := range []string{"a draft\n", "another\n", catalogue, catalogue} {
		if err := rewrite(path, text); err != nil || string(read(t, path)) != text {
			t.Fatalf("%.20q was not written: %v", text, err)
		}
	}
	if err := rewrite(path, "a change\n"); err == nil || string(read(t, path)) != catalogue {
		t.Errorf("a released file was overwritten (%v)", err)
	}
}
