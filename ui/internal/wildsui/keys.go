package wildsui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"emberdeep/game/msg"
	"emberdeep/game/wilds/command"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
)

func action(id kit.ActionID, name msg.Text, key kit.Key) kit.Action {
	return kit.Action{ID: id, Name: name, Key: key, Button: buttons[id]}
}

// buttons are the defaults on a gamepad.
var buttons = map[kit.ActionID]kit.Key{
	"wilds.attack": kit.PadX, "wilds.defend": kit.PadY, "wilds.flee": kit.PadLeftTrigger, "wilds.loot": kit.PadRightTrigger,
	"wilds.rest": kit.PadLeftClick, "wilds.walk-on": kit.PadRightClick, "wilds.gear": kit.PadView, "wilds.help": kit.PadMenu,
}

// shortcut is a command's key, which the terminal has too.
func shortcut(name string) kit.Key { return kit.Key(strings.ToUpper(command.Shortcut(name))) }

// Q and Z are left free: on AZERTY they lie where A and W do, and so they walk.
var (
	actionAttack     = action("wilds.attack", "Attack"+msg.As+"a verb", shortcut("attack"))
	actionDefend     = action("wilds.defend", "Defend", shortcut("defend"))
	actionFlee       = action("wilds.flee", "Flee", shortcut("flee"))
	actionAutoAttack = action("wilds.auto-attack", "Attack automatically", shortcut("autoattack"))
	actionAutoDefend = action("wilds.auto-defend", "Defend automatically", shortcut("autodefend"))
	actionLoot       = action("wilds.loot", "Loot"+msg.As+"a verb", shortcut("loot"))
	actionScrap      = action("wilds.scrap", "Scrap"+msg.As+"a verb", shortcut("scrap"))
	actionRest       = action("wilds.rest", "Rest", shortcut("rest"))
	actionMeditate   = action("wilds.meditate", "Meditate", shortcut("meditate"))
	actionRetire     = action("wilds.retire", "Retire", shortcut("retire"))
	actionWalkOn     = action("wilds.walk-on", "Walk on", "N")
	actionLook       = action("wilds.look", "Look", shortcut("look"))
	actionGear       = action("wilds.gear", "Gear and reforging", "C")
	actionBoards     = action("wilds.boards", "Boards", shortcut("leaderboard"))
	actionHelp       = action("wilds.help", "Help", kit.KeyF1)

	actionType       = action("wilds.type", "Command mode", "I")
	actionCommand    = action("wilds.command", "Begin a command", "/")
	actionSwitch     = action("wilds.switch", "Switch modes", kit.KeyF2)
	actionCtrlSwitch = kit.Action{ID: "wilds.ctrl-switch", Name: "Switch modes", Key: "G", Control: true}
)

// bearings holds the three keys of each direction.
var bearings = []struct {
	direction  land.Direction
	move       kit.Intent
	hand, home kit.Action // WASD, and HJKL
}{
	{land.North, kit.MoveUp, action("wilds.north", "North", "W"), action("wilds.north-2", "North, second key", "K")},
	{land.West, kit.MoveLeft, action("wilds.west", "West", "A"), action("wilds.west-2", "West, second key", "H")},
	{land.South, kit.MoveDown, action("wilds.south", "South", "S"), action("wilds.south-2", "South, second key", "J")},
	{land.East, kit.MoveRight, action("wilds.east", "East", "D"), action("wilds.east-2", "East, second key", "L")},
}

var actions = func() (all []kit.Action) {
	for _, b := range bearings {
		all = append(all, b.hand, b.home)
	}
	return append(all, actionAttack, actionDefend, actionFlee, actionAutoAttack, actionAutoDefend, actionLoot, actionScrap,
		actionRest, actionMeditate, actionRetire, actionWalkOn, actionLook, actionGear, actionBoards, actionHelp, actionType, actionCommand, actionSwitch, actionCtrlSwitch)
}()

func bound(keys kit.Bindings, key kit.Key) bool {
	return slices.ContainsFunc(actions, func(a kit.Action) bool { return !a.Control && keys.Key(a) == key })
}

// directionOf reads a key by its name or else, if it has no other job, by its place.
// On a gamepad the left stick has the directions, and the D-pad is left to move the focus.
func directionOf(keys kit.Bindings, key kit.Input) (land.Direction, bool) {
	for _, b := range bearings {
		named := key.Intent == b.move && !key.Key.OnDPad() || keys.Is(key, b.hand) || keys.Is(key, b.home)
		placed := key.Place == b.hand.Key && keys.Key(b.hand) == b.hand.Key && !bound(keys, key.Key)
		if !key.Control && (named || placed) {
			return b.direction, true
		}
	}
	return 0, false
}

// characterOf returns what a key types, or "" for one such as F2.
func characterOf(key kit.Key) string {
	switch {
	case key == kit.KeySpace:
		return " "
	case utf8.RuneCountInString(string(key)) == 1:
		return string(key)
	}
	return ""
}

// walkingKeys is as in "the arrows, WASD or HJKL".
func walkingKeys(keys kit.Bindings) msg.Message {
	var hand, home string
	for i, j := range []int{1, 2, 0, 3} { // the second set is known from left to right
		hand, home = hand+string(keys.Key(bearings[i].hand)), home+string(keys.Key(bearings[j].home))
	}
	return msg.New("the arrows, %s or %s", msg.Verbatim(hand), msg.Verbatim(home))
}
