package pack_test

import (
	"encoding/csv"
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emberdeep/game/trivia"
	"emberdeep/storage/pack"
)

var tableExamples = []example{
	{"a title, empty rows, other case and order", "sep=;\nMy quiz, round 1\n;;\nWRONG 2; Correct Answer ;QUESTION;wrong_1\n\nb;x;Why, then?;a\n;;;\n",
		[]string{"Why, then? = x / a / b"}},
	{"the key as text, letter or number", "question,a,b,c,answer\nP?,x,y,z,Y\nQ?,x,y,z,c\nR?,x,y,z,1\nS?,x,y,z,(B)\nT?,x,y,z,Option 3\nU?,x,y,z,B) y\nV?,x,y,z,2.0",
		[]string{"P? = y / x / z", "Q? = z / x / y", "R? = x / y / z", "S? = y / x / z", "T? = z / x / y", "U? = y / x / z", "V? = y / x / z"}},
	{"a key follows labels, not columns", "question,option 2,option 1,option 3,correct\nP?,y,x,z,1\nQ?,,x,z,3\nR?,,x,z,2",
		[]string{"P? = x / y / z", "Q? = z / x", "4: not one of the options"}},
	{"a number among numbers, where keys are places", "question,a,b,c,answer\nP?,2,4,8,2\nQ?,x,y,z,3", []string{"P? = 4 / 2 / 8", "Q? = z / x / y"}},
	{"a number among numbers, where keys are text", "question,a,b,c,answer\nP?,2,4,8,2\nQ?,x,y,z,z", []string{"P? = 2 / 4 / 8", "Q? = z / x / y"}},
	{"a slip among keys that are text", "question,a,b,answer\nP?,x,y,y\nQ?,5,6,6\nR?,5,6,2", []string{"P? = y / x", "Q? = 6 / 5", "4: other rows give theirs as text"}},
	{"a number among numbers, with nothing to go by", "question,a,b,c,answer\nP?,2,4,8,2", []string{"2: could be that text"}},
	{"a letter among letters", "question,a,b,c,answer\nNote?,C,A,G,A\nQ?,x,y,z,B", []string{"Note? = C / A / G", "Q? = y / x / z"}},
	{"keys that may count from 0", "question,a,b,c,answer\nP?,x,y,z,0\nQ?,x,y,z,1", []string{"2: from 0 or from 1", "3: from 0 or from 1"}},
	{"a stray 0", "question,a,b,c,answer\nP?,x,y,z,0\nQ?,x,y,z,3", []string{"Q? = z / x / y", "2: not one of the options"}},
	{"Kahoot counts its options", ",Question,Answer1,Answer2,Time,Correct\n1,P?,2,1,20,1\n2,Q?,x,y,20,\"1,2\"\n3,,,,20,",
		[]string{"P? = 2 / 1", "3: more than one right answer"}},
	{"wrong answers that run past the header", "question,correct_answer,incorrect_answers\nP?,x,a,b,c\nQ?,x,a,b,c\nR?,True,False\nWell, S?,x,a,b,c",
		[]string{"P? = x / a / b / c", "Q? = x / a / b / c", "R? = True / False", "5: 6 cells where 5"}},
	{"wrong answers in one cell", "question,correct,wrong answers\nP?,x,a|b\nQ?,x,a; b &amp; c\nR?,x,\"['a, b', \"\"c's\"\"]\"\nS?,x,\"a, b\"\nT?,x,['a",
		[]string{"P? = x / a / b", "Q? = x / a / b & c", "R? = x / a, b / c's", "5: one answer or several", "6: cannot be read"}},
	{"quotes that were not doubled", "question,correct,wrong\n\"In \"Emma\", who?\",x,y\n\"Help!\" was whose?,x,\"a, b\"\nA 12\" disc?,x,y",
		[]string{`In "Emma", who? = x / y`, `"Help!" was whose? = x / a, b`, `A 12" disc? = x / y`}},
	{"an open quote costs one line", "question,correct,wrong\n\"P?,x,y\nQ?,x,y\n\"R\nR?\",x,y\nS?,x",
		[]string{"Q? = x / y", "R R? = x / y", "2: never closed", "6: no wrong answer"}},
	{"entities", "question,correct,wrong\nPok&eacute;mon&#039;s?,R&D&copy,&lt;b&gt;\nWhich HTML entity is <?,&lt;,&gt;",
		[]string{"Pokémon's? = R&D&copy / <b>", "Which HTML entity is <? = &lt; / &gt;"}},
	{"a repeated header and a bare verdict", "question,answer\nP.,TRUE\nQuestion,Answer\nQ.,false", []string{"P. = True / False", "Q. = False / True"}},
	{"no header, and a key", "P?,x,y,B\nQ?,x,y,x", []string{"P? = y / x", "Q? = x / y"}},
	{"no header, and no wrong answers", "P?,x\nQ?,y", []string{"1: no wrong answer", "2: no wrong answer"}},
	{"a fence", "```csv\nquestion,correct,wrong\nP?,x,y\nQ?,x,x\n```\n", []string{"P? = x / y", "4: both the right answer and a wrong one"}},
	{"what cannot be shown", "question,correct,wrong\nCafé\u00ad  e\u0301?,x\x00,y\nP\x1b[31m?,x,y\nQ\xff?,x,y\nR?,#REF!,y\n,x,y",
		[]string{"Café é? = x / y", "3: control character", "4: damaged character", "5: spreadsheet error", "6: question is empty"}},
}

func TestTables(t *testing.T) { checkAll(t, tableExamples) }

func TestWhatIsNotUsedIsNoted(t *testing.T) {
	contents := mustRead(t, "Question #,question,correct,wrong,wrnog 2,category,difficulty,credit\n1,P?,x,y,z,Art,Hard,Ours\n2,Q?,x,y,z,,brutal,")
	want := []trivia.Question{
		{Text: "P?", Correct: "x", Wrong: []string{"y"}, Category: "Art", Difficulty: trivia.Hard, Credit: "Ours"},
		{Text: "Q?", Correct: "x", Wrong: []string{"y"}},
	}
	notes := []string{"difficulties other than easy, medium and hard are left out", `the column "wrnog 2" is not used`}
	if !reflect.DeepEqual(contents.Questions, want) || !slices.Equal(contents.Notes, notes) {
		t.Errorf("got %+v", contents)
	}
}

func TestWhateverEncodingCSVWritesReadsBack(t *testing.T) {
	must(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.StringMatching(`[a-zé",;|'<>]{1,4}([ \n][a-z",;]{1,4}){0,2}`)
		rows := rapid.SliceOfN(rapid.SliceOfNDistinct(cell, 4, 4, oneLine), 1, 4).Draw(t, "rows")
		var file strings.Builder
		writer := csv.NewWriter(&file)
		writer.Comma = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator")
		if err := writer.WriteAll(append([][]string{{"question", "correct", "wrong 1", "wrong 2"}}, rows...)); err != nil {
			t.Fatal(err)
		}

		var want []trivia.Question
		for _, r := range rows {
			want = append(want, trivia.Question{Text: oneLine(r[0]), Correct: oneLine(r[1]), Wrong: []string{oneLine(r[2]), oneLine(r[3])}})
		}
		if got, err := pack.Read(strings.NewReader(file.String())); err != nil || !reflect.DeepEqual(got.Questions, want) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }
