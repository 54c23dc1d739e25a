package questions

import (
	"reflect"
	"testing"
	"testing/fstest"

	"emberdeep/game/trivia"
)

func loadText(text string) ([]trivia.Question, error) {
	return load(fstest.MapFS{"bank/sums.txt": {Data: []byte(text)}}, "bank", false)
}

func TestHeadingsApplyToTheLinesBelow(t *testing.T) {
	got, err := loadText("# Small Sums\r\n\r\n## easy\r\n1 + 1? | 2 | 1 | 3 | 4\r\n## hard\n7 × 8? | 56 | 54 | 58 | 64")
	want := []trivia.Question{
		{Text: "1 + 1?", Correct: "2", Wrong: []string{"1", "3", "4"}, Category: "Small Sums", Difficulty: trivia.Easy},
		{Text: "7 × 8?", Correct: "56", Wrong: []string{"54", "58", "64"}, Category: "Small Sums", Difficulty: trivia.Hard},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestAnExplanationComesLast(t *testing.T) {
	files := fstest.MapFS{"bank/sums.txt": {Data: []byte("# Sums\n## easy\n1 + 1? | 2 | 1 | 3 | 4 | Count them.")}}
	got, err := load(files, "bank", true)
	if err != nil || got[0].Explanation != "Count them." || len(got[0].Wrong) != 3 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFaultNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"# Sums\n## tricky":                   `bank/sums.txt:2: unknown difficulty "tricky"`,
		"# Sums\n1 + 1? | 2 | 1 | 3 | 4":      "bank/sums.txt:2: a question comes before its category or difficulty",
		"# Sums\n## easy\n1 + 1? | 2 | 1 | 3": "bank/sums.txt:3: 3 answers, want 4",
	} {
		if _, err := loadText(text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := load(files, "v2", true); err != nil {
			b.Fatal(err)
		}
	}
}
