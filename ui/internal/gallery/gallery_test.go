package main

import (
	"fmt"
	"testing"

	"emberdeep/ui/internal/uitest"
)

func TestNothingIsClippedOrOverlaps(t *testing.T) {
	sizes := []size{{1024, 640, 1}, {1920, 1080, 1.5}, {2560, 1440, 2}}
	for _, tour := range tours {
		for _, at := range sizes {
			t.Run(fmt.Sprintf("%s/%vx%v@%v", tour.name, at.Width, at.Height, at.Scale), func(t *testing.T) {
				tour.take(t, t.TempDir(), at, func(d *uitest.Driver, name string) {
					for _, fault := range d.Faults() {
						t.Errorf("%s: %s", name, fault)
					}
				})
			})
		}
	}
}
