package main

import (
	"emberdeep/app"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
)

type runsCommand struct{}

type runLine struct {
	Run mode.RecordID `json:"run"`
	profile.RunLabel
	Outcome mode.Outcome `json:"outcome"`
	Score   int64        `json:"score"`
	Payout  mode.Payout  `json:"payout"`
}

func runLineOf(e profile.Entry) runLine {
	return runLine{Run: e.ID, RunLabel: e.Run, Outcome: e.Outcome, Score: e.Score, Payout: e.Payout}
}

func (*runsCommand) Run(t *tool) error {
	return t.reading(func(game *app.App) error {
		for _, entry := range game.Runs() {
			if err := emit(runLineOf(entry)); err != nil {
				return err
			}
		}
		return nil
	})
}
