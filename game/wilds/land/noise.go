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

// noiseScale is above every height.
const noiseScale = 1024

// side compares a height that rolls over about span tiles with a band: it is -1 below low, 1 above high, and else 0.
// A finer octave roughens the edges of the regions, and is worked out only where it could change the answer.
func (f field) side(p Pos, span, low, high int) int {
	coarse := 4 * f.smooth(p, span)
	with := func(fine int) int {
		switch height := (coarse + fine) / 5; {
		case height < low:
			return -1
		case height > high:
			return 1
		}
		return 0
	}
	if least := with(0); least == with(noiseScale-1) {
		return least
	}
	return with((^f).smooth(p, span/3))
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
