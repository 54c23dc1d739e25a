package campui_test

import (
	"testing"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func TestEnterResumesTheRunThatTheCampOffers(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	_, err := d.App.Start(playing.NewRun{Mode: trivia.ID})
	d.Must(err)
	d.Camp()
	d.Expect("Resume")
	d.Press(kit.KeyReturn)
	if _, started := d.App.Playing(dungeon.ID); started || d.Has("gate:trivia") {
		t.Errorf("Enter led to %q", d.Text())
	}
}

func TestAGateWithSeveralModesOffersTheFirstAndResumesAnother(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	endless, _ := d.Mode(dungeon.ID)
	quiz, _ := d.Mode(trivia.ID)
	d.Gates = host.Gates{{ID: "both", Name: "Both", Art: art.GateDungeon, Modes: []host.Mode{endless, quiz}}}
	_, err := d.App.Start(playing.NewRun{Mode: trivia.ID})
	d.Must(err)
	d.Camp()

	d.Click("gate:both")
	if d.Expect("Endless", "Under way"); len(d.Faults()) > 0 {
		t.Error(d.Faults())
	}
	d.Click("mode:trivia")
	if _, playing := d.Screen().(host.RunScreen); !playing {
		t.Fatalf("Resume led to %q", d.Text())
	}
	d.Click("back", "gate:both")
	d.Press(kit.KeyReturn)
	if _, started := d.App.Playing(dungeon.ID); !started {
		t.Errorf("Enter led to %q", d.Text())
	}
}
