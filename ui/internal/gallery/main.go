// Gallery renders every screen, in its busiest state, to PNG files:
//
//	go run ./ui/internal/gallery --out shots
//
// It gets to each one by playing, on a save of its own. Its test walks the same
// tours and fails on anything that is clipped, overlaps or bypassed the catalogue.
package main

import (
	"cmp"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"emberdeep/ui/internal/uitest"
)

func main() {
	var flags struct {
		Out     string  `default:"shots" help:"The folder to write to. With none, only the faults are listed, which is quicker."`
		Only    string  `help:"Only the tours whose names start so."`
		Display display `embed:""`
	}
	kong.Parse(&flags, kong.Name("gallery"))

	for _, t := range tours {
		if strings.HasPrefix(t.name, flags.Only) {
			render(t, flags.Display, flags.Out)
		}
	}
}

func render(t tour, at display, out string) {
	var r runner
	defer r.cleanUp()
	dir, err := os.MkdirTemp("", "emberdeep-gallery")
	if err == nil {
		r.Cleanup(func() { _ = os.RemoveAll(dir) })
		err = os.MkdirAll(cmp.Or(out, "."), 0o750)
	}
	if err != nil {
		r.Fatalf("%v", err)
	}

	t.take(&r, dir, at, func(d *uitest.Driver, name string) {
		if out == "" {
			for _, fault := range at.faults(d) {
				fmt.Printf("%s: %s\n", name, fault)
			}
			return
		}
		path := filepath.Join(out, name+".png")
		file, err := os.Create(path)
		d.Must(err)
		d.Must(png.Encode(file, at.Access.capture(d)))
		d.Must(file.Close())
		fmt.Println(strings.Join(append([]string{path}, at.faults(d)...), "\n\t"))
	})
}

// runner stands in for a test.
type runner struct{ cleanups []func() }

func (*runner) Helper()             {}
func (r *runner) Cleanup(do func()) { r.cleanups = append(r.cleanups, do) }

func (r *runner) Fatalf(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "gallery: "+format+"\n", args...)
	r.cleanUp()
	os.Exit(1)
}

func (r *runner) cleanUp() {
	cleanups := r.cleanups
	r.cleanups = nil
	for _, do := range slices.Backward(cleanups) {
		do()
	}
}
