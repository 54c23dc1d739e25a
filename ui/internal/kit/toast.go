package kit

import (
	"image/color"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
)

type toast struct {
	icon   art.IconName
	accent color.NRGBA
	text   string
	until  time.Time // zero until it is first shown
}

const toastsAtOnce = 3

// Announce shows a short notice for a few seconds, without taking any input.
func (s *Stage) Announce(icon art.IconName, accent color.NRGBA, text string) {
	s.toasts = append(slices.DeleteFunc(s.toasts, func(t *toast) bool { return t.text == text }),
		&toast{icon: icon, accent: accent, text: text})
	s.Redraw()
}

// Refuse tells the player why something did not happen, if it did not. It reports whether err was an error.
func (s *Stage) Refuse(err error) bool {
	if err != nil {
		s.Play(sound.Refuse)
		s.Announce(art.IconWarning, Rose, Sentence(err))
	}
	return err != nil
}

func (f *Frame) drawToasts() {
	const maxTextWidth, readingTime = 400, 50 * time.Millisecond // for each character
	s, now := f.stage, f.stage.Now()
	s.toasts = slices.DeleteFunc(s.toasts, func(t *toast) bool { return !t.until.IsZero() && !t.until.After(now) })
	y := float32(58)
	for _, t := range s.toasts[:min(len(s.toasts), toastsAtOnce)] {
		if t.until.IsZero() {
			t.until = now.Add(2*time.Second + readingTime*time.Duration(len(t.text)))
		}
		f.WakeIn(t.until.Sub(now))

		style := Body.Sized(15)
		width := min(f.Measure(t.text, style)+8, maxTextWidth)
		box := R(0, y, Width, f.TextHeight(t.text, width, style)+20)
		box = box.Middle(width+58, box.H)
		f.Layer()
		f.Plate(box, Plate{Top: Mix(Slate, t.accent, 0.18), Bottom: Slate, Outline: t.accent, Radius: 10, Stroke: 1})
		f.Icon(box.Column(14, 20), t.icon, t.accent)
		f.Paragraph(R(box.X+44, box.Y+10, width, box.H-20), t.text, style)
		y = box.Bottom() + 6
	}
}
