package art

// TriviaProp returns an item, a power-up or a piece of the trap room, on a
// transparent background, by its path under svg/trivia.
func TriviaProp(name string) Drawing { return Drawing{file: "trivia/" + name} }
