package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/msg"
)

// Layout finds a data folder's saves, one for each account that has played from it.
// Save 1 is in the folder itself, and save n in saves/n below it.
type Layout struct{ Root string }

const (
	// FirstSave is the number of the save that every data folder starts with.
	FirstSave = 1

	savesFolder = "saves"
	currentName = "current-save"
)

// Dir returns a save's folder, for [Open].
func (l Layout) Dir(number int) string {
	if number == FirstSave {
		return l.Root
	}
	return filepath.Join(l.Root, savesFolder, strconv.Itoa(number))
}

// Numbers returns the saves that there are, in order.
func (l Layout) Numbers() ([]int, error) {
	folders, err := os.ReadDir(filepath.Join(l.Root, savesFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, msg.New("the saves cannot be listed: %s", err)
	}
	numbers := []int{FirstSave}
	for _, folder := range folders {
		if number, err := strconv.Atoi(folder.Name()); err == nil && l.has(number) {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}

// has counts a save of which only backups are left, so that its loss is reported and its number not given out again.
func (l Layout) has(number int) bool {
	_, err := os.Stat(filepath.Join(l.Dir(number), FileName))
	return number >= FirstSave && (err == nil || len(backupsIn(l.Dir(number))) > 0)
}

// Current returns the save that was chosen last, or the first if that one is gone.
func (l Layout) Current() int {
	text, _ := os.ReadFile(filepath.Join(l.Root, currentName)) // with no file, none was chosen
	if number, err := strconv.Atoi(strings.TrimSpace(string(text))); err == nil && l.has(number) {
		return number
	}
	return FirstSave
}

// Choose makes a save the current one.
func (l Layout) Choose(number int) error {
	path := filepath.Join(l.Root, currentName)
	err := os.WriteFile(path+".new", fmt.Appendln(nil, number), privateFile)
	if err == nil {
		err = os.Rename(path+".new", path)
	}
	if err != nil {
		return msg.New("the choice of save cannot be remembered: %s", err)
	}
	return nil
}
