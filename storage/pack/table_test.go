package pack_test

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"emberdeep/game/trivia"
	"emberdeep/storage/pack"
)

var tableExamples = []example{
	{"a title, empty rows, other case and order", "sep=;\nMy quiz, round 1\n;;\nWRONG 2; Correct Answer ;QUESTION;wrong_1\n\nb;x;Why, then?;a\n;;;\n",
		[]string{"Why, then? = x / a / b"}},
	{"letters, however they are written, and a row that disagrees", "question,a,b,c,answer\nP?,x,y,z,c\nQ?,x,y,z,(B)\nR?,x,y,z,Option A\nS?,x,y,z,B) y\nT?,x,y,z,1",
		[]string{"P? = z / x / y", "Q? = y / x / z", "R? = x / y / z", "S? = y / x / z", "6: the other rows use the label"}},
	{"a key follows labels, not columns", "question,option 2,option 1,option 3,correct\nP?,y,x,z,1\nQ?,,x,z,3.0\nR?,,x,z,option3",
		[]string{"P? = x / y / z", "Q? = z / x", "R? = z / x"}},
	{"numbered headings settle where numbers begin", "question,option1,option2,option3,correct\nP?,x,y,z,1", []string{"P? = x / y / z"}},
	{"headings in a language that is not known", "Tietovisa\nnro;kysymys;vastaus 1;vastaus 2;oikea;aihe\n1;Mikä?;x;y;B;Taide\n2;Kuka?;z;w;A;Kartat",
		[]string{"Mikä? = y / x", "Kuka? = z / w"}},
	{"answers that look like headings", "Who is it?,M,R,S,B\nWho equips Bond?,Q,A,M,A", []string{"Who is it? = R / M / S", "Who equips Bond? = Q / A / M"}},
	{"a series of headings in any order", "oikea,vastaus 2,vastaus 1,kysymys\nA,y,x,Mikä on?\nB,w,z,Kuka on?", []string{"Mikä on? = x / y", "Kuka on? = w / z"}},
	{"keys in another alphabet", "Задание,А,Б,В,Ответ\nКто?,x,y,z,Б\nЧто?,x,y,z,В", []string{"Кто? = y / x / z", "Что? = z / x / y"}},
	{"keys in an unknown notation are not taken for answers", "question,answer,a,b,c\nP?,ii,x,y,z\nQ?,iii,x,y,z\nR?,The zoo.,cat,dog,zoo",
		[]string{"2: not one of", "3: not one of", "4: not one of"}},
	{"one bad key among sums", "question,option1,option2,option3,answer\nP?,5,6,7,3\nQ?,8,9,10,1\nR?,11,12,13,9",
		[]string{"P? = 7 / 5 / 6", "Q? = 8 / 9 / 10", "4: not one of"}},
	{"labels on the options", "question,a,b,answer,explanation\n1. P?,A) x,B) y,y,As y is.\n2. Q?,A. Milne,Kipling,Kipling,",
		[]string{"P? = y / x # As y is.", "Q? = Kipling / A. Milne"}},
	{"a number that is part of a question", "question,answer\n1. FC Köln is a club.,true\nP.,true", []string{"1. FC Köln is a club. = True / False", "P. = True / False"}},
	{"answers that speak of the others, in no order", "question,correct,wrong 1,wrong 2\nP?,None of the above,y,x\nO?,y,x,None of the above\nQ?,Both A and B,Tin,Lead\nR?,B) x,C) Both A and B,A) y",
		[]string{"P? = None of the above / y / x [x / y / None of the above]", "O? = y / x / None of the above [x / y / None of the above]",
			"R? = x / y / Both A and B [y / x / Both A and B]", "4: no order"}},
	{"a stray comma in a short row", "question,correct,wrong 1,wrong 2\nWell, is it?,Yes,No\nQ?,x,y,z", []string{"Q? = x / y / z", "2: runs on"}},
	{"options parted by commas", "question,options,answer\nP?,\"x, y, z\",y\nQ?,\"a, b, c\",a\nR?,\"1,000, 2, 3\",2", []string{"P? = y / x / z", "Q? = a / b / c", "4: one answer or several"}},
	{"a number among numbers, where keys are places", "question,a,b,c,answer\nP?,2,4,8,2\nQ?,x,y,z,3", []string{"P? = 4 / 2 / 8", "Q? = z / x / y"}},
	{"a number among numbers, where keys are text", "question,a,b,c,answer\nP?,2,4,8,2\nQ?,x,y,z,z", []string{"P? = 2 / 4 / 8", "Q? = z / x / y"}},
	{"a slip among keys that are text", "question,a,b,answer\nP?,x,y,y\nQ?,5,6,6\nR?,5,6,2", []string{"P? = y / x", "Q? = 6 / 5", "4: other rows use the text"}},
	{"a letter among letters", "question,a,b,c,answer\nNote?,C,A,G,A\nQ?,x,y,z,B", []string{"Note? = C / A / G", "Q? = y / x / z"}},
	{"keys that count from 0", "question,a,b,c,answer\nP?,x,y,z,0\nQ?,x,y,z,1", []string{"P? = x / y / z", "Q? = y / x / z"}},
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
	{"no header, and a key", "P?,x,y,z,B\nQ?,u,v,w,C\nR?,Yes,No,A", []string{"P? = y / x / z", "Q? = w / u / v", "R? = Yes / No"}},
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
	notes := []string{`the column "wrnog 2" is not used`, "difficulties other than easy, medium and hard are left out"}
	if !reflect.DeepEqual(contents.Questions, want) || fmt.Sprint(contents.Notes) != fmt.Sprint(notes) {
		t.Errorf("got %+v", contents)
	}
}

func TestThePlayersColumnsOverruleTheFile(t *testing.T) {
	for _, c := range []struct{ columns, file, want string }{
		{"-, Question, wrong, correct", "Aihe,Kysymys,Väärä,Oikea\nArt,Which?,y,x", "x"},
		{"question,a,b,c,correct-from-0", "question,1,2,3,correct\nWhich?,x,y,z,1", "y"},
		{"question,option,option,option,correct-from-1", "Which?,2,4,8,2", "4"},
		{"question,option,option,option,correct-text", "Which?,2,4,8,2", "2"},
		{"question,options,correct-from-0", `[{"q":"Which?","o":["x","y","z"],"n":1}]`, "y"},
	} {
		columns, err := pack.ParseColumns(c.columns)
		must(t, err)
		got, err := pack.Read(strings.NewReader(c.file), pack.Choices{Columns: columns})
		if err != nil || len(got.Questions) != 1 || got.Questions[0].Text != "Which?" || got.Questions[0].Correct != c.want {
			t.Errorf("%s: got %+v (%v)", c.columns, got, err)
		}
	}
	if _, err := pack.ParseColumns("question,rihgt"); err == nil || !strings.Contains(err.Error(), `"rihgt"`) {
		t.Errorf("got %v", err)
	}
}

// Whatever the headings, the notation and the other columns, a table is read rightly or put to the player.
func TestATableIsNeverMisread(t *testing.T) {
	must(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		heading := rapid.SampledFrom([]string{"", "id,topic,question,A,B,C,D,answer\n", "nro,aihe,kysymys,eka,toka,kolmas,neljäs,oikea\n"}).Draw(t, "heading")
		notation := rapid.IntRange(0, 3).Draw(t, "notation")
		rights := rapid.SliceOfN(rapid.IntRange(0, 3), 2, 12).Draw(t, "rights")
		file := heading
		for i, right := range rights {
			key := []any{fmt.Sprint("answer ", i, " of ", right), string(rune('A' + right)), right, right + 1}[notation]
			file += fmt.Sprintf("%d,Art,Which is number %[2]d?,answer %[2]d of 0,answer %[2]d of 1,answer %[2]d of 2,answer %[2]d of 3,%v\n", i+1, i, key)
		}
		got, err := pack.Read(strings.NewReader(file), pack.Choices{})
		if errors.Is(err, pack.ErrColumns) && notation > 1 {
			return
		} else if len(got.Questions) != len(rights) {
			t.Fatalf("%s: got %+v (%v)", file, got, err)
		}
		for i, q := range got.Questions {
			if q.Correct != fmt.Sprint("answer ", i, " of ", rights[i]) || len(q.Wrong) != 3 {
				t.Fatalf("%s: got %+v", file, q)
			}
		}
	})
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
		if got, err := pack.Read(strings.NewReader(file.String()), pack.Choices{}); err != nil || !reflect.DeepEqual(got.Questions, want) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func oneLine(text string) string { return strings.ReplaceAll(text, "\n", " ") }
