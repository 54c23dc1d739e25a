// Package music holds the game's themes as scores, and the sequencer that plays them.
// docs/sound.md explains the notation.
package music

// Theme names a piece of music.
type Theme int

// The themes.
const (
	Camp Theme = iota
	Gaol
	Ossuary
	Forge
	Boss
	Victory
	Trivia
	Wilds

	themeCount
)

var scores = [themeCount]func() score{
	Camp: camp, Gaol: gaol, Ossuary: ossuary, Forge: forge, Boss: boss, Victory: victory, Trivia: trivia, Wilds: wilds,
}

// OfAct returns the theme of an act from 1 to 3.
func OfAct(act int) Theme { return min(max(Gaol+Theme(act-1), Gaol), Forge) }

// Heat is how hard the fight is going. Each step adds a layer to the theme.
type Heat int

// The layers.
const (
	Calm  Heat = iota // the tune and its harmony
	Fight             // drums and a driving bass
	Peril             // brass, and quicker figures above

	heatCount
)

// Mood is what should be playing. The zero Mood is the camp's.
type Mood struct {
	Theme Theme
	Heat  Heat
}
