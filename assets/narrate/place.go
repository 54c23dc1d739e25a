package narrate

import (
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
)

// PlaceName names a tile by its landmark or else its biome, as in "Standing stone" or "Forest".
func PlaceName(w *wilds.World, p land.Pos) msg.Message {
	if landmark := w.Land().Landmark(p); landmark != "" {
		return msg.Capital(landmark.Info().Name)
	}
	return msg.Capital(w.Land().Biome(p))
}

// Warning follows [Event] for a step that [wilds.World.Ventures]. For any other event it has no lines.
func Warning(w *wilds.World, reader *wilds.Hero, e wilds.Event) []Line {
	step, moved := e.(wilds.Moved)
	if !moved || !w.Ventures(reader, step) {
		return nil
	}
	return one(Say(Bad, "This is level %d country, and you are level %d.", w.LevelAt(step.At), reader.Level))
}
