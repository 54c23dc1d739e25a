package art

import (
	"image/color"
)

// PactSigil returns a pact's square one-colour emblem, which is legible from 24 px.
func PactSigil(id string, tint color.NRGBA) Drawing {
	return Drawing{file: "sigils/" + id, tint: tint}
}
