package host

import (
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// StakeText writes XP and Souls.
func StakeText(p mode.Payout) msg.Message {
	return msg.New("%d XP and %s", p.XP, msg.Count(p.Souls, "%d Soul", "%d Souls"))
}
