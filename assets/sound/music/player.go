package music

import (
	"fmt"
	"math"
	"sort"

	"emberdeep/assets/sound/internal/synth"
)

// Times are in seconds.
const (
	blockTime = float64(synth.BlockLength) / synth.Rate
	crossFade = 2.0
	layerFade = 1.5
)

// Player is an endless stream of music, synthesised as it is read. It is for one goroutine at a time.
type Player struct {
	// Mood may be changed between any two samples.
	Mood Mood

	performances [themeCount]performance
	hall         *synth.Hall
	block        synth.Block
	unread       int // samples of the block
}

// NewPlayer reads the scores, which takes some milliseconds.
func NewPlayer() *Player {
	p := &Player{hall: newHall()}
	for theme, written := range scores {
		piece, err := written().compile()
		if err != nil {
			panic(fmt.Sprintf("music: theme %d: %v", theme, err))
		}
		p.performances[theme].piece = piece
	}
	return p
}

func newHall() *synth.Hall { return synth.NewHall(synth.Room{Tail: 2.4, Wet: 0.5}) }

// Next returns the next sample, at sound.Rate, as shares of full scale.
func (p *Player) Next() (left, right float64) {
	if p.unread == 0 {
		p.playBlock()
	}
	s := p.block[synth.BlockLength-p.unread]
	p.unread--
	return float64(s.Left), float64(s.Right)
}

func (p *Player) playBlock() {
	p.block, p.unread = synth.Block{}, synth.BlockLength
	for theme := range themeCount {
		p.performances[theme].addTo(&p.block, theme == p.Mood.Theme, p.Mood.Heat)
	}
	p.hall.Echo(&p.block)
}

// performance is a piece being played, or waiting to be taken up again.
type performance struct {
	*piece
	band synth.Band
	now  float64
	next int // the first note that has not been struck

	presence float64 // from 0 to 1, as it fades in
	heat     float64 // moves to the mood's, so that layers swell in and out
	gain     float32 // at the end of the last block
}

// addTo plays the next block over what is there, fading in if the piece is wanted and otherwise out.
func (p *performance) addTo(out *synth.Block, wanted bool, heat Heat) {
	switch {
	case wanted:
		if p.presence == 0 {
			p.begin(heat)
		}
		p.presence = min(p.presence+blockTime/crossFade, 1)
		p.heat = min(max(float64(heat), p.heat-blockTime/layerFade), p.heat+blockTime/layerFade)
	case p.presence == 0:
		return
	default:
		p.presence = max(p.presence-blockTime/crossFade, 0)
	}
	p.strike()

	var dry synth.Block
	p.band.AddTo(&dry)
	gain := p.gain
	p.gain = float32(p.level() * math.Sin(p.presence*math.Pi/2)) // two that cross keep the same power
	slope := (p.gain - gain) / synth.BlockLength
	for i, s := range dry {
		out[i].Left += s.Left * gain
		out[i].Right += s.Right * gain
		gain += slope
	}
}

// begin goes back to the start of the section in which the piece was left.
func (p *performance) begin(heat Heat) {
	if p.fromTheTop {
		p.now = 0
	}
	p.seek(p.sections[sort.Search(len(p.sections), func(i int) bool { return p.sections[i] > p.now })-1])
	p.band, p.heat = synth.Band{}, float64(heat)
}

func (p *performance) seek(to float64) {
	p.now, p.next = to, sort.Search(len(p.notes), func(i int) bool { return p.notes[i].at >= to })
}

// strike starts the notes of the next block. At the end it goes round, while the last notes ring on.
func (p *performance) strike() {
	for p.now += blockTime; p.next < len(p.notes) && p.notes[p.next].at < p.now; p.next++ {
		n := p.notes[p.next]
		if share := min(p.heat+1-float64(n.heat), 1); share > 0 {
			p.band.Strike(&n.instrument.Instrument, n.pitch.hz(), n.length, n.gain*share)
		}
	}
	if p.now >= p.length {
		p.now, p.next = p.now-p.length, 0
	}
}

// level returns the piece's gain at its heat, which may lie between two.
func (p *performance) level() float64 {
	lower := min(Heat(p.heat), Peril-1)
	return p.gains[lower] + (p.gains[lower+1]-p.gains[lower])*(p.heat-float64(lower))
}
