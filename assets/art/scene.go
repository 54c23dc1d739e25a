package art

import "strings"

// SceneName is a backdrop's path under svg/scenes, without the extension.
type SceneName string

// The scenes.
const (
	SceneCamp    SceneName = "camp"    // a cavern with a fire at (640, 520) and room for the gates
	SceneHalls   SceneName = "halls"   // the shallowest battles
	SceneCrypt   SceneName = "crypt"   // deeper battles
	SceneForge   SceneName = "forge"   // deeper still
	SceneAbyss   SceneName = "abyss"   // the deepest battles
	SceneAltar   SceneName = "altar"   // pact offers and summoning
	SceneLibrary SceneName = "library" // pages of text
	SceneDawn    SceneName = "dawn"    // an extraction
	SceneAshes   SceneName = "ashes"   // a defeat

	SceneTrapRoom   SceneName = "traproom"   // a vault whose floor starts at y 410
	SceneExpedition SceneName = "expedition" // four ledges of a cavern, for the board to wind up

	SceneWilds SceneName = "wilds" // a campfire under the moon, at the left and so clear of a panel
	SceneCairn SceneName = "cairn" // a grave in its place

	SceneGaol       SceneName = "gaol"        // the Descent's first act
	SceneOssuary    SceneName = "ossuary"     // its second
	SceneEmberForge SceneName = "ember-forge" // its third
	SceneVictory    SceneName = "victory"     // the Ember carried into the dawn; text goes below y 470
)

// Scene returns an opaque 1280×720 backdrop that fades to #07060b at all four edges.
func Scene(name SceneName) Drawing {
	return Drawing{file: "scenes/" + string(name), treatment: asScene}
}

// GateName is a gate's path under svg/gates, without the extension.
type GateName string

// The gates, with their places in SceneCamp.
const (
	GateDungeon GateName = "dungeon" // x 520-760, y 110-410
	GateTrivia  GateName = "trivia"  // x 310-490, y 165-390
	GateWilds   GateName = "wilds"   // x 790-970, y 165-390
)

// Gate returns a 240×300 entrance on a transparent background.
func Gate(name GateName) Drawing { return Drawing{file: "gates/" + string(name)} }

const fadeStops = `<stop offset=".04" stop-color="#07060b"/><stop offset=".4" stop-color="#07060b" stop-opacity=".4"/>` +
	`<stop offset=".7" stop-color="#07060b" stop-opacity=".1"/><stop offset="1" stop-color="#07060b" stop-opacity="0"/>`

const fadedEdges = `<defs>
<linearGradient id="fade-left">` + fadeStops + `</linearGradient>
<linearGradient id="fade-right" x1="1" x2="0">` + fadeStops + `</linearGradient>
<linearGradient id="fade-top" x2="0" y2="1">` + fadeStops + `</linearGradient>
<linearGradient id="fade-bottom" x2="0" y1="1" y2="0">` + fadeStops + `</linearGradient>
</defs>
<rect width="140" height="720" fill="url(#fade-left)"/><rect x="1140" width="140" height="720" fill="url(#fade-right)"/>
<rect width="1280" height="100" fill="url(#fade-top)"/><rect y="620" width="1280" height="100" fill="url(#fade-bottom)"/>`

// withFadedEdges blends a scene into the colour with which the window letterboxes it.
func withFadedEdges(scene string) string {
	return strings.Replace(scene, "</svg>", fadedEdges+"</svg>", 1)
}
