package pack

import (
	"strconv"
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

var (
	giftMark   = pattern(`(?i)\{\s*([=~#]|(t|f|true|false)\s*[#}])|(?m)^(::|\$CATEGORY:)`)
	giftMarkup = pattern(`^\s*\[(html|moodle|plain|markdown)\]`)
	giftWeight = pattern(`^\s*%(-?\d+(?:\.\d+)?)%`)
	htmlTag    = pattern(`<[^>]*>`)
)

// giftBlank stands for the answers where they are inside the sentence.
const giftBlank = "_____"

// giftLine is a line of a question, with its number.
type giftLine struct {
	number int
	text   string
}

// readGIFT reads Moodle's format: paragraphs such as "::Title:: Question {=right ~wrong#feedback}".
func (c *Contents) readGIFT(text string) error {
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
			return nil
		case line == "":
			afterGap = true
		case strings.HasPrefix(line, "//"):
		case isCategory:
			flush()
			category = moodleCategory(path)
		default:
			// No question begins with an answer or a closing brace, so a gap before one ends nothing.
			if afterGap && !strings.ContainsRune("=~#}", rune(line[0])) {
				flush()
			}
			paragraph, afterGap = append(paragraph, giftLine{number, line}), false
		}
	}
	flush()
	return nil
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
		return trivia.Question{Text: string(excerpt(source))}, errLongEntry
	}
	if title, titled := strings.CutPrefix(source, "::"); titled {
		if _, rest, closed := cutBare(title, "::"); closed {
			source = rest
		}
	}
	before, rest, opened := cutBare(source, "{")
	answers, after, closed := cutBare(rest, "}")
	text := giftTextReader(before + after)
	q := trivia.Question{Text: text(before)}
	if strings.TrimSpace(text(after)) != "" {
		q.Text += giftBlank + text(after)
	}
	answers, general, _ := cutBare(answers, "####")
	switch {
	case !opened:
		return q, msg.New("it has no answers in braces")
	case !closed, indexBare(rest, "{") != none:
		return q, msg.New("it does not have exactly one pair of braces")
	}
	graded, err := giftAnswers(strings.TrimSpace(answers))
	if err != nil {
		return q, err
	}
	shown := before + after
	for i, a := range graded {
		graded[i].text, graded[i].feedback, shown = text(a.text), text(a.feedback), shown+a.text
	}
	if shown = giftUnescape(shown); htmlMedia().MatchString(shown) && !isLiteral(before+after) {
		return q, errMedia
	}
	q.Explanation = text(general)
	return withGradedAnswers(q, graded)
}

// giftAnswers reads what is between the braces.
func giftAnswers(source string) (answers []gradedAnswer, err error) {
	verdict, feedback, _ := cutBare(source, "#")
	ifWrong, ifRight, _ := cutBare(feedback, "#")
	switch verdict = strings.ToUpper(strings.TrimSpace(verdict)); {
	case source == "":
		return nil, msg.New("it is an essay question")
	case verdict == "":
		return nil, msg.New("it is a numeric question, with no options")
	case verdict == "T", verdict == "TRUE":
		return []gradedAnswer{{"True", ifRight, fullCredit}, {"False", ifWrong, 0}}, nil
	case verdict == "F", verdict == "FALSE":
		return []gradedAnswer{{"True", ifWrong, 0}, {"False", ifRight, fullCredit}}, nil
	case indexBare(source, "~") == none && strings.Contains(source, "->"):
		return nil, msg.New("it is a matching question")
	case indexBare(source, "~") == none:
		return nil, msg.New("it is a short-answer question, with no wrong answers")
	case source[0] != '=' && source[0] != '~':
		return nil, msg.New("its first answer begins with neither = nor ~")
	}
	// Where each answer has a line of its own, an = inside a line is text, as in "~1 + 1 = 3".
	marks := []string{"=", "~"}
	if strings.Count(source, "\n=")+strings.Count(source, "\n~") > 1 && !strings.Contains(source, " ~") {
		marks = []string{"\n=", "\n~"}
	}
	for source != "" {
		end := len(source)
		if next := indexBare(source[1:], marks...); next != none {
			end = next + 1
		}
		answers, source = append(answers, giftAnswer(source[:end])), strings.TrimPrefix(source[end:], "\n")
	}
	return answers, nil
}

// giftAnswer reads one answer, such as "~%50%text#feedback".
func giftAnswer(source string) (a gradedAnswer) {
	if a.text = source[1:]; source[0] == '=' {
		a.credit = fullCredit
	}
	if weight := giftWeight().FindStringSubmatch(a.text); weight != nil {
		a.credit, _ = strconv.ParseFloat(weight[1], 64) // the pattern admits only numbers
		a.text = a.text[len(weight[0]):]
	}
	// A # with no feedback after it belongs to the answer, as in C#.
	if text, feedback, _ := cutBare(a.text, "#"); strings.TrimSpace(feedback) != "" || strings.HasSuffix(text, " ") {
		a.text, a.feedback = text, strings.TrimSpace(feedback)
	}
	return a
}

var giftEscape = pattern(`\\[~=#{}:\\n]`)

func giftUnescape(text string) string {
	return giftEscape().ReplaceAllStringFunc(text, func(escape string) string { return strings.Replace(escape[1:], "n", " ", 1) })
}

// isLiteral reports whether a question's tags are text. As in Moodle they are HTML unless it is marked [plain],
// but an unmarked question about tags would make no sense without them.
func isLiteral(question string) bool {
	if markup := giftMarkup().FindStringSubmatch(question); markup != nil {
		return markup[1] == "plain"
	}
	return strings.Contains(question, "<") && !strings.Contains(question, "</") && aboutMarkup().MatchString(htmlTag().ReplaceAllString(question, ""))
}

// giftTextReader returns the function that makes plain text of each part of a question. A part may have its own mark.
func giftTextReader(question string) func(string) string {
	usual := isLiteral(question)
	return func(text string) string {
		literal := usual
		if markup := giftMarkup().FindStringSubmatch(text); markup != nil {
			text, literal = text[len(markup[0]):], markup[1] == "plain"
		}
		if literal {
			return giftUnescape(text)
		}
		return fromHTML(giftUnescape(text))
	}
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
