package wilds

import (
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// The outcomes, besides [mode.Abandoned].
const (
	Died    mode.Outcome = "died"
	Retired mode.Outcome = "retired"
)

// Ending is how a life ended. The rest of the hero stays as it was then.
type Ending struct {
	Outcome mode.Outcome `json:"outcome"`
	Killer  Monster      `json:"killer,omitzero"` // if it died
	Lived   Ticks        `json:"lived"`
}

func (h *Hero) outcome() mode.Outcome {
	if h.Ending == nil {
		return ""
	}
	return h.Ending.Outcome
}

// result is the outcome for the camp, to which a victor who walked on and died is still a victor.
func (h *Hero) result() mode.Outcome {
	if outcome := h.outcome(); !h.Victorious() || outcome == "" || outcome == mode.Abandoned {
		return outcome
	}
	return mode.Victory
}

// earnedByProgress is what a lone hero's life is worth at camp, whether or not its kind pays. It grows
// as the time taken does, with the level to the power 1.5, where the score grows much faster.
func earnedByProgress(h *Hero) mode.Payout {
	if h.Kills == 0 {
		return mode.Payout{}
	}
	xp := 10 + 3*levelCosts[h.Level-1]/10 + 100*int64(len(h.Felled))
	return mode.Payout{XP: xp, Souls: xp / 10}
}

func earnedByScore(h *Hero) mode.Payout {
	if h.Kills == 0 {
		return mode.Payout{}
	}
	score := h.Score()
	return mode.Payout{XP: score / 50, Souls: score / 500}
}

func (w *World) checkRetire(h *Hero, _ Choice) error {
	if w.land.Landmark(h.At) != land.Campfire && !h.Victorious() {
		return msg.New("you can retire only at a campfire")
	}
	return nil
}

func (w *World) retire(h *Hero, _ Choice) { w.end(h, Ending{Outcome: Retired}) }

func (w *World) abandon(h *Hero, _ Choice) {
	if f := w.FightOf(h); f != nil {
		w.dismiss(f, h)
	}
	w.end(h, Ending{Outcome: mode.Abandoned})
}

func (w *World) end(h *Hero, ending Ending) {
	scene := w.public(h)
	if h.Stage != Alive {
		scene, h.Born = w.private(h), w.now
	}
	ending.Lived = w.now - h.Born
	h.Stage, h.Ending, h.Prompts = Dead, &ending, nil
	w.emit(Ended{Scene: scene, Ending: ending, Score: h.Score()})
}
