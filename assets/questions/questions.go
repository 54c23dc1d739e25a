// Package questions is the Trivia Dungeon's own bank of four-choice questions.
// The questions are model-written, and keep to settled facts that will not date.
//
// A version of the bank is a folder of text files, one for each category:
//
//	# Geography
//
//	## easy
//	Which river flows through Cairo? | Nile | Niger | Congo | Tigris
//
// The right answer comes first; the rules shuffle the choices. Saved games
// replay against the bank, so a released version never changes.
package questions

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"emberdeep/game/trivia"
)

// choices is how many answers each question offers.
const choices = 4

//go:embed v1/*.txt
var files embed.FS

var v1 = sync.OnceValue(func() []trivia.Question {
	bank, err := load(files, "v1")
	if err != nil {
		panic(err) // the files are compiled in, and tested
	}
	return bank
})

// V1 returns the first version of the bank, in order of file name and line.
// Callers share the result and must not change it.
func V1() []trivia.Question { return v1() }

func load(fsys fs.FS, dir string) ([]trivia.Question, error) {
	names, err := fs.Glob(fsys, dir+"/*.txt")
	if err != nil {
		return nil, err
	}
	var bank []trivia.Question
	for _, name := range names {
		text, err := fs.ReadFile(fsys, name)
		if err != nil {
			return nil, err
		}
		var file category
		for i, line := range strings.Split(string(text), "\n") {
			if err := file.read(strings.TrimSpace(line)); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
			}
		}
		bank = append(bank, file.questions...)
	}
	return slices.Clip(bank), nil
}

// category is a file as far as it has been read.
type category struct {
	name       string
	difficulty trivia.Difficulty
	questions  []trivia.Question
}

func (c *category) read(line string) error {
	switch mark, heading, _ := strings.Cut(line, " "); mark {
	case "":
	case "#":
		c.name = heading
	case "##":
		c.difficulty = trivia.Difficulty(heading)
		if !slices.Contains([]trivia.Difficulty{trivia.Easy, trivia.Medium, trivia.Hard}, c.difficulty) {
			return fmt.Errorf("unknown difficulty %q", heading)
		}
	default:
		return c.add(strings.Split(line, " | "))
	}
	return nil
}

func (c *category) add(fields []string) error {
	if c.name == "" || c.difficulty == "" {
		return errors.New("a question comes before its category or difficulty")
	}
	if len(fields) != 1+choices {
		return fmt.Errorf("%d answers, want %d", len(fields)-1, choices)
	}
	c.questions = append(c.questions, trivia.Question{
		Text:       fields[0],
		Correct:    fields[1],
		Wrong:      fields[2:],
		Category:   c.name,
		Difficulty: c.difficulty,
	})
	return nil
}
