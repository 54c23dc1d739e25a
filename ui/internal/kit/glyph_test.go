package kit_test

import (
	"fmt"
	"go/scanner"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"emberdeep/assets/questions"
)

// A system's fonts stand in for what the game's lack, so a missing glyph shows only on a bare machine.
func TestTheGamesOwnFontsCoverItsOwnText(t *testing.T) {
	texts := map[string]string{"the question bank": fmt.Sprint(questions.Banks()[0].Questions(), questions.Latest())}
	for _, folder := range []string{"ui/internal/*", "assets/lore", "app", "game/*"} {
		files, err := filepath.Glob(filepath.Join("../../..", folder, "*.go"))
		if err != nil || len(files) == 0 {
			t.Fatalf("%s has no source: %v", folder, err)
		}
		for _, file := range files {
			if isGallery := filepath.Base(filepath.Dir(file)) == "gallery"; !isGallery && !strings.HasSuffix(file, "_test.go") {
				texts[file] = stringsIn(t, file)
			}
		}
	}
	for _, resource := range []fyne.Resource{theme.DefaultTextFont(), theme.DefaultTextBoldFont(), theme.DefaultTextItalicFont()} {
		font, err := sfnt.Parse(resource.Content())
		if err != nil {
			t.Fatal(err)
		}
		for source, text := range texts {
			for _, r := range text {
				if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && unicode.IsGraphic(r) {
					t.Errorf("%s lacks %q, which is in %s", resource.Name(), r, source)
				}
			}
		}
	}
}

// stringsIn returns a Go file's string literals, run together.
func stringsIn(t *testing.T, file string) string {
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(file, -1, len(source)), source, nil, 0)
	var all strings.Builder
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		if kind == token.STRING {
			all.WriteString(literal)
		}
	}
	return all.String()
}
