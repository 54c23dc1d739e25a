package pack

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"emberdeep/game/msg"
)

// Column is what a column of a table holds, by its name in a list of columns.
type Column string

// What a column can hold.
const (
	Unused   Column = "skip"
	Question Column = "question"
	// Key is the right answer, in whichever notation the table shows. The next four each fix one.
	Key         Column = "correct"
	KeyAsText   Column = "correct-text"
	KeyAsLetter Column = "correct-letter"
	KeyFrom0    Column = "correct-from-0"
	KeyFrom1    Column = "correct-from-1"
	// Option is an answer that may be the right one, and Options is a list of those in one cell.
	Option  Column = "option"
	Options Column = "options"
	// Wrong is a wrong answer, and Wrongs is a list of those in one cell.
	Wrong       Column = "wrong"
	Wrongs      Column = "wrong-answers"
	Explanation Column = "explanation"
	Category    Column = "category"
	Difficulty  Column = "difficulty"
	Credit      Column = "credit"

	unknown    Column = ""
	bareAnswer Column = "answer" // the key or, if there are several, an option
	timeLimit  Column = "time"
)

// Columns lists what a player can say of a column.
func Columns() []Column {
	return []Column{Question, Key, KeyAsText, KeyAsLetter, KeyFrom0, KeyFrom1, Option, Options, Wrong, Wrongs, Explanation, Category, Difficulty, Credit, Unused}
}

// ParseColumns reads a list parted by commas. Each item is a [Column], or any heading that is recognised.
func ParseColumns(list string) (columns []Column, err error) {
	for name := range strings.SplitSeq(list, ",") {
		column := Column(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(Columns(), column) {
			column = columnHeaded(name)
		}
		switch column {
		case unknown:
			if strings.ContainsFunc(name, unicode.IsLetter) {
				return nil, msg.New("there is no kind of column called %q: the kinds are %s", excerpt(name), joinColumns(Columns(), ", "))
			}
			column = Unused
		case timeLimit:
			column = Unused
		}
		columns = append(columns, column)
	}
	return columns, nil
}

func joinColumns(columns []Column, separator string) msg.Verbatim {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = string(column)
	}
	return msg.Verbatim(strings.Join(names, separator))
}

// headings are matched in order against a heading's bare name. They are hints: most tables read without them.
// Other languages are here only where no content could tell, as between the right answer and the wrong ones.
var headings = []struct {
	column  Column
	pattern func() *regexp.Regexp
}{
	{Question, pattern(`^(questions?(text|title)?|prompt|q|pregunta|pergunta|frage|domanda|vraag|pytanie|вопрос)$`)},
	{Explanation, pattern(`^((answer|correct|general)?(explanation|feedback|rationale)(text)?|reason|explicaci[oó]n|explication|erklärung)$`)},
	{Key, pattern(`^((correct|right)(answers?|ans|option|opt|choice)?|answer|ans|solution)(letter|number|num|no|text|index|idx|id|key|option)$`)},
	{Key, pattern(`^((correct|right)(answers?|ans|option|opt|choice)?|key|solution|(respuesta|resposta)?corr?ec?ta|richtige?(antwort)?|lösung|bonneréponse)$`)},
	{bareAnswer, pattern(`^(answer|ans|respuesta|resposta|antwort|réponse|risposta)$`)},
	{Wrongs, pattern(`^((incorrect|wrong|false)(answers|options|choices)|distractors)$`)},
	{Wrong, pattern(`^((incorrect|wrong|false)(answers?|ans|options?|choices?)?|distractor|(respuesta|resposta)?incorr?ec?ta|falsche?(antwort)?|mauvaiseréponse)(no)?(\d|[a-h])?$`)},
	{Options, pattern(`^(answers|options|choices)$`)},
	{Option, pattern(`^((answer|ans|option|opt|choice|alternative)(option|choice|no)?)?(\d|[a-h])$|^(option|choice)$`)},
	{Category, pattern(`^(cat[ae]gory|topic|subject|categor[ií]a|catégorie|kategorie)$`)},
	{Difficulty, pattern(`^(difficulty(level)?|level)$`)},
	{Credit, pattern(`^(credit|attribution)$`)},
	{timeLimit, pattern(`^time(limit.*|sec|seconds|inseconds)?$`)},
	{Unused, pattern(`^((question)?(id|no|nr|number|type)|notes?|comments?|points?|marks?|score|hint|ignore)$`)},
}

// aside is what Kahoot's template adds to a heading, as in "Correct answer(s) - choose at least one".
var aside = pattern(`\(\D[^)]*\)| [-–—] \D.*`)

// bareName returns a heading's letters and digits, in lower case.
func bareName(heading string) string {
	const longest = 200
	name := strings.ToLower(tidy(heading[:min(len(heading), longest)]))
	name = strings.ReplaceAll(aside().ReplaceAllString(name, ""), "#", "no")
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}

func columnHeaded(heading string) Column {
	name := bareName(heading)
	for _, h := range headings {
		if h.pattern().MatchString(name) {
			return h.column
		}
	}
	return unknown
}

// splitLabel parts a heading such as "Antwort B" into its stem and its last character.
func splitLabel(heading string) (stem string, label rune) {
	name := []rune(bareName(heading))
	if len(name) == 0 {
		return "", 0
	}
	return string(name[:len(name)-1]), name[len(name)-1]
}
