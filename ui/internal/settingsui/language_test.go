package settingsui_test

import (
	"strings"
	"testing"

	"emberdeep/app"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

const french = `msgid ""
msgstr ""
"Language: fr\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"X-Name: Français\n"
"X-Model-Translated: yes\n"

msgid "Settings"
msgstr "Réglages"
`

func TestTheLanguageChangesAtOnceAndLasts(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	file, err := catalogue.Read([]byte(french))
	d.Must(err)
	d.Languages = []catalogue.Offer{d.Languages[0], {Header: file.Header, Language: func() msg.Language { return file.Translation() }}}
	d.Click("settings", "language", "language:2")
	d.Expect("Réglages", "Français", "Translated by an AI model.")
	if d.Click("language", "language:1"); !d.InEnglish() || strings.Contains(d.Text(), "AI model") {
		t.Errorf("back in English, the screen says %q", d.Lines())
	}
	if d.Restart(); d.Settings().Language != "en" {
		t.Errorf("the language came back as %q", d.Settings().Language)
	}
}

func TestEachLanguageIsInForceFromTheStartAndItsNoteFits(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.Click("settings")
	for i, offer := range d.Languages[1:] {
		d.Click("language", kit.Nth("language", i+2))
		if faults := d.Faults(); len(faults) > 0 {
			t.Errorf("in %s: %q", offer.Name, faults)
		}
		d.SetLanguage(catalogue.English())
		if host.NewWindow(d.Stage, d.Preferences, nil); d.InEnglish() {
			t.Errorf("%s was forgotten", offer.Name)
		}
	}
}
