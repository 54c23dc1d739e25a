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
		[]string{"P? = x / y", "3: not an object", "5: not an object"}},
}

var letteredExamples = []example{
	{"Aiken", "My quiz\n\nA. A. Milne wrote\nwhich book?\na) Emma\nb) Pooh\nAnswer:b\nNote?\nA. B\nB. A\nANSWER: A\n",
		[]string{"A. A. Milne wrote which book? = Pooh / Emma", "Note? = B / A", "1: no options"}},
	{"Aiken's faults", "P?\nA. x\nB. y\nQ?\nA. x\nB. y\nANSWER: C\n\nR?\nA. x\nB. y\nANSWER: A, B\n\nS?\nA. x\nB. y\nANSWER: A",
		[]string{"S? = x / y", "1: no answer is marked", "4: not one of the options", "9: more than one right"}},
	{"OpenTriviaQA", "\n#Q Who said:\nA: hello\n^ B\nA B\nB A\n\n#Q P?\n^ z\nA x\nB y\n\n#Q Q?\n^ x\nA x\nC y\n\nR?\n^ x\nA x\n\n#Q S?\nA x\nB y",
		[]string{"Who said: A: hello = B / A", "8: not one of the options", "13: line 16", "18: does not begin with #Q", "22: no answer is marked"}},
}

var giftExamples = []example{
	{"choices", "// mine\n$CATEGORY: top/Art\n\n::One::Is 1\\=1 \\{so\\}?{\n  =Yes#Good\n\n  ~%50%Maybe\n  ~No####Overall\n}\n\nFire is {~cold ~%100%hot} today.\nIce is warm.{F#No}\nWhich?{=C# ~<b>}",
		[]string{"Is 1=1 {so}? = Yes / Maybe / No", "Fire is _____ today. = hot / cold", "Ice is warm. = False / True", "Which? = C# / <b>"}},
	{"padding", "Which? {\x00\n=x\n~y\n}", []string{"Which? = x / y"}},
	{"HTML", "::T::[html]<p dir\\=\"ltr\">Is <b>x</b><sup>2</sup> big?</p>{=<p>&lt;marquee&gt;</p>~<blink>}\n\n[html]<img src\\=\"a\">What?{=x ~y}",
		[]string{"Is x^2 big? = <marquee> / <blink>", "3: picture"}},
	{"other kinds", "A?{=x =y}\n\nB?{#5:1}\n\nC?{=a->b =c->d}\n\nD?{}\n\nE?{~%50%x ~%50%y ~z}\n\nF?{~x ~y}\n\nG?{=x ~y\n\nA remark\n\nH {=x ~y} and {=z ~w}",
		[]string{"1: short-answer", "3: numeric", "5: matching", "7: essay", "9: more than one", "11: no answer is marked", "13: braces", "15: no answers", "17: braces"}},
}

func TestJSON(t *testing.T)     { checkAll(t, jsonExamples) }
func TestLettered(t *testing.T) { checkAll(t, letteredExamples) }
func TestGIFT(t *testing.T)     { checkAll(t, giftExamples) }
