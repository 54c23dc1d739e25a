package speaker

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
)

// The mixer's output: little-endian float32, left and right. Only the music differs between them.
const (
	channels  = 2
	frameSize = channels * 4
)

// Lengths are in samples.
const (
	block     = sound.Rate / 100       // the most mixed at once, which bounds a wait for the lock
	repeatGap = sound.Rate * 7 / 100   // a cue repeated sooner is heard as one
	brief     = sound.Rate * 6 / 10    // longer cues mark an occasion, and no crowd keeps them out
	restAfter = 2 * sound.Rate         // silence before the device is stopped
	glide     = 1.0 / (sound.Rate / 5) // a volume's greatest change from one sample to the next
	recovery  = 1.0 / (sound.Rate / 2) // the same, for the limiter letting go
)

const (
	crowd   = 6 // voices, at which brief cues are dropped
	ceiling = 0.9
)

// takes are the speeds of a cue's overlapping copies: a flurry of blows is not one blow stuttering.
var takes = [...]float64{1, 0.94, 1.06}

type clips struct {
	cues     [sound.Count]sound.Clip
	ambience sound.Clip
}

func renderClips() clips {
	c := clips{ambience: sound.Ambience()}
	for cue := range sound.Count {
		c.cues[cue] = cue.Render()
	}
	return c
}

// mixer is an endless stream of the cues that are sounding, the ambience and the music.
// Its only clock is the samples read from it.
type mixer struct {
	rested chan struct{} // signalled on coming to rest

	mu                       sync.Mutex
	clips                    clips
	voices                   []voice
	effects, ambience, music fader
	tune                     tune
	mood                     music.Mood
	loopAt                   int
	limiter                  float64 // the gain that keeps the sum under the ceiling
	silence                  int     // samples since anything sounded, up to restAfter
}

func newMixer() *mixer {
	return &mixer{rested: make(chan struct{}, 1), limiter: 1, silence: restAfter}
}

func (m *mixer) load(c clips, player *music.Player) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clips, m.tune.player = c, player
}

// audible reports whether the effects' volume is up.
func (m *mixer) audible() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.effects.target() > 0
}

// dropVoices forgets the cues that are sounding, so that none is heard late.
func (m *mixer) dropVoices() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = nil
}

func (m *mixer) setVolumes(effects, ambience, music int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.effects.set(effects)
	m.ambience.set(ambience)
	m.music.set(music)
	if len(m.voices) == 0 {
		m.effects.gain = m.effects.target() // nothing is sounding that could click
	}
}

func (m *mixer) hush(hushed bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ambience.muted, m.music.muted = hushed, hushed
}

func (m *mixer) setMood(mood music.Mood) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.mood = mood
}

// start reports whether the cue found a voice.
func (m *mixer) start(cue sound.Cue) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	if cue < 0 || cue >= sound.Count || m.effects.target() == 0 {
		return false
	}
	var taken [len(takes)]bool
	for _, v := range m.voices {
		if v.cue == cue {
			if v.at < repeatGap {
				return false
			}
			taken[v.take] = true
		}
	}
	v := voice{cue: cue, clip: m.clips.cues[cue], take: slices.Index(taken[:], false), speed: 1, gain: 1}
	if v.take < 0 {
		return false
	}
	if len(v.clip) <= brief {
		if len(m.voices) >= crowd {
			return false
		}
		v.speed = takes[v.take]
		v.gain = 1 / math.Sqrt(1+float64(len(m.voices))/2)
	}
	m.voices = append(m.voices, v)
	return true
}

// resting reports whether there is nothing to play, and has been nothing for a while.
func (m *mixer) resting() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.silent() && m.silence == restAfter
}

func (m *mixer) silent() bool {
	return len(m.voices) == 0 && m.ambience.off() && m.music.off()
}

// Read mixes up to a block of whole frames. It never fails.
func (m *mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	frames := min(len(out)/frameSize, block)
	if !m.silent() {
		m.silence = 0
	} else if m.silence < restAfter {
		if m.silence = min(m.silence+frames, restAfter); m.silence == restAfter {
			signal(m.rested)
		}
	}
	for i := range frames {
		left, right := m.next()
		binary.LittleEndian.PutUint32(out[i*frameSize:], math.Float32bits(float32(left)))
		binary.LittleEndian.PutUint32(out[i*frameSize+4:], math.Float32bits(float32(right)))
	}
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return v.finished() })
	return frames * frameSize, nil
}

func (m *mixer) next() (left, right float64) {
	x := 0.0
	for i := range m.voices {
		x += m.voices[i].next()
	}
	x *= m.effects.next()
	if loop := m.clips.ambience; len(loop) > 0 {
		x += float64(loop[m.loopAt]) * m.ambience.next()
		if m.loopAt++; m.loopAt == len(loop) {
			m.loopAt = 0
		}
	}
	x /= math.MaxInt16
	left, right = x, x
	if m.tune.player != nil && !m.music.off() { // music that is not heard waits, and costs nothing
		gain := m.music.next()
		l, r := m.tune.next(m.mood)
		left, right = x+gain*l, x+gain*r
	}
	if m.limiter < 1 || math.Abs(left) > ceiling || math.Abs(right) > ceiling {
		m.limiter = min(m.limiter+recovery, 1, ceiling/math.Abs(left), ceiling/math.Abs(right))
	}
	return left * m.limiter, right * m.limiter
}
