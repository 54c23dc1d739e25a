package main

import (
	"image"

	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// access is how a player plays and sees.
type access struct {
	Pad      string `help:"Show the signs of a gamepad of this name, such as Xbox or PS5."`
	Text     int    `help:"How much larger text is, in percent: 0, 15 or 30."`
	Contrast bool   `help:"Use the high-contrast theme."`
	Vision   string `default:"usual" enum:"usual,grey,protan,deutan,tritan" help:"Simulate a colour blindness: ${enum}."`
}

func (a access) apply(d *uitest.Driver) {
	d.Change(func(s *host.Settings) { s.TextGrowth, s.HighContrast = a.Text, a.Contrast })
	if a.Pad != "" {
		d.Plug(a.Pad)
		d.Loop.Finish()
		d.Dismiss() // the news of it
	}
}

// capture renders the screen on show as this player has it.
func (a access) capture(d *uitest.Driver) image.Image {
	if a.Pad != "" {
		defer d.KeepAttention()()
		d.PushAtOnce(kit.PadUp)
	}
	return seenWith(a.Vision, d.Capture())
}
