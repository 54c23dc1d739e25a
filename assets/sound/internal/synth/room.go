package synth

import "math"

// Room is the space in which a patch sounds. The zero Room has no echo.
type Room struct {
	Tail float64 // how long an echo takes to fall by 60 dB
	Wet  float64 // the echo's level beside the sound's own
}

// reverb returns a Schroeder reverberator: parallel echoes that dull as they
// repeat, smeared by two all-pass delays.
func (r Room) reverb() func(float64) float64 {
	if r.Tail == 0 {
		return func(x float64) float64 { return x }
	}
	// Prime lengths, in samples, so that the echoes never fall into step.
	var walls []wall
	for _, length := range []int{1117, 1327, 1559, 1801, 2053, 2311} {
		walls = append(walls, wall{delay: newDelay(length), feedback: math.Pow(0.001, float64(length)/(r.Tail*Rate))})
	}
	smears := []delay{newDelay(241), newDelay(613)}
	return func(x float64) float64 {
		echo := 0.0
		for i := range walls {
			echo += walls[i].reflect(x)
		}
		for i := range smears {
			echo = smears[i].smear(echo)
		}
		return x + r.Wet*echo/float64(len(walls))
	}
}

type wall struct {
	delay
	feedback, dulled float64
}

func (w *wall) reflect(x float64) float64 {
	w.dulled += 0.35 * (w.oldest() - w.dulled)
	w.push(x + w.feedback*w.dulled)
	return w.dulled
}

type delay struct {
	ring []float64
	at   int
}

func newDelay(length int) delay { return delay{ring: make([]float64, length)} }

func (d *delay) oldest() float64 { return d.ring[d.at] }

func (d *delay) push(x float64) {
	d.ring[d.at] = x
	if d.at++; d.at == len(d.ring) {
		d.at = 0
	}
}

// smear uses the delay as an all-pass filter.
func (d *delay) smear(x float64) float64 {
	old := d.oldest()
	in := x + old/2
	d.push(in)
	return old - in/2
}
