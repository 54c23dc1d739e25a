package wilds

import (
	"encoding/json"
	"fmt"
)

// Options are a run's settings. The zero value is the ranked game.
type Options struct {
	Danger Danger `json:"danger,omitempty"`
}

// Encode returns the options for [emberdeep/game/mode.Setup]: nothing at all for the ranked game.
func (o Options) Encode() (json.RawMessage, error) {
	if o.Danger == "" || o.Danger == Linear {
		return nil, nil
	}
	return json.Marshal(o)
}

func (o Options) validate() error { return o.Danger.validate() }

// Danger is how monsters' levels grow with distance.
type Danger string

// The settings of danger. The empty one is Linear.
const (
	Linear      Danger = "linear"      // 1 + distance / 10
	Exponential Danger = "exponential" // × 1.5 every 25 tiles, and from version 2 distance / 10 besides
)

func (d Danger) validate() error {
	if d != "" && d != Linear && d != Exponential {
		return fmt.Errorf("danger is %s or %s, not %.20q", Linear, Exponential, d)
	}
	return nil
}

// maxMonsterLevel keeps every number within 32 bits.
const maxMonsterLevel = 1_000_000

// LevelAt returns the level of the monsters at a distance from the origin, under the latest rules.
func (d Danger) LevelAt(distance int) int { return editions[len(editions)-1].levelAt(d, distance) }

func (e *edition) levelAt(d Danger, distance int) int {
	if d != Exponential {
		return min(1+distance/10, maxMonsterLevel)
	}
	// 3^n stays within 64 bits until well past the cap.
	threes, twos := int64(1), int64(1)
	for n := distance / 25; n > 0 && threes/twos < maxMonsterLevel; n-- {
		threes, twos = 3*threes, 2*twos
	}
	level := threes / twos
	if e.steep {
		level += int64(distance / 10)
	}
	return int(min(level, maxMonsterLevel))
}
