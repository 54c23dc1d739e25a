package campui_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/dungeon"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/uitest"
)

func TestEnterResumesTheRunThatTheCampOffers(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	_, err := d.App.Start(playing.NewRun{Mode: trivia.ID})
	d.Must(err)
	d.Camp()
	d.Expect("Resume")
	d.Press(fyne.KeyReturn)
	if _, started := d.App.Playing(dungeon.ID); started || d.Has("gate:trivia") {
		t.Errorf("Enter led to %q", d.Text())
	}
}
