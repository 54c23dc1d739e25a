package land

// field gives every point of the grid its own number.
type field uint64

// at is SplitMix64's finaliser over the key and the coordinates.
func (f field) at(x, y int) uint64 {
	z := uint64(f) + uint64(int64(x))*0x9e3779b97f4a7c15 + uint64(int64(y))*0xc2b2ae3d27d4eb4f
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

const noiseScale = 1024

// noise is a height below noiseScale that rolls over about span tiles. A finer
// octave roughens the edges of its regions.
func (f field) noise(p Pos, span int) int {
	return (4*f.smooth(p, span) + (^f).smooth(p, span/3)) / 5
}

// smooth blends the heights at the four corners of the cell that holds p.
func (f field) smooth(p Pos, span int) int {
	cx, dx := split(p.X, span)
	cy, dy := split(p.Y, span)
	row := func(y int) int {
		return int(f.at(cx, y)%noiseScale)*(span-dx) + int(f.at(cx+1, y)%noiseScale)*dx
	}
	return (row(cy)*(span-dy) + row(cy+1)*dy) / (span * span)
}

// split divides, rounding down.
func split(n, span int) (cell, offset int) {
	cell, offset = n/span, n%span
	if offset < 0 {
		return cell - 1, offset + span
	}
	return cell, offset
}
