package main

import (
	"fmt"
	"testing"

	"emberdeep/ui/internal/uitest"
)

func TestNothingIsClippedOverlappedOrUntranslated(t *testing.T) {
	displays := []display{
		{Width: 1024, Height: 640, Scale: 1}, {Width: 1920, Height: 1080, Scale: 1.5},
		{Width: 1280, Height: 720, Scale: 1, Pseudo: true},
	}
	for _, tour := range tours {
		for _, at := range displays {
			t.Run(fmt.Sprintf("%s/%vx%v@%v,pseudo=%t", tour.name, at.Width, at.Height, at.Scale, at.Pseudo), func(t *testing.T) {
				tour.take(t, t.TempDir(), at, func(d *uitest.Driver, name string) {
					for _, fault := range at.faults(d) {
						t.Errorf("%s: %s", name, fault)
					}
					if at.Pseudo {
						checkTranslations(t, d, name)
					}
				})
			})
		}
	}
}

// checkTranslations draws the screen on show again in each translation, which costs far less than a tour in each.
func checkTranslations(t *testing.T, d *uitest.Driver, name string) {
	language := d.Language()
	for _, offer := range d.Languages[1:] {
		d.SetLanguage(offer.Language())
		for _, fault := range (display{}).faults(d) {
			t.Errorf("%s in %s: %s", name, offer.Tag, fault)
		}
	}
	d.SetLanguage(language)
}
