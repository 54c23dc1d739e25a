package msg_test

import (
	"errors"
	"fmt"
	"io"
	"testing"

	"emberdeep/game/msg"
)

func TestAnErrorIsTranslatedAsFarAsItIsMadeOfMessages(t *testing.T) {
	full := msg.New("it is full")
	for want, err := range map[string]error{
		"":                        nil,
		"IT FAILED: IT IS FULL":   msg.New("it failed: %s", errors.Join(nil, full)),
		"IT IS FULL\nshort write": errors.Join(full, io.ErrShortWrite),
		"at 100%: it is full":     fmt.Errorf("at 100%%: %w", full),
		"it is full or EOF":       fmt.Errorf("%w or %w", full, io.EOF),
	} {
		if got := msg.Of(err).In(shouting{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMessageWrapsItsCausesAndServesAsASentinel(t *testing.T) {
	full := msg.New("it is full")
	err := msg.New("it failed: %s (%s)", full, io.EOF).Marked(io.ErrShortWrite)
	if !errors.Is(err, full) || !errors.Is(err, io.ErrShortWrite) || !errors.Is(err, io.EOF) || errors.Is(err, msg.New("it is empty")) {
		t.Errorf("%q has the wrong causes", err)
	}
}
