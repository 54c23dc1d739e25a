package catalogue_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
)

const russian = `msgid ""
msgstr ""
"Language: ru\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
"X-Name: Русский\n"
"X-Forms: nom gen acc\n"
"X-Genders: m f\n"

msgid "%d Soul"
msgid_plural "%d Souls"
msgstr[0] "%d душ{а|и|у}"
msgstr[1] "%d душ{и||и}"
msgstr[2] "%d душ"

msgid "%s pays %s"
msgstr "%[2]s<acc> платит %[1]s"

msgid "100% sure"
msgstr "на все 100%"

msgid "imp"
msgstr "<m>бес{|а|а}"

msgid "witch"
msgstr "<f>ведьм{а|ы|у}"

msgid "a burning %s"
msgstr "горящ{1:{ий|его|его}|{ая|ей|ую}} %s<*>"

msgid "%s fell after %d turns"
msgstr "%s<Nom> пал{1:|а} за %d ход{2:|а|ов}"

msgid "rare"
msgstr "редк{g:ий|ая}"

msgid "%s, a %s one"
msgstr "%[2]s<1> %[1]s"

msgctxt "a verb"
msgid "Open"
msgstr "Открыть"

msgid "Open"
msgstr "Открыто"
`

func read(t *testing.T, po string) *catalogue.File {
	t.Helper()
	file, err := catalogue.Read([]byte(po))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func souls(n int) msg.Message { return msg.Count(n, "%d Soul", "%d Souls") }

func TestATranslationHasItsOwnGrammarAndNumbers(t *testing.T) {
	const imp, witch, ada = msg.Text("imp"), msg.Text("witch"), msg.Verbatim("Ada {1:a|b} %s")
	ru := read(t, russian).Translation()
	burning := func(who msg.Words) msg.Message { return msg.New("a burning %s", who) }
	for want, words := range map[string]msg.Words{
		"21 душа":                      souls(21),
		"-3 души":                      souls(-3),
		"12\u00a0011 душ":              souls(12011),
		"на все 100%":                  msg.Text("100% sure"),
		"21 floors":                    msg.Count(21, "%d floor", "%d floors"),
		"Открыть":                      msg.Text("Open" + msg.As + "a verb"),
		"Открыто":                      msg.Text("Open"),
		"Shut":                         msg.Text("Shut" + msg.As + "a verb"),
		"редкая ведьма":                msg.New("%s, a %s one", witch, msg.Text("rare")),
		"1 душу платит Ada {1:a|b} %s": msg.New("%s pays %s", ada, souls(1)),
		"горящую ведьму платит бес":     msg.New("%s pays %s", imp, burning(witch)),
		"Беса, ведьму платит бес":       msg.New("%s pays %s", imp, msg.Capital(msg.Join(", ", imp, witch))),
		"Горящая ведьма пала за 2 хода": msg.New("%s fell after %d turns", burning(witch), 2),
		"Ведьма II пала за 21 ход":      msg.New("%s fell after %d turns", msg.Join[msg.Words](" ", witch, msg.Verbatim("II")), 21),
		"<f> пал за 5 ходов":            msg.New("%s fell after %d turns", msg.Verbatim("<f>"), uint8(5)),
	} {
		if got := words.In(ru); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCheckFindsAWordingThatWouldComeOutWrong(t *testing.T) {
	const text = "%s takes %+d%% from %q"
	file := read(t, russian)
	for wording, fault := range map[string]string{
		"%s<Nom> {1:a|b} %+d%% {2:a|b|c} «%s<gen>»": "",
		"%[3]s<1> %+[2]d %[1]s<*>":                  "",
		"":                                          "not translated",
		"%s %+d":                                    "argument 3, %q, is left out",
		"%s {2:%+d|%+d|} %[3]s":                     "argument 2, %+d, is left out",
		"%s %d %s":                                  `argument 2 is "%+d"`,
		"%s %+d %s %s":                              "argument 4",
		"%s %+d% %s":                                "must be doubled",
		"%s<dat> %+d %s":                            "cannot be asked for <dat>",
		"<n>%s %+d %s":                              "not one of the genders",
		"%s %+d %s {a|b}":                           "has 2 alternatives, and needs 3",
		"%s %+d %s {1:a|b|c}":                       "has 3 alternatives, and needs 2",
		"%s %+d %s {a|b|c":                          "{ is out of place",
	} {
		file.Wordings[text] = []string{wording}
		if err := file.Check(text, ""); (err == nil) != (fault == "") || err != nil && !strings.Contains(err.Error(), fault) {
			t.Errorf("%q: got %v, want %q", wording, err, fault)
		}
	}
	if err := file.Check("imp", "imps"); err == nil {
		t.Error("one wording passed for three plurals")
	}
}

func TestTheFirstLocaleWithALanguageOnOfferWins(t *testing.T) {
	offers := []catalogue.Offer{catalogue.Offers()[0], {Header: read(t, russian).Header}}
	for locales, want := range map[string]string{",ru-KZ": "Русский", "ja-JP,ru,en": "Русский", "en-GB,ru": "English", "uk": "English", "C": "English"} {
		if got := catalogue.Match(offers, strings.Split(locales, ",")...).Name; got != want {
			t.Errorf("%s gets %s, want %s", locales, got, want)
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
