package main

import (
	"testing"

	"emberdeep/app"
)

func TestTheVersionIsTheGames(t *testing.T) {
	output, err := command(t, "--version").Output()
	if want := app.Version + "\n"; err != nil || string(output) != want {
		t.Errorf("--version printed %q (%v), want %q", output, err, want)
	}
}
