package modetest

import (
	"reflect"
	"strings"
	"testing"

	"emberdeep/game/mode"
)

var plainSetup = mode.Setup{Kind: mode.Practice, Seed: "ASH"}

// foreignChoice is a choice of no mode.
type foreignChoice struct{}

func (foreignChoice) Verb() mode.Verb { return mode.Abandon }

func (s Suite) malformedChoicesAreRefused(t *testing.T) {
	refusals := map[mode.Choice]string{
		foreignChoice{}:              "not a choice of this mode",
		s.parse(t, `{"do":"dance"}`): `no choice called "dance"`,
	}
	abandon := reflect.ValueOf(s.rules.Abandon())
	for i := range abandon.NumField() {
		if abandon.Field(i).IsZero() {
			stray := reflect.New(abandon.Type()).Elem()
			stray.Set(abandon)
			fill(stray.Field(i))
			refusals[stray.Interface().(mode.Choice)] = "does not take"
		}
	}
	for choice, reason := range refusals {
		if _, err := s.start(t, plainSetup).Apply(choice, mode.Loadout{}); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%+v gives %v, want a refusal with %q", choice, err, reason)
		}
	}
}

// fill gives a field of a choice some value other than zero.
func fill(field reflect.Value) {
	switch field.Kind() {
	case reflect.Struct:
		fill(field.Field(0))
	case reflect.String:
		field.SetString("x")
	case reflect.Bool:
		field.SetBool(true)
	default:
		field.SetInt(1)
	}
}

func (s Suite) badInputIsRefused(t *testing.T) {
	for _, text := range []string{`{"nonsense":1}`, `[]`, `{`} {
		setup := plainSetup
		setup.Options = []byte(text)
		if _, err := s.rules.Start(setup); err == nil {
			t.Errorf("the options %s are accepted", text)
		}
	}
	for _, text := range []string{``, `null`, `{}`, `[]`} {
		if _, err := s.rules.Restore([]byte(text)); err == nil {
			t.Errorf("the snapshot %q is restored", text)
		}
	}
}
