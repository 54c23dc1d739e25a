package main

import (
	"strings"
	"testing"

	"emberdeep/storage/pack"
)

func TestPackPrintsQuestionsAndSkipsApart(t *testing.T) {
	contents, err := pack.Read(strings.NewReader("question,correct,wrong\nWhich?,<marquee>,<b>\n\x1b[2JWhy?,x,y\n"), pack.Choices{})
	if err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	if err := printPack(contents, &stdout, &stderr); err != nil {
		t.Fatal(err)
	}
	if want := `{"question":"Which?","correct":"<marquee>","wrong":["<b>"]}` + "\n"; stdout.String() != want {
		t.Errorf("printed %q, want %q", stdout.String(), want)
	}
	if want := "line 3: skipped \"\ufffd[2JWhy?\": the question holds a control character\n"; stderr.String() != want {
		t.Errorf("remarked %q, want %q", stderr.String(), want)
	}

	contents.Questions = nil
	if printPack(contents, &stdout, &stderr) == nil {
		t.Error("a pack with nothing to play is a success")
	}
}
