package main

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/msg"
	"emberdeep/ui/internal/catalogue"
)

// template holds the texts to translate, in the order in which they were found, so that neighbours explain one another.
type template struct {
	entries []*entry
	byText  map[msg.Text]*entry
}

type entry struct {
	text, plural msg.Text
	notes        []string
	files        []string // without lines, so that an edit elsewhere changes no PO file
}

func (t *template) add(text, plural msg.Text, file string, notes ...string) {
	if !catalogue.Translatable(text) {
		return
	}
	e := t.byText[text]
	if e == nil {
		if e = (&entry{text: text}); t.byText == nil {
			t.byText = map[msg.Text]*entry{}
		}
		t.entries, t.byText[text] = append(t.entries, e), e
	}
	e.plural, e.files, e.notes = cmp.Or(plural, e.plural), addNew(e.files, file), addNew(e.notes, notes...)
}

// addNew adds what a list lacks, while the list is short enough to be read.
func addNew(list []string, items ...string) []string {
	const longest = 6
	for _, item := range items {
		if item != "" && len(list) < longest && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// write returns a PO file with the header and the wordings of an old one, and the template's entries.
func (t *template) write(old []byte, file *catalogue.File) []byte {
	header, _, _ := bytes.Cut(bytes.ReplaceAll(old, []byte("\r\n"), []byte("\n")), []byte("\n\n"))
	po := fmt.Appendf(nil, "%s\n", bytes.TrimSpace(header))
	field := func(name, value string) { po = fmt.Appendf(po, "%s %s\n", name, strconv.QuoteToGraphic(value)) }
	for _, e := range t.entries {
		po = append(po, '\n')
		for _, note := range e.notes {
			po = fmt.Appendf(po, "#. %s\n", note)
		}
		po = fmt.Appendf(po, "#: %s\n", strings.Join(e.files, " "))
		english, sense := e.text.Split()
		if sense != "" {
			field("msgctxt", sense)
		}
		field("msgid", english)
		wordings := make([]string, file.Plurals)
		if copy(wordings, file.Wordings[e.text]); e.plural == "" {
			field("msgstr", wordings[0])
			continue
		}
		field("msgid_plural", msg.English{}.Text(e.plural))
		for i, wording := range wordings {
			field(fmt.Sprintf("msgstr[%d]", i), wording)
		}
	}
	return po
}

// faults describes each entry of a file that is missing, faulty or stale.
func (t *template) faults(file *catalogue.File) (faults []string) {
	for _, e := range t.entries {
		if err := file.Check(e.text, e.plural); err != nil {
			faults = append(faults, fmt.Sprintf("%q (%s): %v", e.text, e.files[0], err))
		}
	}
	var stale []string
	for text := range file.Wordings {
		if t.byText[text] == nil {
			stale = append(stale, fmt.Sprintf("%q: the source no longer has it", text))
		}
	}
	slices.Sort(stale)
	return append(faults, stale...)
}
