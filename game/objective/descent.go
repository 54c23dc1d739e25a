package objective

import (
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
)

// nextInDescent returns the next boss to beat, and then the next depth to win. It reports false once the last is won.
func nextInDescent(p *profile.Profile) (Objective, bool) {
	o := Objective{Aim: GoDeeper, Mode: descent.ID}
	switch depth, acts := p.OpenDepth(descent.ID), int(p.Highest(descent.TallyFloors))/content.FloorsPerAct; {
	case depth > descent.MaxDepth:
		return o, false
	case depth > 0:
		o.Text = msg.New("Win depth %d of the Descent", depth)
	case acts < content.Acts-1:
		o.Text = msg.New("Beat the Descent's boss on floor %d", (acts+1)*content.FloorsPerAct)
	default:
		o.Text = msg.New("Win the Descent")
	}
	return o, true
}

// Unlock is the next thing that playing opens.
type Unlock struct{ Title, Text msg.Message }

// NextDepth returns the shallowest depth that is still shut, and what it brings. It reports false once all are open.
func NextDepth(p *profile.Profile) (Unlock, bool) {
	depth := p.OpenDepth(descent.ID) + 1
	unlock := Unlock{msg.New("Depth %d", depth), msg.New("Win at depth %d for a new rule, better pay and a new board.", depth-1)}
	if rarity := descent.PrizeRarity(content.Acts, depth); rarity > descent.PrizeRarity(content.Acts, depth-1) {
		unlock.Text = msg.New("Win at depth %d. Victories below it bring home %s demons.", depth-1, rarity)
	}
	return unlock, depth <= descent.MaxDepth
}
