package app

import (
	"emberdeep/game/trivia"
	"emberdeep/storage"
)

// Pack is a set of questions that the player has imported or downloaded.
type Pack = storage.Pack

// Packs returns the player's packs, by name. Each downloaded category is one.
func (a *App) Packs() ([]Pack, error) { return a.save.Packs() }

// PackQuestions returns a pack's questions, always in the same order.
func (a *App) PackQuestions(id int64) ([]trivia.Question, error) { return a.save.PackQuestions(id) }

// DeletePack removes a pack.
func (a *App) DeletePack(id int64) error { return a.save.DeletePack(id) }
