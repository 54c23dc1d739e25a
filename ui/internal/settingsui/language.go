package settingsui

import (
	"slices"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// drawLanguage draws the choice of language. It stands in the top bar, where a player who cannot read the rest finds it first.
func (s *Screen) drawLanguage(f *kit.Frame, box kit.Rect) {
	const width, gap = 190, 12
	h := s.Window
	if len(h.Languages) < 2 {
		return
	}
	tags, names := []string{""}, msg.Texts("System language")
	for _, offer := range h.Languages {
		tags, names = append(tags, offer.Tag.String()), append(names, msg.Verbatim(offer.Name))
	}
	f.Select("language", box.End(width).Middle(width, 36), names, max(0, slices.Index(tags, h.Settings().Language)), func(i int) {
		h.Change(func(to *host.Settings) { to.Language = tags[i] })
	})
	f.Caption(box.Column(0, box.W-width-gap), languageNote(h.Offer()), kit.Small.Trailing())
}

func languageNote(offer catalogue.Offer) msg.Text {
	if offer.ModelTranslated {
		// Translators: two lines, each of about 30 letters.
		return "Translated by an AI model.\nTrivia stays in English."
	}
	return "Language"
}
