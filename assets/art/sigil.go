package art

import (
	"image/color"

	"emberdeep/game/pact"
)

// PactSigil returns a pact's square one-colour emblem, which is legible from 24 px.
func PactSigil(id pact.ID, tint color.NRGBA) Drawing {
	return Drawing{file: "sigils/" + string(id), tint: tint}
}
