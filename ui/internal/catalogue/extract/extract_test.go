package main

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/leonelquinteros/gotext"
)

func TestTheTemplateHoldsWhatPlayersReadAndNothingElse(t *testing.T) {
	found := template{}
	var pot strings.Builder
	if err := errors.Join(found.addSource("./testdata/game"), found.addContent("testdata/content"), found.write(&pot)); err != nil {
		t.Fatal(err)
	}
	read := gotext.NewPo()
	read.Parse([]byte(pot.String()))
	entries := read.GetDomain().GetTranslations()
	delete(entries, "") // the header

	// The lists' two formats are package msg's own.
	want := []string{"%d life", "%s and %s", "%s, %s", "A field", "Burn them", "Tinder", "Two \"halves\"\n%s", "won"}
	if got := slices.Sorted(maps.Keys(entries)); !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	if got := entries["%d life"].PluralID; got != "%d lives" {
		t.Errorf("the plural is %q", got)
	}
}
