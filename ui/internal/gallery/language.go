package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/uitest"
)

// speak chooses a language in the settings, by its tag or by the path of its PO file.
func speak(d *uitest.Driver, lang string) error {
	if filepath.Ext(lang) == ".po" {
		po, err := os.ReadFile(lang)
		if err != nil {
			return err
		}
		file, err := catalogue.Read(po)
		if err != nil {
			return err
		}
		lang = file.Tag.String()
		d.Languages = []catalogue.Offer{d.Languages[0], {Header: file.Header, Language: func() msg.Language { return file.Translation() }}}
	}
	if !slices.ContainsFunc(d.Languages, func(offer catalogue.Offer) bool { return offer.Tag.String() == lang }) {
		return fmt.Errorf("there is no language %q", lang)
	}
	d.Change(func(s *host.Settings) { s.Language = lang })
	return nil
}

// untranslated describes the texts on show that the stage's translation lacks, such as any that extraction cannot see.
func untranslated(d *uitest.Driver) (faults []string) {
	translation, translated := d.Language().(catalogue.Translation)
	if !translated {
		return nil
	}
	watched := translation
	watched.OnMissing = func(text msg.Text) { faults = append(faults, fmt.Sprintf("%q is not translated", text)) }
	d.SetLanguage(watched)
	d.SetLanguage(translation)
	slices.Sort(faults)
	return slices.Compact(faults)
}
