package app

import (
	"errors"
	"fmt"
	"slices"

	"emberdeep/storage"
	"emberdeep/sync/api"
)

// SaveInfo describes one of the data folder's saves.
type SaveInfo struct {
	Number int `json:"save"`
	// Owner is empty for a save that has never signed in, or cannot be read.
	api.Owner
	Current bool   `json:"current"`
	Dir     string `json:"dir"`
}

// SaveNumber returns the number of the save that is open.
func (a *App) SaveNumber() int { return a.number }

// SaveDir returns the folder of the save that is open.
func (a *App) SaveDir() string { return a.shelf.Dir(a.number) }

// Saves lists the data folder's saves.
func (a *App) Saves() ([]SaveInfo, error) {
	numbers, err := a.shelf.Numbers()
	saves := make([]SaveInfo, len(numbers))
	for i, number := range numbers {
		saves[i] = SaveInfo{Number: number, Owner: a.ownerOf(number), Current: number == a.number, Dir: a.shelf.Dir(number)}
	}
	return saves, err
}

func (a *App) ownerOf(number int) api.Owner {
	if number == a.number {
		return a.link.Owner
	}
	save, err := storage.OpenReader(a.shelf.Dir(number))
	if err != nil {
		return api.Owner{} // using the save says why
	}
	defer save.Close() //nolint:errcheck // It was only read.
	return storedLink.loadFrom(save, link{}).Owner
}

// saveOf returns the number of an owner's save, or else the next free one.
func (a *App) saveOf(owner api.Owner) (number int, found bool, err error) {
	saves, err := a.Saves()
	if err != nil {
		return 0, false, err
	}
	if i := slices.IndexFunc(saves, func(s SaveInfo) bool { return s.Is(owner) }); i >= 0 {
		return saves[i].Number, true, nil
	}
	return saves[len(saves)-1].Number + 1, false, nil
}

// UseSave goes over to another save, now and at later starts. Every [Play] of
// the old one is then void. If it fails, the game stays where it was.
func (a *App) UseSave(number int) error {
	numbers, err := a.shelf.Numbers()
	switch {
	case err != nil || number == a.number:
		return err
	case !slices.Contains(numbers, number):
		return fmt.Errorf("there is no save %d in %s", number, a.shelf.Root)
	}
	if a.online == nil {
		return a.switchTo(number)
	}
	return a.online.restart(func() error { return a.switchTo(number) })
}

// switchTo needs the background to be at rest.
func (a *App) switchTo(number int) error {
	if err := a.flush(); err != nil {
		return err
	}
	old := *a
	err := a.openSave(number)
	if err == nil {
		if err = a.shelf.Choose(number); err != nil {
			err = errors.Join(err, a.save.Close())
		}
	}
	if err != nil {
		*a = old
		return err
	}
	return a.keeper.release(old.save)
}
