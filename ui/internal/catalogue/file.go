package catalogue

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"
	"golang.org/x/text/language"

	"emberdeep/game/msg"
)

// Header is what a PO file says of its language.
type Header struct {
	Tag             language.Tag
	Name            string // in the language itself
	ModelTranslated bool
	// Forms, Genders and Plurals say what the alternatives of a wording stand for, in order.
	Forms, Genders []string
	Plurals        int

	plural plurals.Expression
}

// File is a PO file.
type File struct {
	Header
	// Wordings holds one wording for each text, or one for each plural. What is not translated yet is empty.
	Wordings map[msg.Text][]string
}

var pluralForms = regexp.MustCompile(`^nplurals=([1-6]); *plural=(.+?);?$`)

// Read parses a PO file.
func Read(po []byte) (*File, error) {
	parsed := gotext.NewPo()
	parsed.Parse(po)
	header, err := readHeader(parsed.Headers)
	if err != nil {
		return nil, err
	}
	file := &File{Header: header, Wordings: map[msg.Text][]string{}}
	add := func(entries map[string]*gotext.Translation, suffix string) {
		delete(entries, "") // the header
		for id, entry := range entries {
			wordings := make([]string, len(entry.Trs))
			for i := range wordings {
				wordings[i] = entry.Trs[i]
			}
			file.Wordings[msg.Text(id+suffix)] = wordings
		}
	}
	add(parsed.GetDomain().GetTranslations(), "")
	for sense, entries := range parsed.GetDomain().GetCtxTranslations() {
		add(entries, msg.As+sense)
	}
	return file, nil
}

func readHeader(fields gotext.HeaderMap) (h Header, err error) {
	h = Header{
		Name: fields.Get("X-Name"), ModelTranslated: fields.Get("X-Model-Translated") == "yes",
		Forms: strings.Fields(fields.Get("X-Forms")), Genders: strings.Fields(fields.Get("X-Genders")),
	}
	if h.Name == "" {
		return h, errors.New("the header has no X-Name")
	}
	if h.Tag, err = language.Parse(fields.Get("Language")); err != nil {
		return h, fmt.Errorf("the header's Language: %w", err)
	}
	rule := pluralForms.FindStringSubmatch(fields.Get("Plural-Forms"))
	if rule == nil {
		return h, errors.New(`the header's Plural-Forms is not like "nplurals=2; plural=(n != 1);"`)
	}
	h.Plurals, _ = strconv.Atoi(rule[1]) // it is a digit
	if h.plural, err = plurals.Compile(rule[2]); err != nil {
		return h, fmt.Errorf("the header's Plural-Forms: %w", err)
	}
	return h, nil
}

// pluralOf returns the index of the plural that goes with n.
func (h *Header) pluralOf(n int64) int {
	const period = 1_000_000 // no rule looks at higher digits, and the library takes only 32 bits
	if n = max(n, -n); n > period {
		n = period + n%period
	}
	return h.plural.Eval(uint32(n))
}
