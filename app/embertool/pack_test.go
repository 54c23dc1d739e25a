package main

import (
	"strings"
	"testing"

	"emberdeep/storage/pack"
)

func TestPackSaysWhichFlagSettlesAFile(t *testing.T) {
	for _, c := range []struct{ file, flag, value, right string }{
		{"Which sea?,Black,Red,White,1\n", "--columns", "question,option,option,option,correct-from-0", "Red"},
		{"question,correct,wrong\n\xd1\xf2\xee\xeb\xe8\xf6\xe0?,\xcc\xee\xf1\xea\xe2\xe0,x", "--encoding", "cp1251", "Москва"},
	} {
		newShell(t).with(c.file).mustFail(c.flag, "pack", "-")
		want(t, c.flag, parse[object](t, newShell(t).with(c.file).output("pack", c.flag, c.value, "-"))[0]["correct"], any(c.right))
	}
}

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
