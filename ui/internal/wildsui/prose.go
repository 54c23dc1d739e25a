package wildsui

import (
	"strings"
	"unicode/utf8"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// prose is a line of narration in the player's language.
type prose = []narrate.Span

// translatedText is text that is in the player's language already.
type translatedText string

// In implements [msg.Words].
func (w translatedText) In(msg.Language) string { return string(w) }

// wrap breaks a line into rows that keep its tones.
func wrap(f *kit.Frame, line prose, width float32, style kit.Style) []prose {
	var rows []prose
	whole, end := glued(line), 0
	for _, text := range f.Wrap(translatedText(whole), width, style) {
		start := end + max(0, strings.Index(whole[end:], text))
		end = min(start+len(text), len(whole))
		rows = append(rows, excerpt(line, start, end))
	}
	return rows
}

// glued returns a line's text, byte for byte, with no place to break inside a short figure such as "-1 sanity".
func glued(line prose) string {
	const longestFigure = 20
	var whole strings.Builder
	for _, span := range line {
		text := span.Text
		if words := strings.TrimSpace(text); utf8.RuneCountInString(words) <= longestFigure && strings.ContainsAny(words, "0123456789") {
			text = strings.Replace(text, words, strings.ReplaceAll(words, " ", "_"), 1)
		}
		whole.WriteString(text)
	}
	return whole.String()
}

// excerpt returns the part of a line between two byte offsets.
func excerpt(line prose, start, end int) (part prose) {
	for _, span := range line {
		if from, to := max(start, 0), min(end, len(span.Text)); from < to {
			part = append(part, narrate.Span{Text: span.Text[from:to], Tone: span.Tone})
		}
		start, end = start-len(span.Text), end-len(span.Text)
	}
	return part
}

// drawRow draws a row that [wrap] has made.
func drawRow(f *kit.Frame, box kit.Rect, row prose, style kit.Style, dimming float32) {
	const slack = 8 // spans set apart come out a hair wider than the row
	box.W += slack
	for _, span := range row {
		box = box.After(f.Text(box, translatedText(span.Text), style.In(kit.Mix(inkOf(span.Tone), kit.Night, dimming))))
	}
}

// drawProse draws a wrapped line from the top of a box, and returns its height.
func drawProse(f *kit.Frame, box kit.Rect, line prose, style kit.Style) (height float32) {
	style = style.Exact() // its rows are set span by span, and the story's pages are counted in rows
	for _, row := range wrap(f, line, box.W, style) {
		drawRow(f, box.Row(height, style.LineHeight()), row, style, 0)
		height += style.LineHeight()
	}
	return height
}
