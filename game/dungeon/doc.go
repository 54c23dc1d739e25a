// Package dungeon is the main game: draft two demons, then fight down endless
// floors, recruiting the beaten and sealing pacts, and extract before the
// warband falls.
//
// Package battle fights the battles, and package pact holds the pacts.
package dungeon
