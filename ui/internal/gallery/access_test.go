package main

import (
	"slices"
	"testing"

	"emberdeep/app"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// The display is a Steam Deck's. One walk serves both checks, since getting to the screens is most of the cost.
func TestEveryControlIsReachedByPadAndKeyboardAndLargeTextFits(t *testing.T) {
	deck := display{Width: 1280, Height: 800, Scale: 1, Access: access{Pad: "Steam Deck"}}
	for _, tour := range tours {
		t.Run(tour.name, func(t *testing.T) {
			tour.take(t, t.TempDir(), deck, func(d *uitest.Driver, name string) {
				for _, fault := range unreachable(d) {
					t.Errorf("%s: %s", name, fault)
				}
				for _, growth := range slices.Backward(host.TextGrowths) {
					d.Change(func(s *host.Settings) { s.TextGrowth = growth })
					for _, fault := range d.Faults() {
						t.Errorf("%s with text %d%% larger: %s", name, growth, fault)
					}
				}
			})
		})
	}
}

func TestTheWalkFindsWhatCannotBeReached(t *testing.T) {
	d, press := uitest.Open(t, app.Config{Dir: t.TempDir()}), func() {}
	d.Plug("pad")
	d.Present(kit.ScreenFunc(func(f *kit.Frame) {
		f.Control(kit.Control{ID: "thin", Box: kit.R(10, 10, 2, 20), MouseOnly: true, OnPoint: func(kit.Point) {}})
		f.Control(kit.Control{ID: "first", Box: kit.R(100, 100, 50, 50), Default: true, OnPress: press})
		f.Control(kit.Control{ID: "second", Box: kit.R(200, 100, 50, 50), OnPress: press})
		f.OnInput(func(kit.Input) bool { return true })
	}))
	want := []string{`the cursor steps over "thin"`, `Tab never reaches "second"`, `the D-pad never reaches "second"`}
	if got := unreachable(d); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
