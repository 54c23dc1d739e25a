package wildsui

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"emberdeep/game/wilds/command"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
)

func action(name string, key fyne.KeyName) kit.Action {
	return kit.Action{Group: "Wilds", Name: name, Key: key}
}

// shortcut is a command's key, which the terminal has too.
func shortcut(name string) fyne.KeyName { return fyne.KeyName(strings.ToUpper(command.Shortcut(name))) }

// Q and Z are left free: on AZERTY they lie where A and W do, and so they walk.
var (
	actionAttack     = action("Attack", shortcut("attack"))
	actionDefend     = action("Defend", shortcut("defend"))
	actionFlee       = action("Flee", shortcut("flee"))
	actionAutoAttack = action("Attack automatically", shortcut("autoattack"))
	actionAutoDefend = action("Defend automatically", shortcut("autodefend"))
	actionLoot       = action("Loot", shortcut("loot"))
	actionScrap      = action("Scrap", shortcut("scrap"))
	actionRest       = action("Rest", shortcut("rest"))
	actionMeditate   = action("Meditate", shortcut("meditate"))
	actionRetire     = action("Retire", shortcut("retire"))
	actionWalkOn     = action("Walk on", fyne.KeyN)
	actionLook       = action("Look", shortcut("look"))
	actionGear       = action("Gear and reforging", fyne.KeyC)
	actionBoards     = action("Boards", shortcut("leaderboard"))
	actionHelp       = action("Help", fyne.KeyF1)

	actionType    = action("Command mode", fyne.KeyI)
	actionCommand = action("Begin a command", fyne.KeySlash)
	actionSwitch  = action("Switch modes", fyne.KeyF2)
	// With Ctrl a key has no other job, so this one is in a group of its own.
	actionCtrlSwitch = kit.Action{Group: "Wilds, Ctrl+", Name: "Switch modes", Key: fyne.KeyG}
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
		actionRest, actionMeditate, actionRetire, actionWalkOn, actionLook, actionGear, actionBoards, actionHelp, actionType, actionCommand, actionSwitch, actionCtrlSwitch)
}()

func bound(keys kit.Bindings, key fyne.KeyName) bool {
	return slices.ContainsFunc(actions, func(a kit.Action) bool { return a != actionCtrlSwitch && keys.Key(a) == key })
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

// characterOf returns what a key types, or "" for one such as F2.
func characterOf(key fyne.KeyName) string {
	switch {
	case key == fyne.KeySpace:
		return " "
	case utf8.RuneCountInString(string(key)) == 1:
		return string(key)
	}
	return ""
}

// walkingKeys is as in "the arrows, WASD or HJKL".
func walkingKeys(keys kit.Bindings) string {
	var hand, home string
	for i, j := range []int{1, 2, 0, 3} { // the second set is known from left to right
		hand, home = hand+string(keys.Key(bearings[i].hand)), home+string(keys.Key(bearings[j].home))
	}
	return fmt.Sprintf("the arrows, %s or %s", hand, home)
}
