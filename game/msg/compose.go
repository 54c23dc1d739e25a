package msg

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Join puts a separator between parts that each stand alone, such as sentences, and leaves
// out those that say nothing. The parts of one sentence belong in one [Message], which a
// translator can reorder.
func Join[W Words](separator string, parts ...W) Message {
	all := joined{separator: separator}
	for _, part := range parts {
		all.parts = append(all.parts, part)
	}
	return New("%s", all)
}

type joined struct {
	separator string
	parts     []Words
}

func (j joined) In(language Language) string {
	var texts []string
	for _, part := range j.parts {
		if text := In(language, part); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, j.separator)
}

// Capital starts words with a capital letter, once they are translated.
func Capital(words Words) Message { return New("%s", capital{words}) }

type capital struct{ words Words }

func (c capital) In(language Language) string {
	text := In(language, c.words)
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// In puts words, which may be nil, into a language.
func In(language Language, words Words) string {
	if words == nil {
		return ""
	}
	return words.In(language)
}
