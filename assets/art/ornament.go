package art

import (
	"fmt"
	"hash/crc32"
	"math"
	"strings"

	"emberdeep/game/demon"
)

// The centre of a portrait's halo.
const haloX, haloY = 100, 88

// halo returns the rings and rays behind a figure. Each rarity from rare up adds to the last.
func halo(rarity demon.Rarity) string {
	var svg strings.Builder
	if rarity >= demon.Rare {
		svg.WriteString(ring(72, 1.6))
	}
	if rarity >= demon.Epic {
		svg.WriteString(rays(36, 0, 76, 86, 1.3, .55))
	}
	if rarity >= demon.Legendary {
		svg.WriteString(rays(12, 0, 72, 135, 4.5, .45))
	}
	if rarity >= demon.Mythic {
		svg.WriteString(rays(12, .5, 72, 116, 3.5, .6))
		svg.WriteString(ring(66, 3) + ring(92, 1))
	}
	return svg.String()
}

func ring(radius, width float64) string {
	return fmt.Sprintf(`<circle cx="%d" cy="%d" r="%g" fill="none" stroke="#fff6dc" stroke-opacity=".5" stroke-width="%g"/>`,
		haloX, haloY, radius, width)
}

// rays returns evenly spaced spikes between two radii, turned by a fraction of their spacing.
func rays(count int, turn, inner, outer, halfWidth, opacity float64) string {
	var path strings.Builder
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(count))
		x, y := haloX+inner*cos, haloY+inner*sin
		fmt.Fprintf(&path, "M%.1f %.1fL%.1f %.1fL%.1f %.1fZ",
			x-halfWidth*sin, y+halfWidth*cos, haloX+outer*cos, haloY+outer*sin, x+halfWidth*sin, y-halfWidth*cos)
	}
	return fmt.Sprintf(`<path d="%s" fill="#fff6dc" opacity="%g"/>`, path.String(), opacity)
}

// sparks scatters more motes the higher the rarity, always in the same places for one name.
func sparks(rarity demon.Rarity, name string) string {
	const goldenAngle, sparksPerRarity = 2.39996, 5
	start := float64(crc32.ChecksumIEEE([]byte(name)) % 360)
	var svg strings.Builder
	for i := range sparksPerRarity * int(rarity) {
		sin, cos := math.Sincos(start + goldenAngle*float64(i))
		distance, radius := float64(74+i*17%42), 0.8+float64(i%4)*0.3
		x, y := haloX+distance*cos, haloY+distance*sin
		fmt.Fprintf(&svg, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="url(#glow)"/>`, x, y, 4*radius)
		fmt.Fprintf(&svg, `<circle cx="%.1f" cy="%.1f" r="%.1f" fill="#fff6dc" opacity=".8"/>`, x, y, radius)
	}
	return svg.String()
}
