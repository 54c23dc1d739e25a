package demon

import "emberdeep/game/msg"

// In implements [msg.Words]: the type's name.
func (t Type) In(language msg.Language) string { return species[t].Name.In(language) }

// In implements [msg.Words]: the rarity's name, in lower case.
func (r Rarity) In(language msg.Language) string { return tiers[r].Name.In(language) }

// In implements [msg.Words], as in "rare Gnasher".
func (k Kind) In(language msg.Language) string {
	return msg.New(kindNames[k.Rarity], k.Type).In(language)
}

// kindNames are whole phrases, since languages differ on where an adjective goes.
var kindNames = [RarityCount]msg.Text{"common %s", "uncommon %s", "rare %s", "epic %s", "legendary %s", "mythic %s"}
