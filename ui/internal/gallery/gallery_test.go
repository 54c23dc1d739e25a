package main

import (
	"fmt"
	"testing"

	"emberdeep/ui/internal/uitest"
)

func TestNothingIsClippedOrOverlaps(t *testing.T) {
	sizes := []display{{1024, 640, 1, false}, {1920, 1080, 1.5, false}, {2560, 1440, 2, false}}
	for _, tour := range tours {
		for _, at := range sizes {
			t.Run(fmt.Sprintf("%s/%vx%v@%v", tour.name, at.Width, at.Height, at.Scale), func(t *testing.T) {
				tour.take(t, t.TempDir(), at, func(d *uitest.Driver, name string) {
					for _, fault := range at.faults(d) {
						t.Errorf("%s: %s", name, fault)
					}
				})
			})
		}
	}
}
