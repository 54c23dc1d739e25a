// Package trivia is the Trivia Dungeon: monsters ask questions, and a wrong
// answer leads to a room of traps. Classic is a set number of rounds; an
// Expedition is a race across a board. Up to four play either.
//
// A run's state holds only what the players may see. Which choice is right and
// what lies under each cloth are drawn from the seed whenever they are needed.
package trivia
