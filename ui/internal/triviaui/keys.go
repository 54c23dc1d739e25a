package triviaui

import (
	"fyne.io/fyne/v2"

	"emberdeep/ui/internal/kit"
)

var (
	actionPower = kit.Action{Group: "Trivia", Name: "Use your power", Key: fyne.KeyP}
	actionRoll  = kit.Action{Group: "Trivia", Name: "Roll", Key: fyne.KeyR}
	actionNext  = kit.Action{Group: "Trivia", Name: "Go on", Key: fyne.KeyN}
)

// Actions implements [host.Gate].
func (Gate) Actions() []kit.Action { return []kit.Action{actionPower, actionRoll, actionNext} }
