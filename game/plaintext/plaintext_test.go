package plaintext_test

import (
	"io"
	"strings"
	"testing"
	"unicode/utf8"

	"emberdeep/game/plaintext"
)

var examples = []struct {
	file, text, charset string
	marked              bool // a stream reads it too
}{
	{"", "", "", true},
	{"café", "café", "", true},
	{"\ufeffcafé", "café", "", true},
	{"\xff\xfeo\x00\xe9\x00", "oé", "UTF-16", true},
	{"\xfe\xff\x00o\x00\xe9", "oé", "UTF-16", true},
	{"o\x00\xe9\x00", "oé", "UTF-16", false},
	{"caf\xe9 \x805", "café €5", "Windows-1252", false},
	{"déjà vu\xff", "déjà vu\ufffd", "", false},
}

func TestTextReadsAlikeHoweverItIsSaved(t *testing.T) {
	for _, e := range examples {
		if text, charset, err := plaintext.Decode([]byte(e.file)); err != nil || string(text) != e.text || charset != e.charset {
			t.Errorf("%q: got %q in %q (%v)", e.file, text, charset, err)
		}
		if text, err := io.ReadAll(plaintext.NewReader(strings.NewReader(e.file))); e.marked && (err != nil || string(text) != e.text) {
			t.Errorf("%q as a stream: got %q (%v)", e.file, text, err)
		}
	}
}

func TestAnotherCodePageIsRefusedNotMisread(t *testing.T) {
	if text, _, err := plaintext.Decode([]byte("\xd1\xf2\xee\xeb\xe8\xf6\xe0?")); err == nil {
		t.Errorf("Windows-1251 read as %q", text)
	}
}

func TestTheLimitIsExact(t *testing.T) {
	for size, fits := range map[int]bool{1 << 20: true, 1<<20 + 1: false} {
		if _, err := plaintext.ReadAtMost(strings.NewReader(strings.Repeat("x", size)), 1); (err == nil) != fits {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, e := range examples {
		f.Add([]byte(e.file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if text, _, _ := plaintext.Decode(file); !utf8.Valid(text) {
			t.Errorf("%q is not UTF-8", text)
		}
	})
}
