package dungeonui

import (
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

var (
	actionFight   = kit.Action{ID: "dungeon.fight", Name: "Fight", Key: "F", Button: kit.PadY}
	actionArrange = kit.Action{ID: "dungeon.arrange", Name: "Arrange", Key: "A", Button: kit.PadLeftClick}
	actionExtract = kit.Action{ID: "dungeon.extract", Name: "Extract", Key: "E", Button: kit.PadView}
	actionSwap    = kit.Action{ID: "dungeon.swap", Name: "Field or bench a demon", Key: "Q", Button: kit.PadX}
	actionRecast  = kit.Action{ID: "dungeon.recast", Name: "Recast the pacts", Key: "R", Button: kit.PadLeftTrigger}
)

// Actions implements [host.Mode].
func (Mode) Actions() []kit.Action {
	return []kit.Action{actionFight, actionArrange, actionExtract, actionSwap, actionRecast, arena.ActionPause, arena.ActionSkip}
}
