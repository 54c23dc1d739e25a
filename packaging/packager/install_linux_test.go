package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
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

// desktopsOwn matches the indexes that the desktop's tools keep.
var desktopsOwn = regexp.MustCompile(`/mimeinfo\.cache$|/mime/(application/)?[^/]+$`)

func TestInstallingAndRemoving(t *testing.T) {
	m, unpacked, parent := atRoot(t), t.TempDir(), t.TempDir()
	home := filepath.Join(parent, `a "b" $c 5%`)
	must(t, os.CopyFS(unpacked, os.DirFS("packaging/linux")))
	must(t, os.Mkdir(filepath.Join(unpacked, "bin"), 0o755))
	must(t, os.WriteFile(filepath.Join(unpacked, "bin/emberdeep"), []byte("#!/bin/sh\n"), 0o755))
	must(t, linuxCommand{Dir: filepath.Join(unpacked, "share")}.Run(m))
	const save, entry = ".local/share/emberdeep/save", ".local/share/applications/game.emberdeep.Emberdeep.desktop"
	const firstEntry, firstIcon = ".local/share/applications/game.emberdeep.desktop", ".local/share/icons/hicolor/256x256/apps/game.emberdeep.png"
	for _, file := range []string{save, firstEntry, firstIcon} { // as 0.1.0 left them
		must(t, write(filepath.Join(home, file), nil))
	}

	install := func(want []string, args ...string) {
		t.Helper()
		cmd := exec.Command(filepath.Join(unpacked, "install.sh"), args...)
		cmd.Env = append(os.Environ(), "HOME="+home, "XDG_DATA_HOME=")
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("install.sh %v: %v: %s", args, err, output)
		}
		if got := slices.DeleteFunc(filesUnder(t, home), desktopsOwn.MatchString); !slices.Equal(got, want) {
			t.Fatalf("install.sh %v left %q, want %q", args, got, want)
		}
	}

	installed := []string{".local/bin/emberdeep", save}
	for _, file := range filesUnder(t, filepath.Join(unpacked, "share")) {
		installed = append(installed, ".local/share/"+file)
	}
	slices.Sort(installed)
	install(installed)
	text, err := os.ReadFile(filepath.Join(home, entry))
	must(t, err)
	for _, line := range []string{"Icon=game.emberdeep.Emberdeep", `Exec="` + parent + `/a \\"b\\" \\$c 5%%/.local/bin/emberdeep" %f`} {
		if !strings.Contains(string(text), "\n"+line+"\n") {
			t.Errorf("the menu entry lacks %s:\n%s", line, text)
		}
	}
	install([]string{save}, "--remove")
}
