package kit

import (
	"testing"
	"unicode"
)

func TestTextSetWithoutFallbackFontsNeedsNone(t *testing.T) {
	for r := range rune(0x10000) {
		if mayNeedFallback(r) || !unicode.IsGraphic(r) || unicode.IsMark(r) {
			continue
		}
		for _, style := range []Style{Body, Strong, Lore} {
			if !typefaceOf(style, string(r)).covers(string(r)) {
				t.Errorf("%s lacks %q", textFonts[style.Font].Name(), r)
			}
		}
	}
}
