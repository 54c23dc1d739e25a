package triviaui

import "emberdeep/ui/internal/kit"

var (
	actionPower = kit.Action{ID: "trivia.power", Name: "Use your power", Key: "P", Button: kit.PadX}
	actionRoll  = kit.Action{ID: "trivia.roll", Name: "Roll", Key: "R", Button: kit.PadRightTrigger}
	actionNext  = kit.Action{ID: "trivia.next", Name: "Go on", Key: "N", Button: kit.PadY}
)

// Actions implements [host.Mode].
func (Mode) Actions() []kit.Action { return []kit.Action{actionPower, actionRoll, actionNext} }
