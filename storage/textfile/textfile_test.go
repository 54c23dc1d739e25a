package textfile_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"emberdeep/storage/textfile"
)

var examples = map[string]string{
	"":                      "",
	"café":                  "café",
	"\ufeffcafé":            "café",
	"\xff\xfeo\x00\xe9\x00": "oé",
	"\xfe\xff\x00o\x00\xe9": "oé",
	"o\x00\xe9\x00":         "oé",
	"\x00o\x00\xe9":         "oé",
	"caf\xe9 \x805":         "café €5",
	"déjà vu\xff":           "déjà vu\ufffd",
}

func TestTextReadsAlikeHoweverItIsSaved(t *testing.T) {
	for file, want := range examples {
		if text, err := textfile.Read(strings.NewReader(file), 1); err != nil || string(text) != want {
			t.Errorf("%q: got %q (%v)", file, text, err)
		}
	}
}

func TestACodePageIsDetectedAfterAnyAmountOfEnglish(t *testing.T) {
	for name, line := range map[textfile.Encoding]string{
		"windows-1250": "Która rzeka płynie przez Kraków?;Wisła;Łaba;Śnieżka",
		"windows-1252": "Où est Orléans ?;En France;À Genève",
		"windows-1254": "Türkiye'nin başkenti neresidir?;Ankara;İstanbul",
		"shift_jis":    "日本の首都はどこですか?;東京;大阪",
	} {
		want := strings.Repeat("Which is the longest river?;The Nile;The Thames\n", 500) + line
		encoding, _ := htmlindex.Get(string(name))
		file, _ := encoding.NewEncoder().Bytes([]byte(want))
		if text, err := textfile.Decode(file, ""); err != nil || string(text.UTF8) != want || text.Encoding != name || text.Unsure {
			t.Errorf("%s: read as %s, unsure %t (%v)", name, text.Encoding, text.Unsure, err)
		}
	}
}

func TestAWeakGuessIsMarkedAndCanBeOverruled(t *testing.T) {
	file := []byte("\xd1\xf2\xee\xeb\xe8\xf6\xe0?")
	if text, _ := textfile.Decode(file, ""); !text.Unsure {
		t.Errorf("sure of %q", text.UTF8)
	}
	if text, err := textfile.Decode(file, "CP1251"); err != nil || string(text.UTF8) != "Столица?" || text.Unsure {
		t.Errorf("got %+v (%v)", text, err)
	}
	if _, err := textfile.Decode(file, "runes"); err == nil || !strings.Contains(err.Error(), "windows-1250") {
		t.Errorf("got %v", err)
	}
}

func TestTheLimitIsExact(t *testing.T) {
	for size, fits := range map[int]bool{1 << 20: true, 1<<20 + 1: false} {
		if _, err := textfile.Read(strings.NewReader(strings.Repeat("x", size)), 1); (err == nil) != fits {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for file := range examples {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if text, _ := textfile.Decode(file, ""); !utf8.Valid(text.UTF8) {
			t.Errorf("%q is not UTF-8", text.UTF8)
		}
	})
}
