package pack_test

import "testing"

var jsonExamples = []example{
	{"entities are decoded once", `{"response_code":0,"results":[{"question":" Is &quot;1+1&quot; 100%25?","correct_answer":"&lt;b&gt;","incorrect_answers":["&amp;lt;","&pi;"]}]}`,
		[]string{`Is "1+1" 100%25? = <b> / &lt; / π`}},
	{"url3986", `[{"question":"Is%20C%2B%2B%20caf%C3%A9%3F","correct_answer":"%26amp%3B","incorrect_answers":["No"]}]`, []string{"Is C++ café? = &amp; / No"}},
	{"urlLegacy", `[{"question":"Fire+is+hot.","correct_answer":"It+is","incorrect_answers":["C%2B%2B"]}]`, []string{"Fire is hot. = It is / C++"}},
	{"base64", `[{"type":"Ym9vbGVhbg==","question":"V2h5Pw==","correct_answer":"eA==","incorrect_answers":["eQ=="]},
		{"type":"Ym9vbGVhbg==","question":"V2h5Pw==","correct_answer":"e","incorrect_answers":["eQ=="]}]`, []string{"Why? = x / y", "2: encoding is damaged"}},
	{"plain text that only looks encoded", `[{"question":"2+2","correct_answer":4,"incorrect_answers":[5.0]},{"question":"Rome","correct_answer":true}]`,
		[]string{"2+2 = 4 / 5.0", "Rome = True / False"}},
	{"several replies", "{\"results\":[\n{\"question\":\"P?\",\"correct_answer\":\"x\",\"incorrect_answers\":[\"y\"]},\nnull]}\n[{\"results\":[\n{\"question\":\"Q?\",\"incorrect_answers\":\"y\"}]}]",
		[]string{"P? = x / y", "3: not an object", "5: no answer is marked"}},
	{"any wrapper, and keys from 0", `{"meta":{"a":"1","b":"2","c":"3","d":"4"},"rounds":[{"name":"One","items":[{"text":"P?","choices":["x","y"],"correctIndex":1,"explanation":"So."}]}]}`,
		[]string{"P? = y / x # So."}},
	{"unknown keys, under names", `{"q1":{"kysymys":"P?","svar":["x","y"],"oikea":"y"},"q2":{"kysymys":"Q?","svar":["z","w"],"oikea":"z"}}`, []string{"P? = y / x", "Q? = z / w"}},
	{"marked options", `[{"question":{"text":"P?"},"answers":[{"text":"x","isCorrect":false},{"text":"y","isCorrect":true}]},
		{"question":"Q?","answers":[{"text":"x","isCorrect":true},{"text":"y","isCorrect":true}]}]`, []string{"P? = y / x", "2: more than one"}},
	{"options by their ids", `[{"question":"P?","options":[{"id":"b","text":"x"},{"id":"a","text":"y"}],"answer":["a"]},{"question":"Q?","options":{"A":"x","B":"y"},"answer":"B"}]`,
		[]string{"P? = y / x", "Q? = y / x"}},
	{"lists of lists", `[["P?","x","y","B"],["Q?","z","w","A"]]`, []string{"P? = y / x", "Q? = z / w"}},
}

var letteredExamples = []example{
	{"Aiken", "My quiz\n\nA. A. Milne wrote\nwhich book?\na) Emma\nb) Pooh\nAnswer:b\nNote?\nA. B\nB. A\nANSWER: A\n",
		[]string{"A. A. Milne wrote which book? = Pooh / Emma", "Note? = B / A", "1: no options"}},
	{"Aiken's faults", "P?\nA. x\nB. y\nQ?\nA. x\nB. y\nANSWER: C\n\nR?\nA. x\nB. y\nANSWER: A, B\n\nS?\nA. x\nB. y\nANSWER: A",
		[]string{"S? = x / y", "1: no answer is marked", "4: not one of the options", "9: more than one right"}},
	{"Aiken's explanations", "P?\nA. x\nB. y\nANSWER: A - because x is.\nQ?\nA. x\nB. y\nANSWER: B\nAs y is,\nand was.\n\nR?\nA. x\nB. y\nAnswer: b) y\n\nExplanation: It is,\nand was.\nS\nis?\nA. x\nB. y\nANSWER: A",
		[]string{"P? = x / y # because x is.", "Q? = y / x # As y is, and was.", "R? = y / x # It is, and was.", "S is? = x / y"}},
	{"Aiken's keys that only begin like a letter", "P?\nA. A dog\nB. A cat\nANSWER: A cat\nQ?\nA. x\nB. y\nANSWER: A) y\nR?\nA. x\nB. y\nANSWER: A) x, B) y",
		[]string{"P? = A cat / A dog", "5: not one of the options", "9: more than one right"}},
	{"OpenTriviaQA", "\n#Q Who said:\nA: hello\n^ B\nA B\nB A\n\n#Q P?\n^ z\nA x\nB y\n\n#Q Q?\n^ x\nA x\nC y\n\nR?\n^ x\nA x\n\n#Q S?\nA x\nB y",
		[]string{"Who said: A: hello = B / A", "8: not one of the options", "13: line 16", "18: does not begin with #Q", "22: no answer is marked"}},
}

var giftExamples = []example{
	{"choices", "// mine\n$CATEGORY: top/Art\n\n::One::Is 1\\=1 \\{so\\}?{\n  =Yes#Good\n\n  ~%50%Maybe\n  ~No####Overall\n}\n\nFire is {~cold ~%100%hot} today.\nIce is warm.{F#No}\nWhich?{=C# ~<b>}",
		[]string{"Is 1=1 {so}? = Yes / Maybe / No # Overall", "Fire is _____ today. = hot / cold", "Ice is warm. = False / True", "Which? = C# / <b>"}},
	{"feedback", "P? {\n=1 + 1 = 2#It adds up.\n~x#No.\n~All of the above\n}\n\nQ.{T#It is so.#Right!}\n\nR?{=x ~y#Too late.}",
		[]string{"P? = 1 + 1 = 2 / x / All of the above [1 + 1 = 2 / x / All of the above] # It adds up.", "Q. = True / False # It is so.", "R? = x / y # y: Too late."}},
	{"unmarked HTML", "Is a<b and c>d in H<sub>2</sub>O?{T}\n\nWhat does the <br> tag do?{=x ~y}\n\n[plain]Is <b>x</b>?{T}\n\nWho? <img src\\=a.png>{=x ~y}",
		[]string{"Is a<b and c>d in H₂O? = True / False", "What does the <br> tag do? = x / y", "Is <b>x</b>? = True / False", "7: picture"}},
	{"padding", "Which? {\x00\n=x\n~y\n}", []string{"Which? = x / y"}},
	{"HTML", "::T::[html]<p dir\\=\"ltr\">Is <b>x</b><sup>2</sup> big?</p>{=<p>&lt;marquee&gt;</p>~<blink>}\n\n[html]<img src\\=\"a\">What?{=x ~y}",
		[]string{"Is x² big? = <marquee> / <blink>", "3: picture"}},
	{"other kinds", "A?{=x =y}\n\nB?{#5:1}\n\nC?{=a->b =c->d}\n\nD?{}\n\nE?{~%50%x ~%50%y ~z}\n\nF?{~x ~y}\n\nG?{=x ~y\n\nA remark\n\nH {=x ~y} and {=z ~w}",
		[]string{"1: short-answer", "3: numeric", "5: matching", "7: essay", "9: more than one", "11: no answer is marked", "13: braces", "15: no answers", "17: braces"}},
}

var moodleExamples = []example{
	{"kinds", `<?xml version="1.0" encoding="ISO-8859-1"?><!-- mine --><quiz>
<question type="truefalse"><questiontext><text>Ice is <b>cold</b>.</text></questiontext><generalfeedback><text>It froze.</text></generalfeedback>
<answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer></question>
<question type="shortanswer"><answer fraction="100"><text>x</text></answer></question>
<question type="multichoice"><answer fraction="50"><text>x</text></answer><answer fraction="50"><text>y</text></answer></question>
<question type="multichoice"><answer fraction="100"><text><![CDATA[<img src="@@PLUGINFILE@@/a.png">]]></text></answer></question></quiz>`,
		[]string{"Ice is cold. = True / False # It froze.", "4: shortanswer", "5: more than one right", "6: picture"}},
}

func TestTwoSlashesInACategoryAreOne(t *testing.T) {
	if q := mustRead(t, "$CATEGORY: $course$/top/TCP//IP\n\nP.{T}").Questions[0]; q.Category != "TCP/IP" {
		t.Errorf("got %q", q.Category)
	}
}

func TestMoodle(t *testing.T)   { checkAll(t, moodleExamples) }
func TestJSON(t *testing.T)     { checkAll(t, jsonExamples) }
func TestLettered(t *testing.T) { checkAll(t, letteredExamples) }
func TestGIFT(t *testing.T)     { checkAll(t, giftExamples) }
