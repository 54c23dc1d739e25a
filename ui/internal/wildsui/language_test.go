package wildsui_test

import (
	"slices"
	"testing"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
)

const german = `msgid ""
msgstr ""
"Language: de\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Name: Deutsch\n"
"X-Forms: bare nom acc\n"

msgid "Straw Man"
msgstr "{|der |den }Strohmann"

msgid "The %s bursts."
msgstr "%s<Nom> platzt."
`

func TestANameKeepsItsToneWhenItIsInflected(t *testing.T) {
	file, err := catalogue.Read([]byte(german))
	if err != nil {
		t.Fatal(err)
	}
	got := narrate.Say(narrate.Plain, "The %s bursts.", narrate.Phrase{Tone: narrate.Foe, Words: msg.Text("Straw Man")}).Spans(file.Translation())
	if want := []narrate.Span{{Text: "Der Strohmann", Tone: narrate.Foe}, {Text: " platzt."}}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
