package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var exampleMod = filepath.Join("..", "..", "docs", "example-mod")

func TestTheExampleModPassesItsCheckAndIsPlayed(t *testing.T) {
	s := newShell(t)
	want(t, "the check", strings.TrimSpace(s.output("mod", "check", exampleMod)), `{"ok":true}`)
	report := one[struct{ Bosses map[string]*float64 }](t, s.output("balance", "--mode", "descent", "--bot", "novice", "--runs", "20", "--quiet", "--mod", exampleMod))
	if report.Bosses["old-frost"] == nil {
		t.Errorf("no run met the mod's boss: %v", report.Bosses)
	}
}

func TestModCheckNamesEachMistake(t *testing.T) {
	dir := t.TempDir()
	text := "marks:\n  - id: rime\n    name: Rime\n    house: frost\n    abilities:\n      - {when: turn, do: [chill 1s]}\n"
	must(t, os.WriteFile(filepath.Join(dir, "cold.yaml"), []byte(text), 0o600))
	_, stderr, err := newShell(t).run("mod", "check", dir)
	for _, line := range []string{`cold.yaml:4: "frost" is not a house`, `cold.yaml:6: "chill" needs a target`, "the mod has 2 mistakes"} {
		if err == nil || !strings.Contains(stderr, line) {
			t.Errorf("the check gives %v and %q, want a failure with %q", err, stderr, line)
		}
	}
}
