package main

import (
	"errors"

	"emberdeep/app"
	"emberdeep/app/saves"
)

type recoverCommand struct{}

// Run leaves alone a save that opens and passes its check.
func (*recoverCommand) Run(t *tool) error {
	err := t.reading(func(game *app.App) error {
		report, err := game.Saves.Check()
		return errors.Join(append(report.Faults, err)...)
	})
	if err == nil {
		return errors.New("the save is not damaged, so there is nothing to recover")
	}
	if !errors.Is(err, saves.ErrDamaged) {
		return err
	}
	game, done, err := app.Recover(t.Config(), app.PlanRecovery(t.Config()))
	if err != nil {
		return err
	}
	return errors.Join(emit(done), game.Close())
}
