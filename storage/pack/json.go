package pack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/msg"
)

var jsonMark = pattern(`^((//|#).*\s+)*(\[\s*)*(\{\s*["}]|\]$)|^\[\s*\[\s*"`)

const (
	maxJSONValues = 30 * MaxEntries
	maxJSONDepth  = 32

	errNoQuestion msg.Text = "it is not an object with a question and its answers"
)

// value is a piece of JSON that remembers the order of its members and where it began.
type value struct {
	name  string // its key in an object
	kind  byte   // { for an object, [ for a list, " for a string, and otherwise 0
	text  string // a string, or a number or truth value as it was written
	items []value
	line  int
	size  int // in bytes
}

type jsonParser struct {
	*json.Decoder
	text string
	// line is that of the offset counted.
	line, counted, values int
}

// lineAt takes offsets in rising order.
func (p *jsonParser) lineAt(offset int) int {
	offset = min(max(offset, p.counted), len(p.text))
	p.line, p.counted = p.line+strings.Count(p.text[p.counted:offset], "\n"), offset
	return p.line
}

// parseJSON returns a text's values as one list.
func parseJSON(text string) (value, error) {
	p := jsonParser{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	p.UseNumber()
	all := value{kind: '['}
	for strings.TrimSpace(text[p.InputOffset():]) != "" {
		item, err := p.parse(0)
		if errors.Is(err, errTooMany) {
			return all, err
		} else if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		if err != nil {
			return all, msg.New("the JSON is broken on line %d: %s", p.lineAt(int(p.InputOffset())+1), msg.Verbatim(printable(err.Error())))
		}
		all.items = append(all.items, item)
	}
	return all, nil
}

func (p *jsonParser) parse(depth int) (v value, err error) {
	token, err := p.Token()
	if p.values++; p.values > maxJSONValues || depth > maxJSONDepth {
		return v, errTooMany
	}
	start := int(p.InputOffset())
	v.line = p.lineAt(start)
	switch token := token.(type) {
	case nil:
	case string:
		v.kind, v.text = '"', token
	case json.Delim:
		for v.kind = byte(token); err == nil && p.More(); {
			var name json.Token
			var item value
			if v.kind == '{' {
				name, err = p.Token()
			}
			if err == nil {
				item, err = p.parse(depth + 1)
			}
			item.name, _ = name.(string)
			v.items = append(v.items, item)
		}
		if err == nil {
			_, err = p.Token()
		}
	default:
		v.text = fmt.Sprint(token)
	}
	v.size = int(p.InputOffset()) - start
	return v, err
}

func (v value) isScalar() bool { return v.kind != '{' && v.kind != '[' }

// member returns the first member that a test accepts, or the zero value.
func (v value) member(is func(value) bool) value {
	if i := slices.IndexFunc(v.items, is); i != none {
		return v.items[i]
	}
	return value{}
}

func named(names ...string) func(value) bool {
	return func(v value) bool { return slices.Contains(names, bareName(v.name)) }
}

func isString(v value) bool { return v.kind == '"' }
func isFlag(v value) bool   { return v.kind == 0 && isVerdict(v.text) }

// jsonTable gathers questions as rows, with a column for each key.
type jsonTable struct {
	table
	kinds map[string]Column // of each key that has been seen
}

func (t *jsonTable) kind(v value) Column {
	kind, seen := t.kinds[v.name]
	if !seen {
		kind = columnHeaded(v.name)
		t.kinds[v.name] = kind
	}
	return kind
}

// findQuestions returns the questions inside any wrappers, together with whatever else is in their lists.
func (t *jsonTable) findQuestions(v value) (found []value) {
	isQuestion := func(item value) bool {
		return t.kind(item) == Question && (isString(item) || item.kind == '{' && isString(item.member(named("text"))))
	}
	if v.kind == '{' && slices.ContainsFunc(v.items, isQuestion) {
		return []value{v}
	}
	var others []value
	alike := 0
	for _, item := range v.items {
		if kind := t.kind(item); kind == Options || kind == Wrongs {
			continue
		}
		if inside := t.findQuestions(item); len(inside) > 0 {
			found = append(found, inside...)
		} else if item.mayBeQuestion() {
			others = append(others, item)
			alike++
		} else if v.kind == '[' && (len(item.items) > 0 || item.isScalar()) && item.member(named("responsecode")).name == "" {
			others = append(others, item)
		}
	}
	if v.kind == '[' && len(found)+alike > 0 || len(found) == 0 && alike > 1 && alike == len(v.items) {
		found = append(found, others...)
		slices.SortStableFunc(found, func(a, b value) int { return a.line - b.line })
	}
	return found
}

// mayBeQuestion tells a question under unknown keys from an option: it has text, and either a list or more members.
func (v value) mayBeQuestion() bool {
	const fewestFlat = 4
	isAnswers := func(item value) bool { return len(item.items) > 1 }
	return slices.ContainsFunc(v.items, isString) && (slices.ContainsFunc(v.items, isAnswers) || len(v.items) >= fewestFlat && !slices.ContainsFunc(v.items, isFlag))
}

// addRow lays a question out under the table's headings, which grow as new keys appear.
func (t *jsonTable) addRow(question value) {
	r := row{line: question.line}
	put := func(name, cell string) {
		column := slices.Index(t.heading.cells, name)
		if column == none && len(t.heading.cells) < maxColumns {
			column, t.heading.cells = len(t.heading.cells), append(t.heading.cells, name)
		}
		if column != none {
			r.set(column, strings.TrimSpace(cell))
		}
	}
	switch {
	case question.size > maxEntryBytes:
		r.fault, question.items = errLongEntry, nil
	case len(question.items) < 2:
		r.fault = errNoQuestion
	}
	for i, item := range question.items {
		name := cmp.Or(item.name, fmt.Sprint("column ", i+1, " of the list"))
		switch kind := t.kind(item); {
		case item.isScalar():
			put(name, item.text)
		case item.kind == '{' && isString(item.member(named("text"))):
			put(name, item.member(named("text")).text)
		case (kind == Key || kind == bareAnswer) && item.kind == '[' && len(item.items) > 0:
			if put(name, item.items[0].text); len(item.items) > 1 {
				r.fault = errSeveralRight
			}
		default:
			list, marked := item.asList()
			if put(name, list); len(marked) > 1 {
				r.fault = errSeveralRight
			} else if len(marked) == 1 {
				put("correct text", marked[0])
			}
		}
	}
	t.rows = append(t.rows, r)
}

// asList writes answers as a cell that [splitList] reads, and returns those that are marked as right.
// An answer is a scalar, or an object such as {"id": "a", "text": "Rome", "correct": true}.
func (v value) asList() (cell string, marked []string) {
	var items, labelled []string
	for _, item := range v.items {
		text, label := item.text, item.name
		if item.kind == '{' {
			id := item.member(named("id", "key", "letter"))
			words := item.member(named("text", "answer", "option", "choice", "answertext", "optiontext", "content", "value"))
			if words.name == "" {
				words = item.member(func(m value) bool { return isString(m) && m.name != id.name })
			}
			text, label = words.text, cmp.Or(label, id.text)
			if mark := item.member(named("correct", "iscorrect", "right", "isright", "isanswer", "correcta", "richtig")).text; strings.EqualFold(mark, "true") || mark == "1" {
				marked = append(marked, text)
			}
		}
		if items = append(items, strconv.Quote(text)); label != "" {
			labelled = append(labelled, strconv.Quote(label)+":"+strconv.Quote(text))
		}
	}
	switch {
	case len(items) == 0:
		return "", nil
	case len(labelled) == len(items):
		return "{" + strings.Join(labelled, ",") + "}", marked
	}
	return "[" + strings.Join(items, ",") + "]", marked
}

// readJSON reads the questions of a JSON file as a table.
func (c *Contents) readJSON(text string, columns []Column) error {
	all, err := parseJSON(text)
	if err != nil {
		return err
	}
	t := jsonTable{table: table{decode: unescapeLeftovers}, kinds: map[string]Column{}}
	questions := t.findQuestions(all)
	if code := all.items[0].member(named("responsecode")).text; len(questions) == 0 && code != "" && code != "0" {
		return msg.New("the file is a refusal from Open Trivia DB (response code %s), and holds no questions", excerpt(code))
	} else if len(questions) > MaxEntries {
		return errTooMany
	}
	for _, question := range questions {
		t.addRow(question)
	}
	if slices.Contains(t.heading.cells, "correct_answer") && slices.Contains(t.heading.cells, "incorrect_answers") {
		c.Format, t.decode = OpenTriviaDB, decodeOpenTriviaDB
	}
	return c.readTable(&t.table, columns)
}
