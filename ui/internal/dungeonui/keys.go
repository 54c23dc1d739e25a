package dungeonui

import (
	"fyne.io/fyne/v2"

	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

var (
	actionFight   = kit.Action{Group: "Dungeon", Name: "Fight", Key: fyne.KeyF}
	actionArrange = kit.Action{Group: "Dungeon", Name: "Arrange", Key: fyne.KeyA}
	actionExtract = kit.Action{Group: "Dungeon", Name: "Extract", Key: fyne.KeyE}
	actionSwap    = kit.Action{Group: "Dungeon", Name: "Field or bench a demon", Key: fyne.KeyQ}
	actionRecast  = kit.Action{Group: "Dungeon", Name: "Recast the pacts", Key: fyne.KeyR}
)

// Actions implements [host.Gate].
func (Gate) Actions() []kit.Action {
	return []kit.Action{actionFight, actionArrange, actionExtract, actionSwap, actionRecast, arena.ActionPause, arena.ActionSkip}
}
