// Package assets joins the game's embedded content to its rules.
package assets

import "emberdeep/game/record"

// Rulebook returns the rules of every mode, with the content that they need.
func Rulebook() *record.Rulebook { return record.NewRulebook() }
