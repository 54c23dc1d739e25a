package saves_test

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"emberdeep/app/saves"
	"emberdeep/game/replay"
)

func TestAReplayReadsAlikeInAnyEncoding(t *testing.T) {
	const text = `{"format":"emberdeep-replay","version":1,"mode":"trivia","rules":1,"bot":"café"}`
	want, err := replay.Read(strings.NewReader(text))
	if err != nil || want.Bot != "café" {
		t.Fatalf("got %+v (%v)", want, err)
	}
	for _, charset := range []encoding.Encoding{
		unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		file, _ := charset.NewEncoder().String(text)
		if got, err := saves.ReadReplay(strings.NewReader(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v: got %+v (%v)", charset, got, err)
		}
	}
}
