// Package packs is the player's library of question packs: their own files, and downloads from Open Trivia DB.
package packs

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/storage"
	"emberdeep/storage/pack"
)

// Library is the packs of the save that is open.
type Library struct{ save func() *storage.Save }

// NewLibrary takes a function that returns the save that is open.
func NewLibrary(save func() *storage.Save) *Library { return &Library{save: save} }

// Pack is a set of questions that the player has imported or downloaded.
type Pack = storage.Pack

// List returns the player's packs, by name. Each downloaded category is one.
func (l *Library) List() ([]Pack, error) { return l.save().Packs() }

// Questions returns a pack's questions, always in the same order.
func (l *Library) Questions(id int64) ([]trivia.Question, error) { return l.save().PackQuestions(id) }

// Delete removes a pack.
func (l *Library) Delete(id int64) error { return l.save().DeletePack(id) }

// Mend replaces the question at an index of [Library.Questions], and returns it as it was stored. Runs hold their own copies, and do not change.
func (l *Library) Mend(id int64, index int, q trivia.Question) (trivia.Question, error) {
	q = pack.Tidy(q)
	if err := q.Validate(); err != nil {
		return q, err
	}
	return q, l.save().ReplacePackQuestion(id, index, q)
}

// Import stores a file's questions as a new pack, and returns its name, which has a number
// if the file's was taken. Any goroutine may use it.
func (l *Library) Import(file File) (string, error) {
	name, credit := strings.Join(strings.Fields(file.Name), " "), strings.Join(strings.Fields(file.Credit), " ")
	if name == "" || utf8.RuneCountInString(name) > trivia.MaxLabelLength {
		return "", msg.New("the pack needs a name, of at most %d characters", trivia.MaxLabelLength)
	}
	questions := credited(file.Questions, credit)
	for _, q := range questions {
		if err := q.Validate(); err != nil {
			return "", err
		}
	}
	return l.save().AddPack(name, credit, questions)
}

// credited gives a credit to the questions that have none of their own.
func credited(questions []trivia.Question, credit string) []trivia.Question {
	questions = slices.Clone(questions)
	for i := range questions {
		questions[i].Credit = cmp.Or(questions[i].Credit, credit)
	}
	return questions
}
