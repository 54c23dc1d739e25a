package art

// The Trivia Dungeon's scenes and icon.
const (
	SceneTrapRoom   SceneName = "traproom"   // a vault whose floor starts at y 410
	SceneExpedition SceneName = "expedition" // four ledges of a cavern, for the board to wind up
	IconFangs       IconName  = "fangs"
)

// TriviaProp returns an item, a power-up or a piece of the trap room, on a
// transparent background, by its path under svg/trivia.
func TriviaProp(name string) Drawing { return Drawing{file: "trivia/" + name} }
