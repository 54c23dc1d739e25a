package triviaui

import (
	"strings"
	"testing"

	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

func TestTextStaysTextInASpreadsheet(t *testing.T) {
	for _, text := range []string{"=1+1", " +A1", "-5", "@SUM(A1)", "\t=1", "'Tis", "007", "3/4", "1-2", "1e5", "10:30", "50%", "$5", "1.10", "May 4", "4 July 1776", "123456789012"} {
		if got := asText(text); got != "'"+text {
			t.Errorf("%q is written as %q", text, got)
		}
	}
	for _, text := range []string{"", "0", "1969", "Mars", "May", "3 metres", "Apollo 11", "a=b", "Wisła"} {
		if got := asText(text); got != text {
			t.Errorf("%q is written as %q", text, got)
		}
	}
}

func TestResultsHaveEveryAnswerAndTheTotals(t *testing.T) {
	options, _ := trivia.Options{Players: 2, Names: []string{"=Owls"}, InOrder: true, Questions: []trivia.Question{
		{Text: `Is "x", here?`, Correct: "3/4", Wrong: []string{"b", "c"}, InOrder: []string{"b", "3/4", "c"}, Explanation: "Two\nlines."},
		{Text: "Next?", Correct: "a", Wrong: []string{"b"}},
	}}.Encode()
	run, err := trivia.Versions(trivia.Bank{Version: 2})[0].Start(mode.Setup{Kind: mode.Practice, Seed: "ASH", Options: options})
	rogue := trivia.Choice{Do: trivia.DoClass, Class: trivia.Rogue}
	for _, c := range []trivia.Choice{rogue, rogue, {Do: trivia.DoAnswer, Pick: 1}, {Do: trivia.DoAnswer, Pick: 2}, {Do: mode.Abandon}} {
		if err == nil {
			_, err = run.Apply(c, mode.Loadout{})
		}
	}
	var got strings.Builder
	if err == nil {
		err = writeResults(&got, run.(*trivia.Run))
	}
	const want = "\ufeff" + `round,player,turn,category,difficulty,question,given,correct,result,points,explanation,credit
1,'=Owls,own,,,"Is ""x"", here?",b,'3/4,wrong,0,"Two
lines.",
1,P2 Rogue,steal,,,"Is ""x"", here?",'3/4,'3/4,right,150,"Two
lines.",
,P2 Rogue,total,,,,,,place 1,150,,
,'=Owls,total,,,,,,place 2,0,,
`
	if err != nil || got.String() != want {
		t.Errorf("got %v and\n%s", err, got.String())
	}
}
