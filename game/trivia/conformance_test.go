package trivia_test

import (
	"encoding/json"
	"testing"

	"emberdeep/assets/questions"
	"emberdeep/game/internal/modetest"
	"emberdeep/game/trivia"
	"emberdeep/game/trivia/triviabot"
)

// banks are the game's own.
var banks = []trivia.Bank{{Version: 1, Questions: questions.V1}}

func suite(tb testing.TB) modetest.Suite {
	s := modetest.Suite{Versions: trivia.Versions(banks...), Bots: triviabot.All(banks...)}
	for _, options := range []trivia.Options{
		{Difficulty: trivia.Hard, Questions: pack(3, 2)},
		{Expedition: true},
		{Expedition: true, Players: 4, Questions: pack(2, 6, trivia.Easy)},
	} {
		encoded, err := json.Marshal(options)
		if err != nil {
			tb.Fatal(err)
		}
		s.Options = append(s.Options, encoded)
	}
	return s
}

func TestConformance(t *testing.T) { suite(t).Run(t) }

func FuzzChoices(f *testing.F) { suite(f).Fuzz(f) }
