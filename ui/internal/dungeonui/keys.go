package dungeonui

import (
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

var (
	actionFight   = kit.Action{ID: "dungeon.fight", Name: "Fight", Key: "F"}
	actionArrange = kit.Action{ID: "dungeon.arrange", Name: "Arrange", Key: "A"}
	actionExtract = kit.Action{ID: "dungeon.extract", Name: "Extract", Key: "E"}
	actionSwap    = kit.Action{ID: "dungeon.swap", Name: "Field or bench a demon", Key: "Q"}
	actionRecast  = kit.Action{ID: "dungeon.recast", Name: "Recast the pacts", Key: "R"}
)

// Actions implements [host.Mode].
func (Mode) Actions() []kit.Action {
	return []kit.Action{actionFight, actionArrange, actionExtract, actionSwap, actionRecast, arena.ActionPause, arena.ActionSkip}
}
