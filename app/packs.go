package app

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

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

// PackSkip is an entry of a file that cannot be played.
type PackSkip = pack.Skip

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
	name, credit := strings.Join(strings.Fields(file.Name), " "), strings.Join(strings.Fields(file.Credit), " ")
	if name == "" || utf8.RuneCountInString(name) > trivia.MaxLabelLength {
		return "", fmt.Errorf("the pack needs a name, of at most %d characters", trivia.MaxLabelLength)
	}
	questions := credited(file.Questions, credit)
	for _, q := range questions {
		if err := q.Validate(); err != nil {
			return "", err
		}
	}
	return a.save.AddPack(name, credit, questions)
}

// credited gives a credit to the questions that have none of their own.
func credited(questions []trivia.Question, credit string) []trivia.Question {
	questions = slices.Clone(questions)
	for i := range questions {
		questions[i].Credit = cmp.Or(questions[i].Credit, credit)
	}
	return questions
}
