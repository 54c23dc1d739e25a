// Package release names this release of the game.
package release

// Version is the version of the game's programs.
const Version = "0.2.0"
