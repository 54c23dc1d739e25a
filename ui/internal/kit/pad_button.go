package kit

import (
	"image"
	"image/color"
	"math"
	"regexp"
	"strings"

	"emberdeep/game/msg"
)

// The buttons of a gamepad, by their places on an Xbox one. The names are stored in the player's settings.
const (
	PadA            Key = "Pad A"
	PadB            Key = "Pad B"
	PadX            Key = "Pad X"
	PadY            Key = "Pad Y"
	PadLeftBumper   Key = "Pad LB"
	PadRightBumper  Key = "Pad RB"
	PadLeftTrigger  Key = "Pad LT"
	PadRightTrigger Key = "Pad RT"
	PadLeftClick    Key = "Pad L3"
	PadRightClick   Key = "Pad R3"
	PadView         Key = "Pad View"
	PadMenu         Key = "Pad Menu"
	PadUp           Key = "Pad Up"
	PadDown         Key = "Pad Down"
	PadLeft         Key = "Pad Left"
	PadRight        Key = "Pad Right"
	// The left stick presses these.
	StickUp    Key = "Pad Stick Up"
	StickDown  Key = "Pad Stick Down"
	StickLeft  Key = "Pad Stick Left"
	StickRight Key = "Pad Stick Right"
)

// OnPad reports whether a key is a gamepad's.
func (k Key) OnPad() bool { return strings.HasPrefix(string(k), "Pad ") }

// OnDPad reports whether a key is one of the four of a gamepad's cross.
func (k Key) OnDPad() bool { return k == PadUp || k == PadDown || k == PadLeft || k == PadRight }

// padFamily is the set of signs that a gamepad has on its buttons.
type padFamily int

const (
	xbox padFamily = iota // and the Steam Deck
	playStation
)

var playStationNames = regexp.MustCompile(`(?i)\bPS[2-5]\b|playstation|dualshock|dualsense|sony`)

func familyOf(name string) padFamily {
	if playStationNames.MatchString(name) {
		return playStation
	}
	return xbox
}

// buttonSign is what is printed on a gamepad's button. A [Frame.Keycap] draws it, and a sentence names it.
type buttonSign struct {
	name msg.Words
	// strokes, if any, are drawn in place of the name. Each is a line through points in a square from -1 to 1.
	strokes [][]Point
	ink     color.NRGBA
}

func (b *buttonSign) In(language msg.Language) string { return b.name.In(language) }

func lettered(name msg.Verbatim, ink color.NRGBA) *buttonSign {
	return &buttonSign{name: name, ink: ink}
}

var (
	menuStrokes = [][]Point{{{-1, -0.8}, {1, -0.8}}, {{-1, 0}, {1, 0}}, {{-1, 0.8}, {1, 0.8}}}
	viewStrokes = [][]Point{{{-0.7, 0.2}, {-1, 0.2}, {-1, -0.9}, {0.4, -0.9}, {0.4, -0.7}}, {{-0.3, -0.2}, {1, -0.2}, {1, 0.9}, {-0.3, 0.9}, {-0.3, -0.2}}}
)

// Translators: these name the buttons of gamepads.
var buttonSigns = [...]map[Key]*buttonSign{
	xbox: {
		PadA: lettered("A", Venom), PadB: lettered("B", Rose), PadX: lettered("X", Steel), PadY: lettered("Y", Gold),
		PadLeftBumper: lettered("LB", Bone), PadRightBumper: lettered("RB", Bone),
		PadLeftTrigger: lettered("LT", Bone), PadRightTrigger: lettered("RT", Bone),
		PadLeftClick: lettered("L3", Bone), PadRightClick: lettered("R3", Bone),
		PadView: {msg.Text("the View button"), viewStrokes, Bone}, PadMenu: {msg.Text("the Menu button"), menuStrokes, Bone},
	},
	playStation: {
		PadA:          {msg.Text("Cross"), [][]Point{{{-0.9, -0.9}, {0.9, 0.9}}, {{-0.9, 0.9}, {0.9, -0.9}}}, Steel},
		PadB:          {msg.Text("Circle"), [][]Point{ring(16)}, Rose},
		PadX:          {msg.Text("Square"), [][]Point{{{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}, {-0.9, -0.9}}}, Peach},
		PadY:          {msg.Text("Triangle"), [][]Point{{{0, -1.1}, {1.05, 0.7}, {-1.05, 0.7}, {0, -1.1}}}, Venom},
		PadLeftBumper: lettered("L1", Bone), PadRightBumper: lettered("R1", Bone),
		PadLeftTrigger: lettered("L2", Bone), PadRightTrigger: lettered("R2", Bone),
		PadLeftClick: lettered("L3", Bone), PadRightClick: lettered("R3", Bone),
		PadView: lettered("Share", Bone), PadMenu: {msg.Verbatim("Options"), menuStrokes, Bone},
	},
}

func ring(sides int) (points []Point) {
	for i := range sides + 1 {
		points = append(points, Orbit(Point{}, 1.05, float32(i)/float32(sides)))
	}
	return points
}

const signSide = 22

var signStyle = Strong.Sized(13).Exact().Centered()

func (f *Frame) signWidth(sign *buttonSign) float32 {
	if sign.strokes != nil {
		return signSide
	}
	return max(signSide, f.Measure(sign, signStyle)+10)
}

func (f *Frame) drawSign(center Point, sign *buttonSign) {
	box := center.Square(0).Middle(f.signWidth(sign), signSide)
	f.Plate(box, Plate{Top: Slate, Bottom: Night, Outline: Fade(sign.ink, 0.7), Radius: signSide / 2, Stroke: 1})
	if sign.strokes != nil {
		f.Picture(box, sign)
	} else {
		f.Text(box, sign, signStyle.In(sign.ink))
	}
}

// hintButton marks a point with the button that acts there, while a gamepad is in use.
func (f *Frame) hintButton(center Point, button Key) {
	if f.OnPad() && !f.inert {
		f.Later(func() { f.drawSign(center, buttonSigns[f.stage.pad.family][button]) })
	}
}

// Render implements [Picture] for a sign's strokes.
func (b *buttonSign) Render(width, height int) *image.RGBA {
	const span, halfStroke = 4.6, 0.17 // of the picture and a line, in the strokes' units
	img, unit := image.NewRGBA(image.Rect(0, 0, width, height)), float32(width)/span
	for y := range height {
		for x := range width {
			at, nearest := Point{(float32(x)+0.5)/unit - span/2, (float32(y)+0.5)/unit - span/2}, float32(math.MaxFloat32)
			for _, stroke := range b.strokes {
				for i := 1; i < len(stroke); i++ {
					nearest = min(nearest, at.distanceToLine(stroke[i-1], stroke[i]))
				}
			}
			img.Set(x, y, Fade(b.ink, (halfStroke-nearest)*unit+0.5))
		}
	}
	return img
}
