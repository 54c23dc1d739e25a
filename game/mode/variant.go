package mode

import (
	"encoding/json"
	"slices"

	"emberdeep/game/msg"
)

// Variant names a way to play a mode that is chosen by options, and yet pays and has a board of its own.
// The mode's plain game has the empty name.
type Variant string

// VariantInfo describes a variant.
type VariantInfo struct {
	ID    Variant
	Title msg.Text
	// Matches reports whether options choose this variant, and nothing more.
	Matches func(options json.RawMessage) bool
}

// Ranks reports whether a standard run may have these options: none, or a variant's.
func (i Info) Ranks(options json.RawMessage) bool {
	return len(options) == 0 || slices.ContainsFunc(i.Variants, func(v VariantInfo) bool { return v.Matches(options) })
}

// Has reports whether a variant is one of the mode's.
func (i Info) Has(id Variant) bool {
	return slices.ContainsFunc(i.Variants, func(v VariantInfo) bool { return v.ID == id })
}

// Boards lists the plain game and then its variants, with their titles.
func (i Info) Boards() (ids []Variant, titles []msg.Words) {
	ids, titles = []Variant{""}, msg.Texts("Classic")
	for _, v := range i.Variants {
		ids, titles = append(ids, v.ID), append(titles, v.Title)
	}
	return ids, titles
}
