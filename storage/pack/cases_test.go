package pack_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"emberdeep/game/trivia"
)

func TestEachKindOfFileHasItsRightReading(t *testing.T) {
	wants, _ := filepath.Glob("testdata/*.want.json")
	if len(wants) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range wants {
		name := strings.TrimSuffix(path, "want.json")
		t.Run(filepath.Base(name), func(t *testing.T) {
			files, _ := filepath.Glob(name + "*")
			file, err := os.ReadFile(slices.DeleteFunc(files, func(file string) bool { return file == path })[0])
			must(t, err)
			text, err := os.ReadFile(path)
			must(t, err)
			var want, got []trivia.Question
			must(t, json.Unmarshal(text, &want))
			for _, q := range mustRead(t, string(file)).Questions {
				got = append(got, trivia.Question{Text: q.Text, Correct: q.Correct, Wrong: q.Wrong, InOrder: q.InOrder})
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got  %+v\nwant %+v", got, want)
			}
		})
	}
}
