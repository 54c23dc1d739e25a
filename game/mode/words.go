package mode

import "emberdeep/game/msg"

// In implements [msg.Words]: a kind is stored as its English name.
func (k Kind) In(language msg.Language) string { return msg.Text(k).In(language) }

// In implements [msg.Words]: an outcome is stored as its English name.
func (o Outcome) In(language msg.Language) string { return msg.Text(o).In(language) }
