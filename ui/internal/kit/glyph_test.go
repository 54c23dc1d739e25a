package kit_test

import (
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"emberdeep/assets/questions"
	"emberdeep/ui/internal/catalogue"
	"emberdeep/ui/internal/kit"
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

func TestTheGamesOwnFontsCoverEveryTranslation(t *testing.T) {
	texts := map[string]string{"Latin": "¿Ñandú, pingüino? „Äußere Größe“\u00a0", "Cyrillic": "«Съешь ещё щей, Ёж!» — №\u00a01"}
	files, _ := filepath.Glob("../catalogue/po/*.po")
	for _, name := range files {
		po, err := os.ReadFile(name)
		file, unread := catalogue.Read(po)
		if err := errors.Join(err, unread); err != nil {
			t.Fatal(err)
		}
		texts[name] = fmt.Sprint(file.Name, slices.Collect(maps.Values(file.Wordings)), file.Translation().Sprintf("%d %.1f", -12345, 0.5))
	}
	if len(files) == 0 {
		t.Fatal("the PO files have moved")
	}
	for source, text := range texts {
		runes := slices.Compact(slices.Sorted(slices.Values([]rune(text))))
		for _, resource := range []fyne.Resource{theme.DefaultTextFont(), theme.DefaultTextBoldFont(), theme.DefaultTextItalicFont(), kit.CapsFontFor(text)} {
			font, err := sfnt.Parse(resource.Content())
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range runes {
				if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && !unicode.IsControl(r) {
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
