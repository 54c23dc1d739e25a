package pack

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberdeep/game/trivia"
)

var (
	jsonMark    = pattern(`^((//|#).*\s+)*(\[\s*)*(\{\s*["}]|\]$)`)
	percentText = pattern(`^[\w.~+%!*'()-]*$`)
	percentMark = pattern(`%[0-9A-Fa-f]{2}|[A-Za-z]{2}\+\w`)
)

// jsonReply is what Open Trivia DB wraps its results in.
type jsonReply struct {
	Code    int             `json:"response_code"`
	Results json.RawMessage `json:"results"`
}

// jsonResult is one question.
type jsonResult struct {
	Type       scalar   `json:"type"`
	Difficulty scalar   `json:"difficulty"`
	Category   scalar   `json:"category"`
	Question   scalar   `json:"question"`
	Correct    scalar   `json:"correct_answer"`
	Wrong      []scalar `json:"incorrect_answers"`
}

// scalar is a string, or a number or truth value as it was written.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if strings.ContainsRune(`"n[{`, rune(data[0])) {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

// jsonReader walks replies, results and arrays of either, in the order of the text.
type jsonReader struct {
	*Contents
	text string
	// line is that of the offset counted.
	line, counted int
}

func (c *Contents) readJSON(text string) error {
	r := jsonReader{Contents: c, text: text, line: 1}
	return r.readValues(json.NewDecoder(strings.NewReader(text)), 0, 0)
}

// lineAt takes offsets in rising order.
func (r *jsonReader) lineAt(offset int) int {
	offset = min(max(offset, r.counted), len(r.text))
	r.line, r.counted = r.line+strings.Count(r.text[r.counted:offset], "\n"), offset
	return r.line
}

// readValues reads to the end of a file or an array. The decoder began at offset base.
func (r *jsonReader) readValues(values *json.Decoder, base, depth int) error {
	for (depth == 0 || values.More()) && !r.overfull() {
		var value json.RawMessage
		if err := values.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			offset := len(r.text)
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				offset = int(syntax.Offset) - 1
			}
			return fmt.Errorf("the JSON is broken on line %d: %w", r.lineAt(offset), err)
		}
		end := base + int(values.InputOffset())
		if err := r.readValue(end-len(value), end, depth); err != nil {
			return err
		}
	}
	return nil
}

func (r *jsonReader) readValue(from, to, depth int) error {
	const maxDepth = 3 // an array, its replies, their results
	value, line := r.text[from:to], r.lineAt(from)
	if value[0] == '[' && depth <= maxDepth {
		values := json.NewDecoder(strings.NewReader(value))
		if _, err := values.Token(); err != nil {
			return err
		}
		return r.readValues(values, from, depth+1)
	}

	var reply jsonReply
	_ = json.Unmarshal([]byte(value), &reply) // whatever is no reply is judged as a result
	switch {
	case reply.Code != 0 && depth == 0 && len(r.Questions) == 0:
		return fmt.Errorf("the file is a refusal from Open Trivia DB (response code %d), and holds no questions", reply.Code)
	case reply.Results != nil && depth <= maxDepth:
		from += strings.Index(value, string(reply.Results))
		return r.readValue(from, from+len(reply.Results), depth+1)
	}
	q, fault := readResult(value)
	r.add(line, q, fault)
	return nil
}

func readResult(value string) (trivia.Question, error) {
	if len(value) > maxEntryBytes {
		return trivia.Question{}, errLongEntry
	}
	var result jsonResult
	if err := json.Unmarshal([]byte(value), &result); err != nil || result.Question == "" && result.Correct == "" {
		return trivia.Question{Text: string(result.Question)}, errors.New("it is not an object with a question, a correct_answer and a list of incorrect_answers")
	}
	return result.question()
}

// question decodes a result. Nothing in a reply names its encoding, but only the default one leaves spaces and punctuation bare.
func (o jsonResult) question() (trivia.Question, error) {
	q := trivia.Question{Text: string(o.Question), Correct: string(o.Correct), Category: string(o.Category), Difficulty: trivia.Difficulty(o.Difficulty)}
	for _, wrong := range o.Wrong {
		q.Wrong = append(q.Wrong, string(wrong))
	}

	plain, err := decodeAll(q, fromBase64)
	kind, _ := fromBase64(string(o.Type))
	switch bare := func(text string) bool { return !percentText().MatchString(text) }; {
	case err == nil, kind == "multiple", kind == "boolean":
		return plain, err
	case !slices.ContainsFunc(texts(q), bare) && percentMark().MatchString(q.Text):
		return decodeAll(q, url.QueryUnescape) // url3986 has no bare +, so this reads it as well as urlLegacy
	}
	return rewrite(q, unescape), nil
}

func decodeAll(q trivia.Question, decode func(string) (string, error)) (trivia.Question, error) {
	var fault error
	q = rewrite(q, func(text string) string {
		plain, err := decode(text)
		if err != nil {
			fault = errDamagedEncoding
		}
		return plain
	})
	return q, fault
}

var errDamagedEncoding = errors.New("its encoding is damaged")

func fromBase64(text string) (string, error) {
	data, err := base64.StdEncoding.DecodeString(text)
	binary := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	if err != nil || !utf8.Valid(data) || strings.ContainsFunc(string(data), binary) {
		return "", errDamagedEncoding
	}
	return string(data), nil
}
