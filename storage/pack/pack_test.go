package pack_test

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"emberdeep/storage/pack"
)

// example is a file, with each question as "text = right / wrong / wrong [in order] # explanation",
// and then each skip as "line: part of its reason".
type example struct {
	name, file string
	want       []string
}

func mustRead(t testing.TB, file string) pack.Contents {
	t.Helper()
	contents, err := pack.Read(strings.NewReader(file), pack.Choices{})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func (e example) check(t *testing.T) {
	t.Helper()
	contents := mustRead(t, e.file)
	var got []string
	for _, q := range contents.Questions {
		line := q.Text + " = " + strings.Join(append([]string{q.Correct}, q.Wrong...), " / ")
		if q.InOrder != nil {
			line += " [" + strings.Join(q.InOrder, " / ") + "]"
		}
		if q.Explanation != "" {
			line += " # " + q.Explanation
		}
		got = append(got, line)
	}
	for _, skip := range contents.Skipped {
		line := fmt.Sprint(skip.Line, ": ", skip.Reason)
		if len(got) < len(e.want) {
			if number, part, _ := strings.Cut(e.want[len(got)], ": "); number == fmt.Sprint(skip.Line) && strings.Contains(skip.Reason.String(), part) {
				line = e.want[len(got)]
			}
		}
		got = append(got, line)
	}
	if !slices.Equal(got, e.want) {
		t.Errorf("got\n\t%s\nwant\n\t%s", strings.Join(got, "\n\t"), strings.Join(e.want, "\n\t"))
	}
}

func checkAll(t *testing.T, examples []example) {
	for _, e := range examples {
		t.Run(e.name, e.check)
	}
}

// cafe is one question in each format that is text.
var cafe = map[pack.Format]string{
	pack.JSON: `{"quiz":[{"q":"Which café’s tag?","choices":["€5","<marquee>"],"answer":"<marquee>"}]}`,
	pack.MoodleXML: "<quiz>\n<question type='multichoice'><questiontext><text>Which café’s tag?</text></questiontext>\n" +
		"<answer fraction='100'><text>&amp;lt;marquee></text></answer><answer><text>€5</text></answer></question></quiz>",
	pack.OpenTriviaDB: `[{"question":"Which café’s tag?","correct_answer":"<marquee>","incorrect_answers":["€5"]}]`,
	pack.CSV:          "question,correct,wrong\nWhich café’s tag?,<marquee>,€5\n",
	pack.TSV:          "question\tA\tB\tanswer\nWhich café’s tag?\t€5\t<marquee>\tB\n",
	pack.Aiken:        "Which café’s tag?\nA. €5\nB. <marquee>\nANSWER: B\n",
	pack.GIFT:         "Which café’s tag? {\n=<marquee>\n~€5\n}\n",
	pack.OpenTriviaQA: "#Q Which café’s tag?\n^ <marquee>\nA €5\nB <marquee>\n",
}

func TestEveryFormatReadsAlikeHoweverItIsSaved(t *testing.T) {
	charsets := []encoding.Encoding{
		utf.UTF8, utf.UTF8BOM, charmap.Windows1252,
		utf.UTF16(utf.LittleEndian, utf.UseBOM), utf.UTF16(utf.BigEndian, utf.UseBOM),
		utf.UTF16(utf.LittleEndian, utf.IgnoreBOM), utf.UTF16(utf.BigEndian, utf.IgnoreBOM),
	}
	for format, text := range cafe {
		for _, charset := range charsets {
			for _, end := range []string{"\n", "\r\n", "\r", "  \n\n"} {
				t.Run(fmt.Sprintf("%s/%s/%q", format, charset, end), func(t *testing.T) {
					file, err := charset.NewEncoder().String(strings.ReplaceAll(text, "\n", end))
					if err != nil {
						t.Fatal(err)
					}
					example{file: file, want: []string{"Which café’s tag? = <marquee> / €5"}}.check(t)
					if got := mustRead(t, file).Format; got != format {
						t.Errorf("read as %s", got)
					}
				})
			}
		}
	}
}

var refusals = []struct{ file, cause string }{
	{"", "no questions"},
	{"question,correct,wrong\n", "no questions"},
	{"[]", "no questions"},
	{"Dear reader", "not a question pack"},
	{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a question pack"},
	{"\x1f\x8b\x08\x00\x00\x00\xff\xfe\xfd\xfc\xfb\xfa", "not a question pack"},
	{"\xd0\xcf\x11\xe0", "save it as xlsx"},
	{"PK\x03\x04", "damaged"},
	{"question,correct,wrong\n\xd1\xf2\xee\xeb\xe8\xf6\xe0?,\xcc\xee\xf1\xea\xe2\xe0,x", "which encoding"},
	{"question,correct,wrong\nWhich is the longest river of Poland?,Wis\xb3a,Odra", "which encoding"},
	{"Largest?,Ten,One,Two\n", "nothing shows which answer is right"},
	{"\nquestion,A,B\nWhy?,x,y", "nothing shows which answer is right"},
	{"question,option1,option2,round\nP?,x,y,1\nQ?,x,y,1", "counted from 0"},
	{"Wren,Owl,Finch,B\nGobi,Thar,Sahara,A", "no column holds the questions"},
	{"question,answer,source,author\nWhich is red?,Mars,Atlas,Me", "nothing shows"},
	{"How many humps?,2,1,5,7\nHow many sides?,3,4,5,6\n", "nothing shows"},
	{"question,answer,correct,wrong\nWhy?,x,y,z", "two ways"},
	{"P?,a1,b1,c1,A,C\nQ?,a2,b2,c2,B,A", "two ways"},
	{"question,a,b,c,answer\nP?,2,4,8,2", "the text of an option or a number counted from 1"},
	{"question,a,b,c,answer\nP?,x,y,z,1\nQ?,x,y,z,2", "counted from 1 or a number counted from 0"},
	{"question,a,b,c,answer\nP?,x,y,z,0\nQ?,x,y,z,3\nR?,x,y,z,1", "counted from 1 or a number counted from 0"},
	{"question,option1,option2,option3,correct index\nP?,x,y,z,1", "counted from 0"},
	{`[{"question":"P?","options":["x","y","z"],"answer":1}]`, "counted from 0"},
	{"P?,Art,a1,b1,c1,d1,D\nQ?,Maps,a2,b2,c2,d2,A", "never the right one"},
	{"<quiz><question>", "XML is broken"},
	{`{"response_code":5,"result":[]}`, "response code 5"},
	{"[\n{\"question\":\"Why?\",\n}]", "broken on line 3"},
	{"[{\"question\":\n\"Wh", "broken on line 2"},
	{"// mine\n[{}]", "broken on line 1"},
}

func TestARefusalNamesItsCause(t *testing.T) {
	for _, c := range refusals {
		if _, err := pack.Read(strings.NewReader(c.file), pack.Choices{}); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: got %v, want %q", c.file, err, c.cause)
		}
	}
}

// endless counts what is read of a file that never ends.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestLimits(t *testing.T) {
	var file endless
	if _, err := pack.Read(&file, pack.Choices{}); err == nil || !strings.Contains(err.Error(), "over 16 MB") || file.read > pack.MaxMegabytes<<20+1 {
		t.Errorf("got %v after %d bytes", err, file.read)
	}
	if _, err := pack.Read(strings.NewReader("#Q a"+strings.Repeat("\n", 3<<20)), pack.Choices{}); err == nil || !strings.Contains(err.Error(), "lines") {
		t.Errorf("got %v", err)
	}
	long := strings.Repeat("1,", 40_000)
	for _, file := range []string{`{"question":"Why?","incorrect_answers":[` + long + `1]}`, "Why?{=" + long + "~y}", "question,answer\n\"" + long + `",x`} {
		if skip := mustRead(t, file).Skipped[0]; skip.Reason.String() != "it is far too long" {
			t.Errorf("%.20q: got %+v", file, skip)
		}
	}
	for start, entry := range map[string]string{"question,answer\n": "a,b\n", "{}": `{"q":"a"}`, "": "#Q a\n"} {
		_, err := pack.Read(io.MultiReader(strings.NewReader(start), strings.NewReader(strings.Repeat(entry, pack.MaxEntries+1))), pack.Choices{})
		if err == nil || !strings.Contains(err.Error(), "entries") {
			t.Errorf("%q: got %v", entry, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, e := range slices.Concat(tableExamples, jsonExamples, letteredExamples, giftExamples, moodleExamples) {
		f.Add([]byte(e.file))
	}
	for _, c := range refusals {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		contents, err := pack.Read(bytes.NewReader(file), pack.Choices{})
		shown := []string{fmt.Sprint(contents.Notes, contents.Table, err)}
		for _, q := range contents.Questions {
			if err := q.Validate(); err != nil {
				t.Errorf("%+v: %v", q, err)
			}
			shown = append(append(shown, q.Text, q.Correct, q.Category, q.Credit, q.Explanation), q.Wrong...)
		}
		for _, skip := range contents.Skipped {
			if skip.Line < 1 || skip.Reason.IsZero() {
				t.Errorf("%+v lacks its line or its reason", skip)
			}
			shown = append(shown, skip.Place().String(), skip.Excerpt, skip.Reason.String())
		}
		if text := strings.Join(shown, ""); strings.ContainsFunc(text, unicode.IsControl) {
			t.Errorf("a control character is in %q", text)
		}
		if again, _ := pack.Read(bytes.NewReader(file), pack.Choices{}); !reflect.DeepEqual(again, contents) {
			t.Error("a second reading differs")
		}
	})
}

// BenchmarkRead reads files of two sizes, to show that the cost of a byte is level.
func BenchmarkRead(b *testing.B) {
	for _, format := range []pack.Format{pack.OpenTriviaDB, pack.CSV, pack.Aiken, pack.GIFT, pack.OpenTriviaQA} {
		header, entry := "", cafe[format]+"\n"
		if format == pack.CSV {
			header, entry, _ = strings.Cut(entry, "\n")
		}
		for _, questions := range []int{5_000, 50_000} {
			file := header + "\n" + strings.Repeat(entry, questions)
			b.Run(fmt.Sprint(format, "/", questions), func(b *testing.B) {
				b.SetBytes(int64(len(file)))
				for b.Loop() {
					mustRead(b, file)
				}
			})
		}
	}
}
