package pack

import (
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

var moodleMark = pattern(`(?s)^(<\?.*?\?>\s*|<!.*?>\s*)*<quiz[\s>]`)

type moodleQuestion struct {
	Type     string     `xml:"type,attr"`
	Category string     `xml:"category>text"`
	Text     moodleText `xml:"questiontext"`
	Image    string     `xml:"image"`
	Feedback moodleText `xml:"generalfeedback"`
	Answers  []struct {
		moodleText
		Fraction string     `xml:"fraction,attr"`
		Feedback moodleText `xml:"feedback"`
	} `xml:"answer"`
}

type moodleText struct {
	Format string `xml:"format,attr"`
	Text   struct {
		Escaped string `xml:",chardata"`
		Source  string `xml:",innerxml"`
		// Tags is HTML that was neither escaped nor put in CDATA.
		Tags []struct{} `xml:",any"`
	} `xml:"text"`
}

func (t moodleText) source() string {
	if len(t.Text.Tags) > 0 {
		return t.Text.Source
	}
	return t.Text.Escaped
}

func (t moodleText) plain() string {
	if t.Format == "plain_text" {
		return t.source()
	}
	return fromHTML(t.source())
}

// readMoodle reads the XML that Moodle exports.
func (c *Contents) readMoodle(text string) error {
	file := xml.NewDecoder(strings.NewReader(text))
	file.Entity = xml.HTMLEntity
	file.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	category := ""
	for !c.overfull() {
		line, _ := file.InputPos()
		token, err := file.Token()
		if start, opens := token.(xml.StartElement); opens && start.Name.Local == "question" {
			var entry moodleQuestion
			if err = file.DecodeElement(&entry, &start); entry.Type == "category" {
				category = moodleCategory(entry.Category)
			} else {
				q, fault := entry.question()
				q.Category = category
				c.add(line, q, fault)
			}
		}
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return msg.New("the XML is broken: %s", msg.Verbatim(printable(err.Error())))
		}
	}
	return nil
}

func (m moodleQuestion) question() (trivia.Question, error) {
	source := m.Text.source()
	var answers []gradedAnswer
	for _, a := range m.Answers {
		credit, _ := strconv.ParseFloat(strings.TrimSpace(a.Fraction), 64) // none is no credit
		answers, source = append(answers, gradedAnswer{text: a.plain(), feedback: a.Feedback.plain(), credit: credit}), source+a.source()
		if len(answers) > maxColumns {
			return trivia.Question{Text: m.Text.plain()}, errLongEntry
		}
	}
	q := trivia.Question{Text: m.Text.plain(), Explanation: m.Feedback.plain()}
	switch {
	case m.Type != "multichoice" && m.Type != "truefalse" && m.Type != "multichoiceset":
		return q, msg.New("it is of Moodle's type %q, and has no options to choose one from", excerpt(m.Type))
	case strings.TrimSpace(m.Image) != "", m.Text.Format != "plain_text" && htmlMedia().MatchString(source):
		return q, errMedia
	}
	return withGradedAnswers(q, answers)
}

// moodleCategory returns the last part of a path such as "$course$/top/TCP//IP", in which // is a slash.
func moodleCategory(path string) string {
	const slash = "\x00" // decode leaves none in a file
	path = strings.TrimRight(strings.ReplaceAll(strings.TrimSpace(path), "//", slash), "/")
	name := strings.ReplaceAll(path[strings.LastIndexByte(path, '/')+1:], slash, "/")
	if name == "top" || strings.HasPrefix(name, "$") && strings.HasSuffix(name, "$") {
		return ""
	}
	return unescape(name)
}
