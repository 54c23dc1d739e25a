// Package arena is what the screens of every demon battle share, whichever
// engine fought it: the [Card], the two grids of a [Board], the [Hand] and [Tray]
// with which a team is arranged, and the [Playback] of a battle with its [Recap].
//
// A mode turns its battle's log into a [Script] of timed beats. The playback owns
// the clock, the controls, the effects and the log; the mode draws its own cards
// as they stand at [Playback.Now].
package arena
