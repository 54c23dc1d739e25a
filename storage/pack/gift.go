package pack

import (
	"errors"
	"strconv"
	"strings"

	"emberdeep/game/trivia"
)

var (
	giftMark   = pattern(`(?i)\{\s*([=~#]|(t|f|true|false)\s*[#}])|(?m)^(::|\$CATEGORY:)`)
	giftMarkup = pattern(`^\s*\[(html|moodle|plain|markdown)\]`)
	giftWeight = pattern(`^\s*%(-?\d+(?:\.\d+)?)%`)

	htmlMedia = pattern(`(?i)<(img|audio|video|object|iframe|table)\b`)
	htmlBreak = pattern(`(?i)</?(p|br|div|li|ul|ol|h\d|pre)(\s[^>]*|/)?>`)
	htmlStyle = pattern(`(?i)</?(a|b|i|u|em|strong|span|font|code)(\s[^>]*)?>|</su[bp]>`)
)

// giftBlank stands for the answers where they are inside the sentence.
const giftBlank = "_____"

// giftLine is a line of a question, with its number.
type giftLine struct {
	number int
	text   string
}

// readGIFT reads Moodle's format: paragraphs such as "::Title:: Question {=right ~wrong#feedback}".
func (c *Contents) readGIFT(text string) {
	var paragraph []giftLine
	var category string
	flush := func() {
		c.addGIFTParagraph(paragraph, category)
		paragraph = nil
	}
	afterGap := false
	for number, line := range numberedLines(text) {
		switch path, isCategory := strings.CutPrefix(line, "$CATEGORY:"); {
		case c.overfull():
			return
		case line == "":
			afterGap = true
		case strings.HasPrefix(line, "//"):
		case isCategory:
			flush()
			category = path[strings.LastIndexByte(path, '/')+1:]
		default:
			// No question begins with an answer or a closing brace, so a gap before one ends nothing.
			if afterGap && !strings.ContainsRune("=~#}", rune(line[0])) {
				flush()
			}
			paragraph, afterGap = append(paragraph, giftLine{number, line}), false
		}
	}
	flush()
}

// addGIFTParagraph adds one question, or several that were written with no blank line between them.
// Each but the last ends with the line of its closing brace.
func (c *Contents) addGIFTParagraph(lines []giftLine, category string) {
	groups := 0
	for _, line := range lines {
		if indexBare(line.text, "}") != none {
			groups++
		}
	}
	var question []string
	for i, line := range lines {
		question = append(question, line.text)
		if indexBare(line.text, "}") != none {
			groups--
		} else if i < len(lines)-1 {
			continue
		}
		if (groups > 0 || i == len(lines)-1) && !c.overfull() {
			q, fault := giftQuestion(strings.Join(question, "\n"))
			q.Category = category
			c.add(lines[i+1-len(question)].number, q, fault)
			question = nil
		}
	}
}

func giftQuestion(source string) (trivia.Question, error) {
	if len(source) > maxEntryBytes {
		return trivia.Question{Text: excerpt(source)}, errLongEntry
	}
	if title, titled := strings.CutPrefix(source, "::"); titled {
		if _, rest, closed := cutBare(title, "::"); closed {
			source = rest
		}
	}
	before, rest, opened := cutBare(source, "{")
	answers, after, closed := cutBare(rest, "}")
	isHTML := strings.HasPrefix(strings.TrimSpace(before), "[html]")
	q := trivia.Question{Text: before}
	if strings.TrimSpace(giftText(after, isHTML)) != "" {
		q.Text += giftBlank + after
	}

	var fault error
	switch {
	case !opened:
		fault = errors.New("it has no answers in braces")
	case !closed, indexBare(rest, "{") != none:
		fault = errors.New("it does not have exactly one pair of braces")
	case isHTML && htmlMedia().MatchString(source):
		fault = errors.New("it needs a picture, a table or a recording")
	default:
		q.Correct, q.Wrong, fault = giftAnswers(answers)
	}
	return rewrite(q, func(text string) string { return giftText(text, isHTML) }), fault
}

// giftAnswers reads what is between the braces. An answer that earns part of the credit counts as wrong.
func giftAnswers(source string) (correct string, wrong []string, err error) {
	source, _, _ = cutBare(source, "####")
	source = strings.TrimSpace(source)
	verdict, _, _ := cutBare(source, "#")
	switch verdict = strings.ToUpper(strings.TrimSpace(verdict)); {
	case source == "":
		return "", nil, errors.New("it is an essay question")
	case verdict == "":
		return "", nil, errors.New("it is a numeric question, with no options")
	case verdict == "T", verdict == "TRUE":
		return "True", nil, nil
	case verdict == "F", verdict == "FALSE":
		return "False", nil, nil
	case indexBare(source, "~") == none && strings.Contains(source, "->"):
		return "", nil, errors.New("it is a matching question")
	case indexBare(source, "~") == none:
		return "", nil, errors.New("it is a short-answer question, with no wrong answers")
	case source[0] != '=' && source[0] != '~':
		return "", nil, errors.New("its first answer begins with neither = nor ~")
	}

	var right []string
	partly := 0
	for source != "" {
		end := len(source)
		if next := indexBare(source[1:], "=", "~"); next != none {
			end = next + 1
		}
		text, credit := giftAnswer(source[:end])
		if source = source[end:]; credit >= fullCredit {
			right = append(right, text)
			continue
		}
		if wrong = append(wrong, text); credit > 0 {
			partly++
		}
	}
	switch {
	case len(right) > 1, len(right) == 0 && partly > 1:
		return "", nil, errSeveralRight
	case len(right) == 0:
		return "", nil, errNoKey
	}
	return right[0], wrong, nil
}

const fullCredit = 100 // percent

// giftAnswer reads one answer, such as "~%50%text#feedback".
func giftAnswer(source string) (text string, credit float64) {
	if text = source[1:]; source[0] == '=' {
		credit = fullCredit
	}
	if weight := giftWeight().FindStringSubmatch(text); weight != nil {
		credit, _ = strconv.ParseFloat(weight[1], 64) // the pattern admits only numbers
		text = text[len(weight[0]):]
	}
	// A # with no feedback after it belongs to the answer, as in C#.
	if answer, feedback, _ := cutBare(text, "#"); strings.TrimSpace(feedback) != "" || strings.HasSuffix(answer, " ") {
		text = answer
	}
	return text, credit
}

var giftEscape = pattern(`\\[~=#{}:\\n]`)

// giftText returns plain text. Tags are taken out only where the question says that it is HTML, and only those that set type.
func giftText(text string, isHTML bool) string {
	if markup := giftMarkup().FindStringSubmatch(text); markup != nil {
		text, isHTML = text[len(markup[0]):], markup[1] == "html"
	}
	text = giftEscape().ReplaceAllStringFunc(text, func(escape string) string { return strings.Replace(escape[1:], "n", " ", 1) })
	if !isHTML {
		return text
	}
	text = strings.ReplaceAll(strings.ReplaceAll(text, "<sup>", "^"), "<sub>", "_")
	return unescape(htmlStyle().ReplaceAllString(htmlBreak().ReplaceAllString(text, " "), ""))
}

// indexBare returns the offset of the first of some marks that no backslash escapes, or none.
func indexBare(text string, marks ...string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
			continue
		}
		for _, mark := range marks {
			if strings.HasPrefix(text[i:], mark) {
				return i
			}
		}
	}
	return none
}

// cutBare is [strings.Cut] at a mark that no backslash escapes.
func cutBare(text, mark string) (before, after string, found bool) {
	if i := indexBare(text, mark); i != none {
		return text[:i], text[i+len(mark):], true
	}
	return text, "", false
}
