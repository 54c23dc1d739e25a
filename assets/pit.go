package assets

import (
	"fmt"

	pitfiles "emberdeep/assets/pit"
	"emberdeep/game/pit"
	"emberdeep/game/record"
)

// pits has the Pit under each version of the Descent, from the first.
var pits = []func() *pit.Rules{pitfiles.V1}

// LatestPit returns the Pit under the version of the Descent that new runs use.
func LatestPit() *pit.Rules { return pits[len(pits)-1]() }

// PitRules returns the Pit under one version of the Descent, or [record.ErrUnknownRules].
func PitRules(version int) (*pit.Rules, error) {
	if version < 1 || version > len(pits) {
		return nil, fmt.Errorf("this season of the Pit plays by version %d of the Descent: %w", version, record.ErrUnknownRules)
	}
	return pits[version-1](), nil
}
