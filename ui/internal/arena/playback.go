package arena

import (
	"slices"
	"time"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// ControlsTop is where the field ends and the playback's controls begin.
const ControlsTop = 620

// Corner is the part of the controls' band that is left to the mode.
var Corner = kit.R(16, 636, 370, 68)

// The keys of a battle.
var (
	ActionPause = kit.Action{ID: "battle.pause", Name: "Pause the battle", Key: "P", Button: kit.PadMenu}
	ActionSkip  = kit.Action{ID: "battle.skip", Name: "Skip the battle", Key: "S"}
)

// Pace is the player's choice of battle speed.
type Pace struct {
	// Speed is how many times faster than 1× time passes.
	Speed      func() float32
	DrawSpeeds func(f *kit.Frame, box kit.Rect)
}

// Playback plays a script, and then shows its recap.
type Playback struct {
	Script
	pace    Pace
	numbers numbers
	// lines are the indexes of the beats that are in the log.
	lines []int
	// deaths are the times at which demons fall.
	deaths []time.Duration

	now    time.Duration
	paused bool
	over   bool
	heard  int // beats whose sound has been played
	recap  recapState

	// watched is real time, whatever the speed. nextSound is when, by that, each cue may be played again.
	watched   time.Duration
	nextSound [sound.Count]time.Duration
}

// NewPlayback returns a playback at the start of a script.
func NewPlayback(script Script, pace Pace) *Playback {
	p := &Playback{Script: script, pace: pace, numbers: newNumbers(script.Beats)}
	for i, beat := range script.Beats {
		if !beat.Line.Text.IsZero() {
			p.lines = append(p.lines, i)
		}
		if beat.Style.Cue == sound.Death {
			p.deaths = append(p.deaths, beat.At)
		}
	}
	return p
}

// Now returns the time on show.
func (p *Playback) Now() time.Duration { return p.now }

// Over reports whether the battle has been played, so that its recap is due.
func (p *Playback) Over() bool { return p.over }

// Heat returns the music's layers for the time on show. The last joins for the second half of the deaths.
func (p *Playback) Heat() music.Heat {
	switch {
	case p.now >= p.End:
		return music.Calm
	case len(p.deaths) > 0 && p.now >= p.deaths[(len(p.deaths)-1)/2]:
		return music.Peril
	}
	return music.Fight
}

// Seek jumps to a time, without the sounds in between.
func (p *Playback) Seek(to time.Duration) {
	p.now, p.heard, p.over = to, p.Landed(to), false
}

// Finish jumps to the recap, in silence.
func (p *Playback) Finish() {
	p.Seek(p.length())
	p.over = true
}

// Advance lets a frame's time pass, and plays its sounds. Call it before drawing.
func (p *Playback) Advance(f *kit.Frame) {
	if p.over {
		return
	}
	if !p.paused {
		p.now += time.Duration(float32(f.Elapsed) * p.pace.Speed())
		f.Animate()
	}
	const soundGap = 80 * time.Millisecond // copies of a sound that come closer together only rattle
	p.watched += f.Elapsed
	for landed := p.Landed(p.now); p.heard < landed; p.heard++ {
		if cue := p.Beats[p.heard].Style.Cue; cue != Silence && p.watched >= p.nextSound[cue] {
			p.nextSound[cue] = p.watched + soundGap
			f.Play(cue)
		}
	}
	if p.now >= p.length() {
		p.now, p.over, p.paused = p.length(), true, false
		f.Play(p.Closing)
	}
}

// DrawControls draws the band under the field: the scrubber, the buttons and the last lines of the log.
func (p *Playback) DrawControls(f *kit.Frame) {
	f.Fill(kit.Whole.Row(ControlsTop, 1), kit.Edge)
	p.drawTicker(f, kit.R(888, 628, 380, 84))

	length := p.length()
	scrubber := kit.R(410, 630, 460, 24)
	if f.Inert() {
		f.Bar(scrubber.Row(36, 6), Fraction(p.now, length), kit.Ember)
		return
	}
	f.Slider("time", scrubber, Fraction(p.now, length), 0.05, func(to float32) {
		p.Seek(min(time.Duration(to*float32(length)), p.End))
	})

	pause := kit.Button{ID: "pause", Label: msg.Text("Pause"), Action: ActionPause, Repeats: true, OnPress: func() { p.paused = !p.paused }}
	skip := kit.Button{ID: "skip", Label: msg.Text("Skip"), Action: ActionSkip, Default: true, OnPress: func() { p.Seek(length) }}
	ends := kit.Fit(max(104, f.ButtonWidth(pause, 40), f.ButtonWidth(skip, 40)))
	row := kit.R(400, 664, 480, 40).Columns(12, ends, kit.Rest, ends)
	if pause.Box, skip.Box = row[0], row[2]; p.paused {
		pause.Label, pause.Look = msg.Text("Play"+msg.As+"resume a playback"), kit.Chosen
	}
	f.Button(pause)
	p.pace.DrawSpeeds(f, row[1])
	f.Button(skip)
	f.OnAction(kit.Action{Key: kit.KeySpace}, pause.OnPress)
	f.OnBack(skip.OnPress)
}

// drawTicker shows as many of the last things that happened as fit whole, the latest lowest.
func (p *Playback) drawTicker(f *kit.Frame, box kit.Rect) {
	end, _ := slices.BinarySearch(p.lines, p.Landed(p.now))
	for _, beat := range slices.Backward(p.lines[:end]) {
		line := p.Beats[beat].Line
		style := kit.Small.Sized(13).In(line.ink())
		height := f.TextHeight(line.words(), box.W, style)
		if height > box.H {
			return
		}
		f.Paragraph(box.Foot(height), line.words(), style)
		box.H -= height + 2
	}
}

func (l Line) words() msg.Words { return msg.Capital(l.Text) }
