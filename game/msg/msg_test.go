package msg_test

import (
	"strings"
	"testing"

	"emberdeep/game/msg"
)

// shouting is a language whose words are English in capitals.
type shouting struct{ msg.English }

func (shouting) Text(text msg.Text) string {
	return strings.ReplaceAll(strings.ToUpper(string(text)), "%S", "%s")
}

func TestEnglish(t *testing.T) {
	a, b, c := msg.New("a"), msg.New("b"), msg.New("c")
	for want, message := range map[string]msg.Message{
		"":            {},
		"100% sure":   msg.New("100% sure"),
		"1 life left": msg.Count(1, "%d life %s", "%d lives %s", "left"),
		"0 lives":     msg.Count(0, "%d life", "%d lives"),
		"a":           msg.List(a),
		"a, b and c":  msg.List(a, b, c),
		"a. c":        msg.Join[msg.Words](". ", a, nil, msg.Message{}, c),
		"Élan":        msg.Capital(msg.Verbatim("élan")),
	} {
		if got := message.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyTextsAndMessagesAreTranslated(t *testing.T) {
	message := msg.New("%s beat %s with %s", "Ada", msg.Text("a husk"), msg.New("fire"))
	if got, want := message.In(shouting{}), "Ada BEAT A HUSK WITH FIRE"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
