package main

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// template holds the texts to translate, by their English.
type template map[string]*entry

type entry struct {
	plural string
	files  []string
}

// onlyVerbs matches a format that has nothing to translate.
var onlyVerbs = regexp.MustCompile(`^(%[a-z]|\s)*$`)

func (t template) add(text, plural, file string) {
	if onlyVerbs.MatchString(text) {
		return
	}
	if t[text] == nil {
		t[text] = &entry{}
	}
	e := t[text]
	if plural != "" {
		e.plural = plural
	}
	if !slices.Contains(e.files, file) {
		e.files = append(e.files, file)
	}
}

func (t template) write(w io.Writer) error {
	var pot strings.Builder
	pot.WriteString("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n")
	for _, text := range slices.Sorted(maps.Keys(t)) {
		e := t[text]
		fmt.Fprintf(&pot, "\n#: %s\nmsgid %s\n", strings.Join(slices.Sorted(slices.Values(e.files)), " "), strconv.QuoteToGraphic(text))
		if e.plural == "" {
			pot.WriteString("msgstr \"\"\n")
		} else {
			fmt.Fprintf(&pot, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", strconv.QuoteToGraphic(e.plural))
		}
	}
	_, err := io.WriteString(w, pot.String())
	return err
}
