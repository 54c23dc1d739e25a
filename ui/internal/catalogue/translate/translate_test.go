package main

import (
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"emberdeep/assets/descent"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
)

const old = `msgid ""
msgstr ""
"Language: de\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Name: Deutsch\n"

msgid "won"
msgstr "gewonnen"

msgctxt "a verb"
msgid "Open"
msgstr "Öffnen"

msgid "Gone"
msgstr "Fort"
`

func TestUpdateKeepsWordingsAndListsWhatPlayersRead(t *testing.T) {
	texts, path := &template{}, filepath.Join(t.TempDir(), "de.po")
	if err := errors.Join(texts.addSource("./testdata/game"), texts.addContent("testdata/content"), os.WriteFile(path, []byte(old), 0o600)); err != nil {
		t.Fatal(err)
	}
	var report strings.Builder
	if checkFile(&report, path, texts) == nil || !strings.Contains(report.String(), `"Gone": the source no longer has it`) ||
		!strings.Contains(report.String(), `"Tinder" (`) || strings.Contains(report.String(), "won") {
		t.Errorf("the check says:\n%s", &report)
	}

	updated := updateFile(path, texts)
	po, file, err := read(path)
	if err := errors.Join(updated, err); err != nil {
		t.Fatal(err)
	}
	// The lists' two formats are package msg's own.
	const open = "Open" + msg.As + "a verb"
	want := []msg.Text{"%d life", "%s and %s", "%s, %s", "A field", "Burn them", open, "Tinder", "Two \"halves\"\n%s", "won"}
	if got := slices.Sorted(maps.Keys(file.Wordings)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, part := range []string{`msgstr "gewonnen"`, `msgstr "Öffnen"`, `msgid_plural "%d lives"`, "#. on a door.\n#: ui/", `#. 1=Verbatim("a name")`} {
		if !strings.Contains(string(po), part) {
			t.Errorf("%q is not in:\n%s", part, po)
		}
	}
}

func TestEveryTranslationIsWholeAndCurrent(t *testing.T) {
	t.Chdir("../../../..")
	var report strings.Builder
	if err := (check{}).Run(&report); err != nil {
		t.Errorf("%v\n%s", err, &report)
	}
}

func TestEveryWordOfTheCardsIsExtracted(t *testing.T) {
	t.Chdir("../../../..")
	texts := &template{}
	file, err := catalogue.Read([]byte(old))
	if err := errors.Join(err, texts.addContent("assets/descent"), texts.addSource("./game/descent/content")); err != nil {
		t.Fatal(err)
	}
	language := file.Translation()
	language.OnMissing = func(text msg.Text) {
		if texts.byText[text] == nil {
			t.Errorf("%q is not extracted", text)
		}
	}
	msg.Join("", cardTexts(descent.V1())...).In(language)
	for _, boss := range descent.V1().Bosses {
		boss.Advice.In(language)
	}
	if err := (cards{Path: poFolder + "/en.po"}).Run(io.Discard); err != nil {
		t.Error(err)
	}
}
