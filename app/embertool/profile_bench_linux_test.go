package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"emberdeep/storage/archive"
)

// BenchmarkImport compares the peak memory of importing 20,000 runs with that of opening the save that holds them.
func BenchmarkImport(b *testing.B) {
	const played, runs = 100, 20_000
	run := func(dir string, args ...string) (stdout []byte, megabytes float64) {
		command := exec.Command("/proc/self/exe", append(args, "--data-dir", dir)...)
		command.Env, command.Stderr = append(os.Environ(), asTool+"=1"), os.Stderr
		stdout, err := command.Output()
		if err != nil {
			b.Fatal(err)
		}
		return stdout, float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	}

	source := b.TempDir()
	run(source, "play", "--runs", fmt.Sprint(played))
	exported, _ := run(source, "profile", "export", "-")
	var bodies []string
	errRead := archive.Read(bytes.NewReader(exported), func(body []byte) error {
		bodies = append(bodies, string(body))
		return nil
	})
	file, errCreate := os.Create(filepath.Join(source, "many"+archive.Extension))
	if err := errors.Join(errRead, errCreate, archive.Write(file, runs, func(i int) ([]byte, error) {
		choices, _, _ := strings.Cut(bodies[i%played], `"ended":`) // another time makes it another record
		return fmt.Appendf(nil, `%s"ended":%d}}`, choices, i), nil
	}), file.Close()); err != nil {
		b.Fatal(err)
	}

	for b.Loop() {
		dir := b.TempDir()
		_, importing := run(dir, "profile", "import", file.Name())
		_, opening := run(dir, "status")
		b.ReportMetric(importing, "import-MB")
		b.ReportMetric(importing/opening, "import/status")
	}
}
