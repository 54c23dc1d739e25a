package record

import (
	"fmt"
	"strings"
	"testing"

	"emberdeep/game/mode"
)

// echoRules parse any text but "bad" to a verb that names them and it.
type echoRules struct {
	mode.Rules
	id     rulesID
	parses *int
}

type echo mode.Verb

func (e echo) Verb() mode.Verb { return mode.Verb(e) }

func (r echoRules) Info() mode.Info { return mode.Info{ID: r.id.mode, Version: r.id.version} }

func (r echoRules) ParseChoice(text []byte) (mode.Choice, error) {
	if *r.parses++; string(text) == "bad" {
		return echo(""), ErrUnknownRules
	}
	return echo(fmt.Sprint(r.id, string(text))), nil
}

func TestEachVersionOfEachModeParsesAChoiceOnceForAllItsRuns(t *testing.T) {
	cache, parses, ids := newChoiceCache(), 0, []rulesID{{"a", 1}, {"a", 2}, {"b", 1}}
	for range 2 {
		for _, id := range ids {
			choice, err := cache.parser(echoRules{id: id, parses: &parses})([]byte("go"))
			if want := echo(fmt.Sprint(id, "go")); err != nil || choice != want {
				t.Errorf("got %v and %v, want %v", choice, err, want)
			}
		}
	}
	if parses != len(ids) {
		t.Errorf("%d rules parsed %d times", len(ids), parses)
	}
}

func TestTheCacheOfChoicesKeepsNoErrorAndStaysSmall(t *testing.T) {
	cache, id := newChoiceCache(), rulesID{"a", 1}
	parse := cache.parser(echoRules{id: id, parses: new(int)})
	for _, text := range []string{"bad", "bad", strings.Repeat("x", longestCachedText+1)} {
		if _, err := parse([]byte(text)); (err != nil) != (text == "bad") || len(cache.parsed[id]) > 0 {
			t.Errorf("%.10q gave %v, and %d choices are kept", text, err, len(cache.parsed[id]))
		}
	}
	for i := range 2 * mostCachedChoices {
		if _, err := parse(fmt.Append(nil, i)); err != nil || len(cache.parsed[id]) > mostCachedChoices {
			t.Fatalf("choice %d gave %v, and %d are kept", i, err, len(cache.parsed[id]))
		}
	}
}
