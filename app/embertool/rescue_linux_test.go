package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"emberdeep/storage/disktest"
)

func TestAProfileIsRescuedFromAFullOrReadOnlyDisk(t *testing.T) {
	disktest.Run(t, func(disk disktest.Disk) {
		s := shell{t: t, home: disk.Dir}
		played, status := s.output("play", "--runs", "2"), s.output("status")
		for _, cause := range []func() func(){disk.Protect, disk.Fill} {
			undo, file, elsewhere := cause(), filepath.Join(t.TempDir(), "rescued"), newShell(t)
			want(t, "status", s.output("status"), status)
			want(t, "check", s.output("check"), `{"ok":true,"records":2}`+"\n")
			s.output("profile", "export", file)
			elsewhere.output("profile", "import", file)
			want(t, "runs", elsewhere.output("runs"), played)
			undo()
		}
	})
}

func TestAnExportedProfileIsPrivateAndSaysSo(t *testing.T) {
	s, named := newShell(t), filepath.Join(t.TempDir(), "named")
	s.output("play")
	want(t, "warned", strings.Contains(s.output("profile", "export", named), "Keep this file private"), true)

	redirected, err := os.Create(filepath.Join(t.TempDir(), "redirected"))
	must(t, err)
	must(t, redirected.Chmod(0o644))
	command := s.command("profile", "export", "-")
	var stderr strings.Builder
	command.Stdout, command.Stderr = redirected, &stderr
	must(t, command.Run())
	want(t, "warned beside standard output", strings.Contains(stderr.String(), "Keep this file private"), true)
	must(t, redirected.Close())

	for _, path := range []string{named, redirected.Name()} {
		info, err := os.Stat(path)
		must(t, err)
		want(t, path, info.Mode(), 0o600)
	}
}
