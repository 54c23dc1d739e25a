package host

import (
	"strings"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// StakeText writes XP and Souls.
func StakeText(p mode.Payout) msg.Message {
	return msg.New("%d XP and %s", p.XP, msg.Count(p.Souls, "%d Soul", "%d Souls"))
}

// ScoreText writes a score in its mode's unit, as in "12 floors".
func ScoreText(info mode.Info, score int64) string {
	return kit.Count(score, strings.TrimSuffix(string(info.ScoreName), "s"))
}
