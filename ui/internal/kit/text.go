package kit

import (
	"image/color"
	"math"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/latin-modern/lmromancaps10regular"
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gosmallcaps"

	"emberdeep/game/msg"
)

// Font is one of the game's typefaces.
type Font int

// The typefaces.
const (
	Regular Font = iota
	Bold
	Italic
	Caps
)

// Latin Modern has no Cyrillic, so a line of capitals with any is set in the second.
var (
	capsFont         = fyne.NewStaticResource("lmromancaps10-regular.ttf", lmromancaps10regular.TTF)
	cyrillicCapsFont = fyne.NewStaticResource("Go-Smallcaps.ttf", gosmallcaps.TTF)
)

// textFonts are Fyne's own.
var textFonts = [...]fyne.Resource{Regular: theme.DefaultTextFont(), Bold: theme.DefaultTextBoldFont(), Italic: theme.DefaultTextItalicFont()}

func isCyrillic(r rune) bool { return r >= 'Ѐ' && r <= 'ӿ' }

// Style is how text is set.
type Style struct {
	Font  Font
	Size  float32
	Color color.NRGBA
	Align fyne.TextAlign
	// Elide marks text, such as a player's, that is allowed to be cut short.
	Elide bool

	usual float32 // the size before the text size setting enlarged it, or 0 until then
}

// The text styles. Below 13 units, letters get no shorter, only narrower.
var (
	Display = Style{Font: Caps, Size: 46, Color: Bone}
	Title   = Style{Font: Caps, Size: 30, Color: Bone}
	Heading = Style{Font: Caps, Size: 21, Color: Bone}
	Body    = Style{Size: 16, Color: Bone}
	Strong  = Style{Font: Bold, Size: 16, Color: Bone}
	Small   = Style{Size: 14, Color: Ash}
	Lore    = Style{Font: Italic, Size: 15, Color: Ash}
)

// In returns the style in another colour.
func (s Style) In(c color.NRGBA) Style { s.Color = c; return s }

// Sized returns the style at another size.
func (s Style) Sized(size float32) Style { s.Size, s.usual = size, 0; return s }

// Centered returns the style, centred.
func (s Style) Centered() Style { s.Align = fyne.TextAlignCenter; return s }

// Trailing returns the style, set against the right.
func (s Style) Trailing() Style { s.Align = fyne.TextAlignTrailing; return s }

// Elided returns the style for text that may be cut short.
func (s Style) Elided() Style { s.Elide = true; return s }

// LineHeight returns the distance between the lines of a paragraph.
func (s Style) LineHeight() float32 { return float32(math.Round(float64(s.Size) * 1.38)) }

func (s Style) face(text string) (fyne.TextStyle, fyne.Resource) {
	if s.Font == Caps && strings.ContainsFunc(text, isCyrillic) {
		return fyne.TextStyle{}, cyrillicCapsFont
	}
	if s.Font == Caps {
		return fyne.TextStyle{}, capsFont
	}
	style := fyne.TextStyle{Bold: s.Font == Bold, Italic: s.Font == Italic}
	if strings.ContainsFunc(text, mayNeedFallback) {
		return style, nil
	}
	// Given no source, Fyne first loads its emoji and the system's fonts, which takes 30 ms.
	return style, textFonts[s.Font]
}

// mayNeedFallback is false for the commonest characters, which all of textFonts have.
func mayNeedFallback(r rune) bool {
	return r > 'ſ' && !isCyrillic(r) && !strings.ContainsRune("–—‘’“”„…", r)
}

// LoadFonts parses the typefaces that the first frame needs.
// It may run on any goroutine while no text is drawn.
func LoadFonts() {
	for _, style := range []Style{Body, Strong, Heading} {
		textStyle, source := style.face("")
		fyne.CurrentApp().Driver().RenderedTextSize("a", style.Size, textStyle, source)
	}
}

// Measure returns the width of a line of text.
func (f *Frame) Measure(text msg.Words, style Style) float32 {
	return f.width(f.Translate(text), f.Grown(style))
}

func (f *Frame) width(text string, style Style) float32 {
	width, _ := f.extent(text, style)
	return width
}

// extent returns a line's width, and the height of its baseline below its top.
func (f *Frame) extent(text string, style Style) (width, baseline float32) {
	textStyle, source := style.face(text)
	size, baseline := fyne.CurrentApp().Driver().RenderedTextSize(text, style.Size*f.view.zoom, textStyle, source)
	return size.Width / f.view.zoom, baseline / f.view.zoom
}

// capHeight is the height of a capital, as a part of the size.
const capHeight = 0.7

// minShrink is how far text is made smaller to fit before it is cut.
const minShrink = 0.75

// Text draws one line, centred on the box's height, and returns its width.
func (f *Frame) Text(box Rect, words msg.Words, style Style) float32 {
	text := f.Translate(words)
	if text == "" {
		return 0
	}
	text, style = printable(text), f.grownWithin(box.H, style)
	width, baseline := f.extent(text, style)
	least := style.smallest()
	if style.Elide {
		least = style.usual
	}
	for width > box.W+0.5 && style.Size-1 >= least {
		style.Size--
		width, baseline = f.extent(text, style)
	}
	if width > box.W+0.5 {
		f.audit.cut(text, style)
		text = f.longestPrefix(text, box.W-f.width("…", style), style) + "…"
		width, baseline = f.extent(text, style)
	}

	ink := R(box.X, box.Center().Y-style.Size*capHeight/2, width, style.Size*capHeight)
	switch style.Align {
	case fyne.TextAlignCenter:
		ink.X += (box.W - width) / 2
	case fyne.TextAlignTrailing:
		ink.X += box.W - width
	case fyne.TextAlignLeading:
	}
	f.audit.write(text, f.view.onto(f.stage.view, ink))

	tall, shown := f.leastSize(style.Font), style.Size
	if style.Color = f.stage.ink(style.Color); style.Size < tall {
		if face := typefaceOf(style, text); face.covers(text) {
			f.drawNarrow(ink, tall, narrowText{face, text, style.Color})
			shown = tall
		}
	}
	if f.audit.size(text, style.Size/tall, shown/tall); shown != style.Size {
		return width
	}
	t := f.stage.surface.texts.next()
	t.Text, t.Color, t.TextSize = text, style.Color, style.Size*f.view.zoom
	t.TextStyle, t.FontSource = style.face(text)
	position, _ := f.view.place(R(ink.X, ink.Bottom()-baseline, 0, 0))
	f.stage.surface.add(t, position, t.MinSize())
	return width
}

// Paragraph draws wrapped text from the top of a box, and returns its height.
func (f *Frame) Paragraph(box Rect, words msg.Words, style Style) float32 {
	text, style := f.Translate(words), f.grownWithin(box.H/1.25, style)
	lines := f.wrap(text, box.W, style)
	if len(lines) > 1 {
		style = f.keepWordsWhole(text, box.W, style)
		lines = f.wrap(text, box.W, style)
	}
	room := func() int { return max(1, int((box.H+2)/style.LineHeight())) }
	for len(lines) > room() && style.Size-1 >= style.smallest() {
		style.Size--
		lines = f.wrap(text, box.W, style)
	}
	for i, line := range lines[:min(len(lines), room())] {
		if i == room()-1 && len(lines) > room() {
			f.audit.cut(text, style)
			line, style = line+" "+lines[i+1], style.Elided()
		}
		f.Text(box.Row(float32(i)*style.LineHeight(), style.LineHeight()), translated(line), style)
	}
	return float32(min(len(lines), room())) * style.LineHeight()
}

// keepWordsWhole shrinks a style until the longest word fits a width, if shrinking is enough.
func (f *Frame) keepWordsWhole(text string, width float32, style Style) Style {
	var longest string
	for word := range strings.FieldsSeq(text) {
		if utf8.RuneCountInString(word) > utf8.RuneCountInString(longest) {
			longest = word
		}
	}
	for smaller := style; smaller.Size >= style.smallest(); smaller.Size-- {
		if f.width(longest, smaller) <= width {
			return smaller
		}
	}
	return style
}

// Caption draws wrapped text, centred on a box's height.
func (f *Frame) Caption(box Rect, text msg.Words, style Style) {
	if style = f.grownWithin(box.H/1.25, style); len(f.Wrap(text, box.W, style)) > 1 {
		style = f.keepWordsWhole(f.Translate(text), box.W, style)
	}
	for style.Size-1 >= style.smallest() && f.TextHeight(text, box.W, style) > max(box.H+2, style.LineHeight()) {
		style.Size--
	}
	f.Paragraph(box.Middle(box.W, min(box.H, f.TextHeight(text, box.W, style))), text, style)
}

// TextHeight returns the height that a paragraph needs at a width.
func (f *Frame) TextHeight(text msg.Words, width float32, style Style) float32 {
	return float32(len(f.Wrap(text, width, style))) * f.Grown(style).LineHeight()
}

type wrapKey struct {
	text              string
	width, size, zoom float32
	font              Font
}

// Wrap breaks text into lines: at newlines, at spaces, and inside a word that is too long for one.
func (f *Frame) Wrap(text msg.Words, width float32, style Style) []string {
	return f.wrap(f.Translate(text), width, f.Grown(style))
}

func (f *Frame) wrap(text string, width float32, style Style) []string {
	const remembered = 1024
	key := wrapKey{text, width, style.Size, f.view.zoom, style.Font}
	lines, known := f.stage.wraps[key]
	if known {
		return lines
	}
	for paragraph := range strings.Lines(text) {
		rest := strings.TrimSpace(printable(paragraph))
		for first := true; first || rest != ""; first = false {
			line := f.longestPrefix(rest, width, style)
			if space := strings.LastIndexByte(rest[:min(len(rest), len(line)+1)], ' '); len(line) < len(rest) && space > 0 {
				line = rest[:keepUnit(rest, space)]
			}
			lines, rest = append(lines, line), strings.TrimLeft(rest[len(line):], " ")
		}
	}
	if len(f.stage.wraps) >= remembered {
		clear(f.stage.wraps)
	}
	f.stage.wraps[key] = lines
	return lines
}

// numberAndUnit matches a number and a unit of one letter, as in "1.5 s".
var numberAndUnit = regexp.MustCompile(`^ \S*\d \pL(\PL|$)`)

// keepUnit returns the space at which to break text: the one given, or the one before if that would part a number from its unit.
func keepUnit(text string, space int) int {
	if before := strings.LastIndexByte(text[:space], ' '); before > 0 && numberAndUnit.MatchString(text[before:]) {
		return before
	}
	return space
}

// longestPrefix returns as much of text as fits a width, and at least one
// character. It adds up characters, since shaping every prefix is slow, and
// then steps back if kerning made the whole wider.
func (f *Frame) longestPrefix(text string, width float32, style Style) string {
	end := 0
	for room := width; end < len(text); {
		_, size := utf8.DecodeRuneInString(text[end:])
		if room -= f.width(text[end:end+size], style); room < 0 && end > 0 {
			break
		}
		end += size
	}
	for utf8.RuneCountInString(text[:end]) > 1 && f.width(text[:end], style) > width {
		_, size := utf8.DecodeLastRuneInString(text[:end])
		end -= size
	}
	return text[:end]
}

// printable turns control characters, which have no glyphs, into spaces.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
