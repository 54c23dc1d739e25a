package trivia_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

func wantError(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want an error with %q", err, reason)
	}
}

func TestUnplayableQuestionsAreRefused(t *testing.T) {
	good := trivia.Question{Text: strings.Repeat("猫", 400), Correct: "<b>", Wrong: []string{"<B>", "two\nlines"}}
	if err := good.Validate(); err != nil {
		t.Error(err)
	}
	for reason, spoil := range map[string]func(*trivia.Question){
		"question is empty":     func(q *trivia.Question) { q.Text = " " },
		"no right answer":       func(q *trivia.Question) { q.Correct = "" },
		"no wrong answer":       func(q *trivia.Question) { q.Wrong = nil },
		"wrong answer is empty": func(q *trivia.Question) { q.Wrong = []string{"a", ""} },
		"has 7 choices":         func(q *trivia.Question) { q.Wrong = strings.Fields("a b c d e f") },
		"both the right answer": func(q *trivia.Question) { q.Wrong = []string{"<b>"} },
		"has 401 characters":    func(q *trivia.Question) { q.Text += "?" },
		"has 161 characters":    func(q *trivia.Question) { q.Correct = strings.Repeat("a", 161) },
		"has 601 characters":    func(q *trivia.Question) { q.Explanation = strings.Repeat("a", 601) },
		"answers in order":      func(q *trivia.Question) { q.InOrder = q.Wrong },
		"not UTF-8":             func(q *trivia.Question) { q.Category = "\xff" },
		"control character":     func(q *trivia.Question) { q.Credit = "\x1b[2J" },
		`not "fiendish"`:        func(q *trivia.Question) { q.Difficulty = "fiendish" },
	} {
		q := good
		spoil(&q)
		wantError(t, q.Validate(), reason)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	tooMany, _ := trivia.Options{Questions: pack(121, 2)}.Encode()
	for options, reason := range map[string]string{
		`{"players":2}`:                    "Classic is for one player",
		`{"expedition":true,"players":5}`:  "1 to 4 players",
		`{"difficulty":"Hard"}`:            "easy, medium or hard",
		`{"class":"rogue"}`:                `unknown field "class"`,
		`{"seconds":10}`:                   "need version 2",
		`{"questions":[]}`:                 "is empty",
		`{"questions":[{"question":"?"}]}`: "question 1 cannot be played: it has no right answer",
		string(tooMany):                    "at most 120 questions",
	} {
		_, err := rules.Start(mode.Setup{Kind: mode.Practice, Seed: "TEST", Options: json.RawMessage(options)})
		wantError(t, err, reason)
	}
}

func TestBadOptionsOfAHostAreRefused(t *testing.T) {
	tooMany, _ := trivia.Options{Questions: pack(trivia.MaxCarried+1, 2)}.Encode()
	lone := `"questions":[{"question":"?","correct":"a","wrong":["b"]}]`
	for options, reason := range map[string]string{
		`{"names":["Ann","Bob"]}`:                   "more names than players",
		`{"players":2,"names":["Ann","Ann"]}`:       `two players are called "Ann"`,
		`{"names":["Twenty-one characters"]}`:       "a name has 21 characters",
		`{"seconds":1}`:                             "5 to 600 seconds",
		`{"length":-1}`:                             "1 to 50 rounds",
		`{"expedition":true,"length":5}`:            "12 to 60 spaces",
		`{"categories":["Cheese"]}`:                 `no question is in the category "Cheese"`,
		`{"in_order":true}`:                         "only a pack",
		`{"in_order":true,"length":3,` + lone + `}`: "takes no length",
		`{"expedition":true,` + lone + `}`:          "one question is not enough",
		string(tooMany):                             "at most 1000 questions",
	} {
		_, err := latest.Start(mode.Setup{Kind: mode.Practice, Seed: "TEST", Options: json.RawMessage(options)})
		wantError(t, err, reason)
	}
	_, err := trivia.Options{Categories: []string{"Cheese"}}.Carrying(pack(3, 2), "SAMPLE").Encode()
	wantError(t, err, "is empty")
}

func TestASampleIsBoundedAndHasWhatTheRunAsksFor(t *testing.T) {
	lopsided := slices.Concat(pack(2000, 4, trivia.Easy), pack(40, 3, trivia.Medium, trivia.Hard))
	levels := func(o trivia.Options) (counts []int) {
		var all []trivia.Difficulty
		for _, q := range o.Carrying(lopsided, "SAMPLE").Questions {
			all = append(all, q.Difficulty)
		}
		return []int{count(all, trivia.Easy), count(all, trivia.Medium), count(all, trivia.Hard)}
	}
	wantAll(t, "Classic", levels(trivia.Options{}), 10, 10, 10)
	wantAll(t, "hard Classic", levels(trivia.Options{Difficulty: trivia.Hard}), 0, 10, 20)
	wantAll(t, "Expedition", levels(trivia.Options{Expedition: true}), 160, 20, 20)
}

func TestQuestionsRepeatOnlyOnceAllAreAsked(t *testing.T) {
	for size := 1; size <= 10; size++ {
		g := sit(t, "TEST", trivia.Options{Questions: pack(size, 2, trivia.Hard, "")}, trivia.Rogue)
		var asked []string
		for range 10 {
			asked = append(asked, g.Question.Text)
			g.right().next()
		}
		for lap := range slices.Chunk(asked, size) {
			want(t, "different questions in a lap", len(slices.Compact(slices.Sorted(slices.Values(lap)))), len(lap))
		}
		want(t, "one came twice running", len(slices.Compact(asked)) < 10, size == 1)
	}
}

func TestAQuestionWithoutADifficultyScoresAsItsRound(t *testing.T) {
	g := sit(t, "TEST", trivia.Options{Questions: pack(10, 4)}, trivia.Rogue)
	for range 10 {
		g.right().next()
	}
	want(t, "score", g.Result().Score, 2000)
}

func TestTheStateGivesNothingAway(t *testing.T) {
	for _, seed := range seeds(40) {
		g := sit(t, seed, trivia.Options{}, trivia.Rogue).suffer(trivia.Tonic)
		snapshot, _ := g.Snapshot()
		event, _ := json.Marshal(g.events)
		for _, text := range []string{string(snapshot), string(event)} {
			want(t, "a verdict", strings.Contains(text, "solution"), false)
			want(t, "the right text", strings.Contains(text, `"text":"right"`), g.find(true) > 0)
		}
	}
}
