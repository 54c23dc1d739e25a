package main

import (
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/ui/internal/uitest"
)

// tour is a walk through some screens, from the camp of an empty save.
type tour struct {
	name string
	walk func(d *uitest.Driver, shot func(name string))
}

var tours = []tour{
	{"lesson", lessonTour},
	{"camp", campTour},
	{"dungeon", dungeonTour},
	{"deep", deepTour},
	{"trivia-classic", classicTour},
	{"trivia-expedition", expeditionTour},
	{"trivia-text", questionTextTour},
	{"packs", packsTour},
	{"wilds-young", youngTour},
	{"wilds-far", farTour},
	{"online", onlineTour},
}

// size is a window's size in pixels, and its system's scale.
type size struct {
	Width  float32 `default:"1280" help:"The window's width in pixels."`
	Height float32 `default:"720" help:"The window's height in pixels."`
	Scale  float32 `default:"1" help:"The system's scale."`
}

// today is when every tour takes place.
var today = time.Date(2026, time.March, 14, 15, 9, 0, 0, time.UTC)

func (t tour) take(in uitest.T, dir string, at size, shot func(d *uitest.Driver, name string)) {
	d := uitest.Open(in, app.Config{Dir: dir, Now: func() time.Time { return today }})
	d.Resize(fyne.NewSize(at.Width/at.Scale, at.Height/at.Scale), at.Scale)
	t.walk(d, func(name string) {
		d.Loop.Finish()
		shot(d, t.name+"-"+name)
	})
}
