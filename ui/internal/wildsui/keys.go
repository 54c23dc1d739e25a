package wildsui

import (
	"slices"

	"fyne.io/fyne/v2"

	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
)

func action(name string, key fyne.KeyName) kit.Action {
	return kit.Action{Group: "Wilds", Name: name, Key: key}
}

// Q and Z are left free: on AZERTY they lie where A and W do, and so they walk.
var (
	actionAttack     = action("Attack", fyne.KeyF)
	actionDefend     = action("Defend", fyne.KeyG)
	actionFlee       = action("Flee", fyne.KeyV)
	actionAutoAttack = action("Attack automatically", fyne.KeyT)
	actionAutoDefend = action("Defend automatically", fyne.KeyY)
	actionLoot       = action("Loot", fyne.KeyE)
	actionScrap      = action("Scrap", fyne.KeyX)
	actionRest       = action("Rest", fyne.KeyR)
	actionMeditate   = action("Meditate", fyne.KeyM)
	actionRetire     = action("Retire", fyne.KeyP)
	actionWalkOn     = action("Walk on", fyne.KeyN)
	actionLook       = action("Look", fyne.KeyO)
	actionGear       = action("Gear and reforging", fyne.KeyC)
	actionBoards     = action("Boards", fyne.KeyB)
	actionHelp       = action("Help", fyne.KeyF1)
)

// bearings holds the three keys of each direction.
var bearings = []struct {
	direction  land.Direction
	arrow      fyne.KeyName
	hand, home kit.Action // WASD, and HJKL
}{
	{land.North, fyne.KeyUp, action("North", fyne.KeyW), action("North, second key", fyne.KeyK)},
	{land.West, fyne.KeyLeft, action("West", fyne.KeyA), action("West, second key", fyne.KeyH)},
	{land.South, fyne.KeyDown, action("South", fyne.KeyS), action("South, second key", fyne.KeyJ)},
	{land.East, fyne.KeyRight, action("East", fyne.KeyD), action("East, second key", fyne.KeyL)},
}

var actions = func() (all []kit.Action) {
	for _, b := range bearings {
		all = append(all, b.hand, b.home)
	}
	return append(all, actionAttack, actionDefend, actionFlee, actionAutoAttack, actionAutoDefend, actionLoot, actionScrap,
		actionRest, actionMeditate, actionRetire, actionWalkOn, actionLook, actionGear, actionBoards, actionHelp)
}()

func bound(keys kit.Bindings, key fyne.KeyName) bool {
	return slices.ContainsFunc(actions, func(a kit.Action) bool { return keys.Key(a) == key })
}

// directionOf reads a key by its name or else, if it has no other job, by its place.
func directionOf(keys kit.Bindings, key kit.Key) (land.Direction, bool) {
	for _, b := range bearings {
		named := key.Name == b.arrow || key.Name == keys.Key(b.hand) || key.Name == keys.Key(b.home)
		placed := key.Place() == b.hand.Key && keys.Key(b.hand) == b.hand.Key && !bound(keys, key.Name)
		if !key.Control && (named || placed) {
			return b.direction, true
		}
	}
	return 0, false
}
