// Package descent is the main game: 18 floors on which the player chooses a fight, and takes
// from what was beaten. docs/descent.md has the rules.
//
// A [State] is all that the player sees, and nothing in it is hidden. A [Run] adds the seed.
// Most choices are quiet: they reveal nothing, so [State.Try] can preview them and "undo" takes
// them back. The rest draw dice, and are final.
package descent
