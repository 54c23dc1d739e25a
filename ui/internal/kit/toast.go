package kit

import (
	"image/color"
	"slices"
	"time"
	"unicode/utf8"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/msg"
)

type toast struct {
	icon   art.IconName
	accent color.NRGBA
	text   translated
	until  time.Time // zero until it is first shown
	// settled means that the input which raised it has been dealt with.
	settled bool
}

func (s *Stage) newToast(icon art.IconName, accent color.NRGBA, text msg.Words) *toast {
	t := &toast{icon: icon, accent: accent, text: translated(s.Translate(text))}
	s.Loop.Post(func() { t.settled = true })
	return t
}

// Announce shows a short notice for a few seconds, without taking any input.
func (s *Stage) Announce(icon art.IconName, accent color.NRGBA, text msg.Words) {
	latest := s.newToast(icon, accent, text)
	s.toasts = append(slices.DeleteFunc(s.toasts, func(t *toast) bool { return t.text == latest.text }), latest)
	s.Redraw()
}

// Refuse tells the player why something did not happen, if it did not. It reports whether err was an error.
func (s *Stage) Refuse(err error) bool {
	if err != nil {
		s.Play(sound.Refuse)
		// It answers what the player just did, so it goes before all else, and in place of the last refusal.
		s.toasts = slices.DeleteFunc(s.toasts, func(t *toast) bool { return t.icon == art.IconWarning })
		s.toasts = slices.Insert(s.toasts, 0, s.newToast(art.IconWarning, Rose, Explain(err)))
		s.Redraw()
	}
	return err != nil
}

// Dismiss drops the notices of a screen that the player has moved on from.
// Those that the same input raised are about the move itself, and stay.
func (s *Stage) Dismiss() {
	s.toasts = slices.DeleteFunc(s.toasts, func(t *toast) bool { return t.settled })
}

// drawToast shows the first notice in line, over the screen's title, where it hides nothing that matters.
func (f *Frame) drawToast() {
	const maxTextWidth, readingTime = 460, 40 * time.Millisecond // for each character
	s, now := f.stage, f.stage.Now()
	s.toasts = slices.DeleteFunc(s.toasts, func(t *toast) bool { return !t.until.IsZero() && !t.until.After(now) })
	if len(s.toasts) == 0 {
		return
	}
	t := s.toasts[0]
	if t.until.IsZero() {
		t.until = now.Add(1500*time.Millisecond + readingTime*time.Duration(utf8.RuneCountInString(string(t.text))))
	}
	f.WakeIn(t.until.Sub(now))

	style := Body.Sized(15).Elided()
	width := max(300, min(f.Measure(t.text, style)+8, maxTextWidth))
	box := R(0, 5, Width, min(f.TextHeight(t.text, width, style), 8*style.LineHeight())+22)
	box = box.Middle(width+58, box.H)
	f.Layer()
	f.Plate(box, Plate{Top: Mix(Slate, t.accent, 0.18), Bottom: Slate, Outline: t.accent, Radius: 10, Stroke: 1})
	f.Icon(box.Column(14, 20), t.icon, t.accent)
	f.Paragraph(R(box.X+44, box.Y+11, width, box.H-22), t.text, style)
}
