// Package sound holds the game's effects and ambience, synthesised from nothing.
package sound

import "emberdeep/assets/sound/internal/synth"

// Rate is the number of samples in a second of a Clip.
const Rate = synth.Rate

// Clip is mono sound.
type Clip []int16

// Cue names a sound effect.
type Cue int

// The effects.
const (
	Click   Cue = iota // a button
	Refuse             // something that cannot be done
	Lift               // a card picked up
	Place              // a card put down
	Hit                // a melee blow
	Heavy              // a crushing blow
	Shoot              // a projectile
	Blaze              // an attack on many
	Poison             // a stack landing
	Heal               // a heal
	Thorns             // a Briarback striking back
	Death              // a demon falling
	Victory            // a battle won
	Defeat             // a run lost
	Pact               // a pact sealed
	Extract            // a run brought home
	Train              // a stat gained
	Summon             // a summoning, from the first hum to the reveal
	Fanfare            // a level or an achievement
	Right              // a right answer
	Wrong              // a wrong answer
	Dice               // a die rolled
	Step               // a footstep
	Miss               // a blow that finds nothing
	Loot               // an item taken
	Whisper            // a curse, or sanity slipping

	// Count is the number of cues, which run from 0.
	Count
)

// Render synthesises the cue, which starts and ends in silence. It is slow
// enough that callers should keep the result.
func (c Cue) Render() Clip { return patches[c].Render() }
