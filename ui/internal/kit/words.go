package kit

import (
	"strings"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
)

// Translate puts words into the player's language.
func (s *Stage) Translate(words msg.Words) string { return msg.In(s.language, words) }

// Translate puts words into the player's language.
func (f *Frame) Translate(words msg.Words) string { return f.stage.Translate(words) }

// Language returns the language of the stage.
func (s *Stage) Language() msg.Language { return s.language }

// SetLanguage changes the language of everything on the stage.
func (s *Stage) SetLanguage(language msg.Language) {
	s.language = language
	s.Redraw()
}

// InEnglish reports whether the stage is in the language of the question bank.
func (s *Stage) InEnglish() bool { return catalogue.IsEnglish(s.language) }

// Explain writes an error as a sentence for the player.
func Explain(err error) msg.Message { return msg.Capital(explanation{err}) }

type explanation struct{ err error }

func (e explanation) In(language msg.Language) string {
	return strings.TrimSuffix(msg.Of(e.err).In(language), ".") + "."
}

// translated is text that is already in the player's language.
type translated string

func (t translated) In(msg.Language) string { return string(t) }
