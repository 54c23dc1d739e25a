package catalogue_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/language"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
)

const russian = `msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "%d Soul"
msgid_plural "%d Souls"
msgstr[0] "%d душа"
msgstr[1] "%d души"
msgstr[2] "%d душ"

msgid "%s pays %s"
msgstr "%[2]s платит %[1]s"

msgid "100% sure"
msgstr "на все 100%"
`

func souls(n int) msg.Message { return msg.Count(n, "%d Soul", "%d Souls") }

func TestATranslationHasItsOwnPluralsOrderAndNumbers(t *testing.T) {
	ru := catalogue.Translation(language.Russian, []byte(russian))
	for want, words := range map[string]msg.Words{
		"21 душа":           souls(21),
		"-3 души":           souls(-3),
		"12\u00a0011 душ":   souls(12011),
		"2 души платит Ada": msg.New("%s pays %s", msg.Verbatim("Ada"), souls(2)),
		"на все 100%":       msg.Text("100% sure"),
		"21 floors":         msg.Count(21, "%d floor", "%d floors"),
	} {
		if got := words.In(ru); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEnglishGroupsDigits(t *testing.T) {
	if got := souls(1200).In(catalogue.English()); got != "1,200 Souls" {
		t.Errorf("got %q", got)
	}
}

func TestThePseudoLanguageIsLongerAndShowsUpBareStrings(t *testing.T) {
	const text msg.Text = "Draft two demons, recruit the ones you beat, and get out."
	pseudo := catalogue.Pseudo()
	if got, want := utf8.RuneCountInString(text.In(pseudo)), len(text)*14/10; got < want || got > want+1 {
		t.Errorf("%q has %d characters, want %d", text.In(pseudo), got, want)
	}
	got := msg.New("%[2]s has %+[1]d%% more", 5, msg.Verbatim("Ada")).In(pseudo)
	if catalogue.Bypassed(got) || !strings.Contains(got, "+5%") {
		t.Errorf("a whole message came out as %q", got)
	}
	if got := msg.New("%s falls", "Gnasher").In(pseudo); !catalogue.Bypassed(got) {
		t.Errorf("the bare string in %q went unnoticed", got)
	}
}
