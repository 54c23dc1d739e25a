package packsui_test

import (
	"reflect"
	"slices"
	"testing"

	"emberdeep/app/packs"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func pointAt(d *uitest.Driver, column int, kind packs.Column) {
	id := kit.Nth("column", column)
	d.Click(id, kit.Nth(id, slices.Index(packs.Columns(), kind)))
	d.Loop.Finish()
}

func wantStored(t *testing.T, d *uitest.Driver, want ...trivia.Question) {
	t.Helper()
	if got, err := d.App.Packs.Questions(1); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

func TestAPlayerSettlesAnUnclearTable(t *testing.T) {
	d, _ := openLibrary(t)
	d.OfferPack("Seas.csv", "Which sea is red?,Black,Red,White,1\nWhich sea is dead?,Red,White,Dead,2\n")
	d.Expect("counted from 1", "counted from 0", "Column 5")
	d.Click("import")
	mustPacks(t, d, 0)

	pointAt(d, 4, "correct-from-0")
	d.Click("import")
	d.Loop.Finish()
	wantStored(t, d,
		trivia.Question{Text: "Which sea is red?", Correct: "Red", Wrong: []string{"Black", "White"}},
		trivia.Question{Text: "Which sea is dead?", Correct: "Dead", Wrong: []string{"Red", "White"}})
}

func TestAPlayerChoosesAnUnclearEncoding(t *testing.T) {
	const cyrillic = 7
	d, _ := openLibrary(t)
	d.OfferPack("Capitals.csv", "question,correct,wrong\n\xd1\xf2\xee\xeb\xe8\xf6\xe0?,\xcc\xee\xf1\xea\xe2\xe0,x")
	d.Expect("which encoding")
	d.Click("encoding", kit.Nth("encoding", cyrillic))
	d.Loop.Finish()
	d.Expect("Столица?")
	d.Click("import")
	d.Loop.Finish()
	wantStored(t, d, trivia.Question{Text: "Столица?", Correct: "Москва", Wrong: []string{"x"}})
}

func TestEachNoteStandsAlone(t *testing.T) {
	d, _ := openLibrary(t)
	d.OfferPack("a.csv", "question,correct,wrong,level,author\nWhy?,x,y,brutal,me\n")
	d.Click("list:2")
	for _, note := range []string{`The column "author" is not used.`, "Difficulties other than easy, medium and hard are left out."} {
		if !slices.Contains(d.Lines(), note) {
			t.Errorf("%q is not a line of %q", note, d.Lines())
		}
	}
}

func TestATypoIsMendedForGood(t *testing.T) {
	d, _ := openLibrary(t)
	d.OfferPack("a.txt", "Why?\nA. x\nB. y\nANSWER: A\nWich are metals?\nA. Tin\nB. Led\nC. Both A and B\nANSWER: A\n")
	d.Click("import")
	d.Loop.Finish()
	d.Click("pack:1", "row:1")
	d.Fill("text", " Which are  metals?")
	d.Fill("answer:1", "Tin")
	d.Press(kit.KeyReturn)
	d.Expect("both the right answer and a wrong one")

	d.Fill("answer:1", "Lead")
	d.Click("right:2", "save")
	d.Expect("Inside the pack", "Which are metals?")
	d.Click("row:0")
	d.Fill("text", "Never saved")
	d.Press(kit.KeyEscape)
	d.Expect("Inside the pack")
	d.Restart()
	wantStored(t, d,
		trivia.Question{Text: "Why?", Correct: "x", Wrong: []string{"y"}},
		trivia.Question{Text: "Which are metals?", Correct: "Both A and B", Wrong: []string{"Tin", "Lead"}, InOrder: []string{"Tin", "Lead", "Both A and B"}})
}
