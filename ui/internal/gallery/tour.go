package main

import (
	"fmt"
	"time"

	"emberdeep/app"
	"emberdeep/ui/internal/catalogue"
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
	{"descent-lesson", descentLessonTour},
	{"descent-camp", descentCampTour},
	{"descent-first", descentTour},
	{"descent-crowded", crowdedTour},
	{"descent-battle", descentBattleTour},
	{"pit", pitTour},
	{"dungeon", dungeonTour},
	{"deep", deepTour},
	{"trivia-classic", classicTour},
	{"trivia-encore", encoreTour},
	{"trivia-night", quizNightTour},
	{"trivia-expedition", expeditionTour},
	{"trivia-torch", torchTour},
	{"trivia-text", questionTextTour},
	{"packs", packsTour},
	{"wilds-young", youngTour},
	{"wilds-far", farTour},
	{"online", onlineTour},
}

// display is a window's size in pixels, its system's scale, and its language.
type display struct {
	Width  float32 `default:"1280" help:"The window's width in pixels."`
	Height float32 `default:"720" help:"The window's height in pixels."`
	Scale  float32 `default:"1" help:"The system's scale."`
	Pseudo bool    `help:"Use the pseudo-language, which is 40% longer and shows up untranslated text."`
	Lang   string  `help:"Use a translation: a language's tag, such as de, or the path of a PO file."`
	Access access  `embed:""`
}

// today is when every tour takes place.
var today = time.Date(2026, time.March, 14, 15, 9, 0, 0, time.UTC)

func (t tour) take(in uitest.T, dir string, at display, shot func(d *uitest.Driver, name string)) {
	d := uitest.Open(in, app.Config{Dir: dir, Now: func() time.Time { return today }})
	d.ResizePixels(at.Width, at.Height, at.Scale)
	if at.Pseudo {
		d.SetLanguage(catalogue.Pseudo())
	}
	if at.Lang != "" {
		d.Must(speak(d, at.Lang))
	}
	at.Access.apply(d)
	t.walk(d, func(name string) {
		d.Loop.Finish()
		shot(d, t.name+"-"+name)
	})
}

// faults describes what is wrong with the screen on show.
func (at display) faults(d *uitest.Driver) []string {
	faults := d.Faults()
	for _, line := range append(d.Lines(), d.Letterings()...) {
		if at.Pseudo && catalogue.Bypassed(line) {
			faults = append(faults, fmt.Sprintf("%q bypassed the catalogue", line))
		}
	}
	return append(faults, untranslated(d)...)
}
