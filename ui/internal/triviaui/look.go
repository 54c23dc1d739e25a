package triviaui

import (
	"fmt"
	"image"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/dice"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
)

var (
	green  = color.NRGBA{R: 0x5f, G: 0xc7, B: 0x7a, A: 0xff}
	amber  = color.NRGBA{R: 0xff, G: 0xb0, B: 0x3a, A: 0xff}
	red    = color.NRGBA{R: 0xf0, G: 0x50, B: 0x62, A: 0xff}
	blue   = color.NRGBA{R: 0x4a, G: 0xa3, B: 0xff, A: 0xff}
	violet = color.NRGBA{R: 0xb5, G: 0x6b, B: 0xff, A: 0xff}

	classColors      = map[trivia.Class]color.NRGBA{trivia.Paladin: amber, trivia.Archer: green, trivia.Rogue: red, trivia.Wizard: blue}
	difficultyColors = map[trivia.Difficulty]color.NRGBA{trivia.Easy: green, trivia.Medium: amber, trivia.Hard: red}
	difficultyScenes = map[trivia.Difficulty]art.SceneName{trivia.Easy: art.SceneHalls, trivia.Medium: art.SceneCrypt, trivia.Hard: art.SceneForge}
)

// portrait is a figure with cut corners and an outline. Its sizes are fractions of its width.
type portrait struct {
	figure         art.FigureName
	glow           color.NRGBA
	radius, stroke float32
}

func portraitOf(figure string, glow color.NRGBA) portrait {
	return portrait{figure: art.FigureName("trivia/" + figure), glow: glow, radius: 0.06, stroke: 0.01}
}

func classPortrait(class trivia.Class) portrait { return portraitOf(string(class), classColors[class]) }

// round returns the portrait as a counter for the board.
func (p portrait) round() portrait {
	p.radius, p.stroke = 0.5, 0.05
	return p
}

// Render implements [kit.Picture].
func (p portrait) Render(width, height int) *image.RGBA {
	img := art.Figure(p.figure, p.glow).Render(width, height)
	kit.Round(img, p.radius*float32(width), p.stroke*float32(width), kit.Mix(p.glow, kit.Bone, 0.25))
	return img
}

// prop returns the picture of an item or a power-up.
func prop[Name trivia.Item | trivia.Boon](name Name) art.Drawing { return art.TriviaProp(string(name)) }

// drawDimmed draws a scene dark enough that its lights do not glare between panels.
func drawDimmed(f *kit.Frame, scene art.SceneName) {
	f.Backdrop(scene)
	f.Fill(kit.Whole, kit.Fade(kit.Night, 0.62))
}

// restFocus gives the keyboard's focus somewhere harmless to be, so that an Enter too many picks nothing.
func restFocus(f *kit.Frame, id kit.ID, box kit.Rect, tip func() kit.Tip) {
	f.Control(kit.Control{ID: id, Box: box, Default: true, Tip: tip})
}

// slab is the plate of something that can be picked.
func slab(accent color.NRGBA, hot bool) kit.Plate {
	plate := kit.Plate{Top: kit.Mix(kit.Slate, accent, 0.2), Bottom: kit.Mix(kit.Night, accent, 0.08), Outline: kit.Mix(kit.Edge, accent, 0.6), Radius: 12, Stroke: 1.5}
	if hot {
		plate.Top, plate.Outline = kit.Mix(kit.Slate, accent, 0.36), kit.Mix(accent, kit.Bone, 0.6)
	}
	return plate
}

// monster is who asks a question, and what it says before and after the answer.
type monster struct {
	figure, name        string
	asks, beaten, gloat string
}

var guardian = monster{"guardian", "The Guardian", "Daylight is behind me. Earn it.", "That much you know.", "The door stays shut."}

var monsters = []monster{
	{"rat", "Gnawledge", "I have eaten every book on this. Have you?", "You must have nibbled the same page.", "It was on page nine. Delicious, page nine."},
	{"owl", "Professor Hoot", "This will be on the test. This is the test.", "Adequate. Do not let it go to your head.", "See me after class. Bring bandages."},
	{"tome", "The Snapping Tome", "Go on. Look it up. Put your hand right in.", "Who told you the ending?", "Consider yourself bookmarked."},
	{"toad", "King Quibble", "Amuse us. We are so rarely amused.", "Technically correct. How tiresome.", "Well, actually: no."},
	{"worm", "The Bookworm", "I have been through this one, cover to cover.", "Bah. No holes in that.", "Your argument is full of holes."},
	{"lich", "Old Wick", "Take your time. I have nothing else.", "Nine hundred years, and they still get it.", "I gave that answer once. Look at me now."},
}

// askerOf returns the monster of the question on show. They take turns, in an order of the run's own.
func askerOf(run *trivia.Run) monster {
	if run.Trial != nil {
		return guardian
	}
	turn := run.Draws
	if run.Used == trivia.Sleight {
		turn-- // the question changed, and not the monster
	}
	return monsters[(dice.New(run.Seed, "trivia monsters").Pick(int64(len(monsters)))+turn)%int64(len(monsters))]
}

// nameOf returns what a player is called: by class, with the seat if there are several.
func nameOf(run *trivia.Run, seat int) string {
	name := run.Kit(run.Players[seat].Class).Name
	switch {
	case name == "":
		return fmt.Sprint("Player ", seat+1)
	case len(run.Players) > 1:
		return fmt.Sprintf("P%d %s", seat+1, name)
	}
	return name
}

var banes = map[trivia.Cause]string{
	trivia.ByMonster: "a wrong answer",
	trivia.ByPoison:  "the Goblet's poison",
	trivia.ByFire:    "a burning curse",
}

// itemText says what an item does, and for how long.
func itemText(item trivia.Item) string {
	info := item.Info()
	if info.Lasts == 0 {
		return info.Text
	}
	return fmt.Sprintf("%s Lasts %s.", info.Text, kit.Count(info.Lasts, string(info.Unit)))
}

func timeLeft(curse trivia.Curse) string {
	return kit.Count(curse.Left, string(curse.Item.Info().Unit)) + " left"
}
