package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func filesUnder(t *testing.T, dir string) (files []string) {
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	}))
	return files
}

func TestInstallingAndRemoving(t *testing.T) {
	m, unpacked, parent := atRoot(t), t.TempDir(), t.TempDir()
	home := filepath.Join(parent, `a "b" $c 5%`)
	must(t, os.CopyFS(unpacked, os.DirFS("packaging/linux")))
	must(t, write(filepath.Join(unpacked, "bin/emberdeep"), nil))
	must(t, linuxCommand{Dir: filepath.Join(unpacked, "share")}.Run(m))
	const save, entry = ".local/share/emberdeep/save", ".local/share/applications/game.emberdeep.desktop"
	must(t, write(filepath.Join(home, save), nil))

	install := func(want []string, args ...string) {
		t.Helper()
		cmd := exec.Command(filepath.Join(unpacked, "install.sh"), args...)
		cmd.Env = append(os.Environ(), "HOME="+home, "XDG_DATA_HOME=")
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("install.sh %v: %v: %s", args, err, output)
		}
		if got := filesUnder(t, home); !slices.Equal(got, want) {
			t.Fatalf("install.sh %v left %q, want %q", args, got, want)
		}
	}

	install([]string{".local/bin/emberdeep", entry, save, ".local/share/icons/hicolor/256x256/apps/game.emberdeep.png"})
	text, err := os.ReadFile(filepath.Join(home, entry))
	must(t, err)
	for _, line := range []string{"Icon=game.emberdeep", `Exec="` + parent + `/a \\"b\\" \\$c 5%%/.local/bin/emberdeep"`} {
		if !strings.Contains(string(text), "\n"+line+"\n") {
			t.Errorf("the menu entry lacks %s:\n%s", line, text)
		}
	}
	install([]string{save}, "--remove")
}
