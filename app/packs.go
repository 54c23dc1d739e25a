package app

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"emberdeep/game/trivia"
	"emberdeep/storage"
	"emberdeep/storage/pack"
)

// Pack is a set of questions that the player has imported or downloaded.
type Pack = storage.Pack

// Packs returns the player's packs, by name. Each downloaded category is one.
func (a *App) Packs() ([]Pack, error) { return a.save.Packs() }

// PackQuestions returns a pack's questions, always in the same order.
func (a *App) PackQuestions(id int64) ([]trivia.Question, error) { return a.save.PackQuestions(id) }

// DeletePack removes a pack.
func (a *App) DeletePack(id int64) error { return a.save.DeletePack(id) }

// MaxPackMegabytes is the size of the largest file that can be imported.
const MaxPackMegabytes = pack.MaxMegabytes

// PackFile is a file that has been read, and may be imported.
type PackFile struct {
	Name string
	// Credit is to be shown with the questions. It starts as Open Trivia DB's for a file in that format.
	Credit string
	pack.Contents
}

// ReadPack reads a file of questions, and changes nothing. Any goroutine may use it.
func ReadPack(path string) (PackFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return PackFile{}, err
	}
	defer file.Close() //nolint:errcheck // It was only read.
	contents, err := pack.Read(file)
	name := strings.ToValidUTF8(filepath.Base(path), "")
	read := PackFile{Name: cmp.Or(strings.TrimSuffix(name, filepath.Ext(name)), "Questions"), Contents: contents}
	if contents.Format == pack.JSON {
		read.Credit = DownloadCredit
	}
	return read, err
}

// ImportPack stores a file's questions as a new pack, and returns its name, which has a number
// if the file's was taken. Any goroutine may use it.
func (a *App) ImportPack(file PackFile) (string, error) {
	return a.save.AddPack(file.Name, file.Credit, credited(file.Questions, file.Credit))
}

// credited gives a credit to the questions that have none of their own.
func credited(questions []trivia.Question, credit string) []trivia.Question {
	questions = slices.Clone(questions)
	for i := range questions {
		questions[i].Credit = cmp.Or(questions[i].Credit, credit)
	}
	return questions
}
