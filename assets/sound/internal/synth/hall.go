package synth

import "math"

// Hall is a stereo reverberator for held notes, some of which would boom in a [Room].
// Its eight delays all feed each other, so that no pitch is favoured.
type Hall struct {
	walls  [8]wall
	smears [2]delay
	rumble float64
	wet    float64
}

// NewHall returns a hall with a room's tail and level.
func NewHall(r Room) *Hall {
	h := &Hall{wet: r.Wet, smears: [2]delay{newDelay(347), newDelay(911)}}
	for i, length := range [...]int{1733, 2129, 2549, 2963, 3413, 3877, 4447, 5099} {
		h.walls[i] = wall{delay: newDelay(length), feedback: math.Pow(0.001, float64(length)/(r.Tail*Rate))}
	}
	return h
}

// Echo adds its echoes to a block.
func (h *Hall) Echo(out *Block) {
	for i, dry := range out {
		x := float64(dry.Left + dry.Right)
		h.rumble += 0.025 * (x - h.rumble) // what lies under 200 Hz would only muddy it
		x = h.smears[1].smear(h.smears[0].smear(x - h.rumble))

		var sides [2]float64
		for j := range h.walls {
			w := &h.walls[j]
			w.dulled += 0.55 * (w.feedback*w.oldest() - w.dulled)
			sides[j%2] += w.dulled
		}
		shared := (sides[0] + sides[1]) * 2 / float64(len(h.walls)) // a Householder reflection, which loses nothing
		for j := range h.walls {
			h.walls[j].push(h.walls[j].dulled - shared + x/4)
		}
		out[i].Left += float32(h.wet * sides[0])
		out[i].Right += float32(h.wet * sides[1])
	}
}
