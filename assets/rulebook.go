// Package assets joins the game's embedded content to its rules.
package assets

import (
	"emberdeep/assets/questions"
	"emberdeep/game/record"
	"emberdeep/game/trivia"
)

// Rulebook returns the rules of every mode, with the content that they need.
func Rulebook() *record.Rulebook {
	return record.NewRulebook(trivia.Bank{Version: 1, Questions: questions.V1})
}
