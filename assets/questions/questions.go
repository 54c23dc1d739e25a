// Package questions is the Trivia Dungeon's own bank of four-choice questions.
// The questions are model-written, and keep to settled facts that will not date.
//
// A version of the bank is a folder of text files, one for each category:
//
//	# Geography
//
//	## easy
//	Which river flows through Cairo? | Nile | Niger | Congo | Tigris | Cairo stands at the head of the Nile's delta.
//
// The right answer comes first; the rules shuffle the choices. The explanation
// comes last, and version 1 has none. Saved games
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

//go:embed v1/*.txt v2/*.txt
var files embed.FS

var banks = []trivia.Bank{
	{Version: 1, Questions: lazily("v1", false)},
	{Version: 2, Questions: lazily("v2", true)},
}

// Banks returns every version, oldest first. A version's questions are in order
// of file name and line. Callers share them and must not change them.
func Banks() []trivia.Bank { return slices.Clone(banks) }

// Latest returns the questions that new runs ask.
func Latest() []trivia.Question { return banks[len(banks)-1].Questions() }

func lazily(dir string, explained bool) func() []trivia.Question {
	return sync.OnceValue(func() []trivia.Question {
		bank, err := load(files, dir, explained)
		if err != nil {
			panic(err) // the files are compiled in, and tested
		}
		return bank
	})
}

func load(fsys fs.FS, dir string, explained bool) ([]trivia.Question, error) {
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
		file := category{explained: explained}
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
	explained  bool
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
	var explanation string
	if last := len(fields) - 1; c.explained {
		fields, explanation = fields[:last], fields[last]
	}
	if len(fields) != 1+choices {
		return fmt.Errorf("%d answers, want %d", max(len(fields)-1, 0), choices)
	}
	c.questions = append(c.questions, trivia.Question{
		Text:        fields[0],
		Correct:     fields[1],
		Wrong:       fields[2:],
		Category:    c.name,
		Difficulty:  c.difficulty,
		Explanation: explanation,
	})
	return nil
}
