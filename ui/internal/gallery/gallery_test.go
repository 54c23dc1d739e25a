package main

import (
	"fmt"
	"testing"

	"emberdeep/ui/internal/uitest"
)

func TestNothingIsClippedOverlappedOrUntranslated(t *testing.T) {
	displays := []display{{1024, 640, 1, false}, {1920, 1080, 1.5, false}, {2560, 1440, 2, false}, {1280, 720, 1, true}}
	for _, tour := range tours {
		for _, at := range displays {
			t.Run(fmt.Sprintf("%s/%vx%v@%v,pseudo=%t", tour.name, at.Width, at.Height, at.Scale, at.Pseudo), func(t *testing.T) {
				tour.take(t, t.TempDir(), at, func(d *uitest.Driver, name string) {
					for _, fault := range at.faults(d) {
						t.Errorf("%s: %s", name, fault)
					}
				})
			})
		}
	}
}
