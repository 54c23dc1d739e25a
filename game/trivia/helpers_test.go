package trivia_test

import (
	"fmt"
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

// pack returns n questions with the given number of choices. The right one always reads "right".
func pack(n, choices int, difficulties ...trivia.Difficulty) []trivia.Question {
	questions := make([]trivia.Question, n)
	for i := range questions {
		q := trivia.Question{Text: fmt.Sprintf("Question %d?", i), Correct: "right"}
		for wrong := range choices - 1 {
			q.Wrong = append(q.Wrong, fmt.Sprint("wrong ", wrong))
		}
		if len(difficulties) > 0 {
			q.Difficulty = difficulties[i%len(difficulties)]
		}
		questions[i] = q
	}
	return questions
}

var (
	testBank = pack(240, 4, trivia.Difficulties()...)
	// rules are version 1, and latest the version that new runs use.
	rules, latest = onTestBank(1), onTestBank(2)
)

func onTestBank(version int) mode.Rules {
	return trivia.Versions(trivia.Bank{Version: version, Questions: func() []trivia.Question { return testBank }})[0]
}

// table is a run under test. Its moves fail the test if they are refused.
type table struct {
	*trivia.Run
	t      *testing.T
	rules  mode.Rules
	events []mode.Event // of the last choice
}

func sit(t *testing.T, seed dice.Seed, options trivia.Options, classes ...trivia.Class) *table {
	t.Helper()
	return sitUnder(t, rules, seed, options, classes...)
}

// host is sit under the latest rules.
func host(t *testing.T, seed dice.Seed, options trivia.Options, classes ...trivia.Class) *table {
	t.Helper()
	return sitUnder(t, latest, seed, options, classes...)
}

func sitUnder(t *testing.T, rules mode.Rules, seed dice.Seed, options trivia.Options, classes ...trivia.Class) *table {
	t.Helper()
	options.Players = len(classes)
	encoded, err := options.Encode()
	if err != nil {
		t.Fatal(err)
	}
	setup := mode.Setup{Kind: mode.Standard, Seed: seed, Options: encoded}
	if !rules.Info().Ranks(encoded) {
		setup.Kind = mode.Practice
	}
	run, err := rules.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	g := &table{Run: run.(*trivia.Run), t: t, rules: rules}
	for _, class := range classes {
		g.do(trivia.Choice{Do: trivia.DoClass, Class: class})
	}
	return g
}

func classic(t *testing.T, class trivia.Class) *table { return sit(t, "TEST", trivia.Options{}, class) }

func seeds(n int) []dice.Seed {
	all := make([]dice.Seed, n)
	for i := range all {
		all[i] = dice.Seed(fmt.Sprint("S", i))
	}
	return all
}

func (g *table) do(c trivia.Choice) *table {
	g.t.Helper()
	var err error
	if g.events, err = g.Apply(c, mode.Loadout{}); err != nil {
		g.t.Fatalf("%+v in phase %s: %v", c, g.Phase, err)
	}
	return g
}

func (g *table) next() *table  { g.t.Helper(); return g.do(trivia.Choice{Do: trivia.DoNext}) }
func (g *table) power() *table { g.t.Helper(); return g.do(trivia.Choice{Do: trivia.DoPower}) }
func (g *table) roll() *table  { g.t.Helper(); return g.do(trivia.Choice{Do: trivia.DoRoll}) }

func (g *table) pass() *table { g.t.Helper(); return g.do(trivia.Choice{Do: trivia.DoPass}) }

func (g *table) wager(pick int) *table {
	g.t.Helper()
	return g.do(trivia.Choice{Do: trivia.DoWager, Pick: pick})
}

func (g *table) can(verb mode.Verb) bool { return g.Check(trivia.Choice{Do: verb}) == nil }

func (g *table) canCast() bool { return g.can(trivia.DoPower) }

// answer picks by text, as a player would, and not through Solution.
func (g *table) answer(right bool) *table {
	g.t.Helper()
	return g.do(trivia.Choice{Do: trivia.DoAnswer, Pick: g.find(right)})
}

// find returns an open choice that is right, or one that is wrong; 0 if there is none.
func (g *table) find(right bool) int {
	return 1 + slices.IndexFunc(g.Question.Choices, func(a trivia.Answer) bool { return a.Struck == "" && (a.Text == "right") == right })
}

func (g *table) right() *table { g.t.Helper(); return g.answer(true) }
func (g *table) wrong() *table { g.t.Helper(); return g.answer(false) }

// twin returns a copy made through the snapshot.
func (g *table) twin() *table {
	g.t.Helper()
	snapshot, err := g.Snapshot()
	if err != nil {
		g.t.Fatal(err)
	}
	run, err := g.rules.Restore(snapshot)
	if err != nil {
		g.t.Fatal(err)
	}
	return &table{Run: run.(*trivia.Run), t: g.t, rules: g.rules}
}

// offered returns the items that can be taken, by plinth, by trying each on a twin.
func (g *table) offered() map[int]trivia.Item {
	found := map[int]trivia.Item{}
	for i, plinth := range g.Room.Plinths {
		if !plinth.Gone {
			found[i+1], _ = g.twin().do(trivia.Choice{Do: trivia.DoTake, Pick: i + 1}).Room.Taken()
		}
	}
	return found
}

func (g *table) take(item trivia.Item) *table {
	g.t.Helper()
	offered := g.offered()
	for pick := range len(g.Room.Plinths) + 1 {
		if offered[pick] == item {
			return g.do(trivia.Choice{Do: trivia.DoTake, Pick: pick})
		}
	}
	g.t.Fatalf("no %s among %v", item, offered)
	return nil
}

// suffer gets the question wrong, takes an item, and goes on to the next round.
func (g *table) suffer(item trivia.Item) *table {
	g.t.Helper()
	return g.wrong().next().take(item).next()
}

func (g *table) eventNames() []string {
	var names []string
	for _, event := range g.events {
		names = append(names, event.EventName())
	}
	return names
}

func want[T comparable](t *testing.T, what string, got, expected T) {
	t.Helper()
	if got != expected {
		t.Errorf("%s = %v, want %v", what, got, expected)
	}
}

func wantAll[T comparable](t *testing.T, what string, got []T, expected ...T) {
	t.Helper()
	if !slices.Equal(got, expected) {
		t.Errorf("%s = %v, want %v", what, got, expected)
	}
}
