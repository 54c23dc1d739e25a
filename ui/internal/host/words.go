package host

import (
	"fmt"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
)

// StakeText writes XP and Souls.
func StakeText(p mode.Payout) string {
	return fmt.Sprintf("%s XP and %s", kit.Number(p.XP), kit.Count(p.Souls, "Soul"))
}

// ScoreText writes a score in its mode's unit, as in "12 floors".
func ScoreText(info mode.Info, score int64) string {
	return kit.Count(score, strings.TrimSuffix(string(info.ScoreName), "s"))
}
