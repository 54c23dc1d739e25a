package web_test

import (
	_ "embed" // for the script that inspects a page
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"emberdeep/syncserver/internal/testenv"
)

var shots = flag.String("shots", "", "a folder for a picture of each page that the browser inspects")

//go:embed testdata/inspect.js
var inspection string

const phone, desktop = 320, 1280

// tab is someone at a real browser, who has a keyboard and no mouse.
type tab struct {
	*testenv.Browser
	t     *testing.T
	width int
}

func newTab(t *testing.T, width int, flags ...string) *tab {
	b := &tab{Browser: testenv.NewBrowser(t, flags...), t: t}
	b.resize(width)
	return b
}

func (b *tab) resize(width int) {
	b.width = width
	b.Resize(width)
}

func (b *tab) read(script string) string { return testenv.Evaluate[string](b.Browser, script) }

// want inspects the page, which must show some texts.
func (b *tab) want(name string, texts ...string) {
	b.t.Helper()
	if faults := testenv.Evaluate[[]string](b.Browser, inspection); len(faults) > 0 {
		b.t.Errorf("%s, at %d px: %q", name, b.width, faults)
	}
	shown := b.read(`document.body.innerText`)
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			b.t.Errorf("%s, at %d px, lacks %q:\n%.2000s", name, b.width, text, shown)
		}
	}
	if *shots != "" {
		file := fmt.Sprintf("%.40s-%d.png", regexp.MustCompile(`\W+`).ReplaceAllString(name, "_"), b.width)
		must(0, os.WriteFile(filepath.Join(*shots, file), b.Screenshot(4000), 0o600))
	}
}

// focused is the text of the control that has the focus, provided that a player can see where that is.
const focused = `(e => e === document.body || getComputedStyle(e).outlineStyle === "none" ? "" : (e.labels?.[0] ?? e).textContent.trim())(document.activeElement)`

// reach presses Tab until the focus is on a control whose text starts so.
func (b *tab) reach(label string) {
	b.t.Helper()
	for range 100 {
		if strings.HasPrefix(b.read(focused), label) {
			return
		}
		b.Press(testenv.Tab)
	}
	b.t.Fatalf("Tab does not reach %q in:\n%s", label, b.read(`document.body.innerText`))
}

// fill takes labels and what to type under them, in turn. Like any field that Tab has entered, it replaces what was there.
func (b *tab) fill(fields ...string) {
	b.t.Helper()
	for i := 0; i < len(fields); i += 2 {
		b.reach(fields[i])
		b.Type(fields[i+1])
	}
}

func (b *tab) unfold(label string) {
	b.t.Helper()
	b.reach(label)
	b.Press(testenv.Enter)
}

// follow presses a link or a button, and waits for the next page.
func (b *tab) follow(label string) {
	b.t.Helper()
	b.reach(label)
	b.submit()
}

func (b *tab) submit() { b.Await(func() { b.Press(testenv.Enter) }) }
