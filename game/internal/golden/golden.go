// Package golden holds what the rules do to committed text. With -update, a test rewrites
// the text instead, unless it is listed in released.txt.
package golden

import (
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"os" //nolint:depguard // Only tests import this package.
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the expected output of the golden tests that are not released")

// released lists the golden files of every release, as sha256sum prints them from the top of the repository.
//
//go:embed released.txt
var released string

// rewrite writes a golden file, unless that would change a released one.
func rewrite(path, text string) error {
	if old, err := os.ReadFile(path); err == nil && string(old) != text && strings.Contains(released, fmt.Sprintf("%x ", sha256.Sum256(old))) {
		return fmt.Errorf("%s is released, so -update leaves it: make the change a new version of the rules", path)
	}
	return os.WriteFile(path, []byte(text), 0o644)
}

// Transcript is a test's output.
type Transcript struct{ lines []string }

// Line adds a line.
func (t *Transcript) Line(format string, args ...any) {
	t.lines = append(t.lines, fmt.Sprintf(format, args...))
}

// String is the whole text.
func (t *Transcript) String() string { return strings.Join(t.lines, "\n") + "\n" }

// cosmetic are the columns of a table that decide nothing, and so are free to change.
var cosmetic = []string{"Name", "name", "RareName", "Role", "Lore", "Text", "Strike", "Glyph", "Suggested", "Versions"}

// Row adds a row of a table. It leaves out what is zero, so that a later version can add a column.
func (t *Transcript) Row(row any) { t.Line("%s", strings.Join(cells(reflect.ValueOf(row), ""), " ")) }

func cells(row reflect.Value, prefix string) (all []string) {
	for column, cell := range row.Fields() {
		switch name := prefix + column.Name; {
		case cell.IsZero(), cell.Kind() == reflect.Func, slices.Contains(cosmetic, column.Name):
		case cell.Kind() == reflect.Struct:
			all = append(all, cells(cell, name+".")...)
		case cell.CanInt():
			all = append(all, fmt.Sprint(name, "=", cell.Int()))
		default:
			all = append(all, fmt.Sprint(name, "=", cell))
		}
	}
	return all
}

// Digest is a short hash of the values' JSON.
func Digest(tb testing.TB, values ...any) string {
	tb.Helper()
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(values); err != nil {
		tb.Fatal(err)
	}
	return fmt.Sprintf("%.5x", hash.Sum(nil))
}

// CheckCatalogue holds the transcript to that of a version of the package's rules.
func (t *Transcript) CheckCatalogue(tb testing.TB, version int) {
	tb.Helper()
	t.Check(tb, filepath.Join("testdata", fmt.Sprintf("catalogue-%d.txt", version)))
}

// Check holds the transcript to a file.
func (t *Transcript) Check(tb testing.TB, path string) {
	tb.Helper()
	got := t.String()
	if *update {
		if err := rewrite(path, got); err != nil {
			tb.Error(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		tb.Fatalf("%v: write it with -update", err)
	}
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(string(want), "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			tb.Fatalf("%s:%d differs:\n got %s\nwant %s", path, i+1, gotLines[i], wantLines[i])
		}
	}
	if len(gotLines) != len(wantLines) {
		tb.Fatalf("%s: got %d lines, want %d", path, len(gotLines), len(wantLines))
	}
}
