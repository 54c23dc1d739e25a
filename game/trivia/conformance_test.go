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
var banks = questions.Banks()

// suite tries some versions with the options that every version takes, and with more.
func suite(tb testing.TB, banks []trivia.Bank, more ...trivia.Options) modetest.Suite {
	s := modetest.Suite{Versions: trivia.Versions(banks...), Bots: triviabot.All(banks...)}
	for _, options := range append(more,
		trivia.Options{Difficulty: trivia.Hard, Questions: pack(3, 2)},
		trivia.Options{Expedition: true},
		trivia.Options{Expedition: true, Players: 4, Questions: pack(2, 6, trivia.Easy)},
	) {
		encoded, err := json.Marshal(options)
		if err != nil {
			tb.Fatal(err)
		}
		s.Options = append(s.Options, encoded)
	}
	return s
}

func TestConformance(t *testing.T) {
	suite(t, banks[:1]).Run(t)
	suite(t, banks[1:],
		trivia.Options{Players: 3, Length: 2, Seconds: 10, Names: []string{"Owls"}},
		trivia.Options{Players: 2, InOrder: true, Questions: pack(7, 3)},
		trivia.Options{Expedition: true, Players: 3, Length: trivia.MinSpaces, Seconds: 10},
	).Run(t)
}

func FuzzChoices(f *testing.F) { suite(f, banks).Fuzz(f) }
