package speaker

import "emberdeep/assets/sound"

// voice is one cue being played.
type voice struct {
	cue         sound.Cue
	clip        sound.Clip
	take        int     // which of the cue's overlapping copies it is
	at          float64 // in samples
	speed, gain float64
}

func (v *voice) finished() bool { return int(v.at)+1 >= len(v.clip) }

func (v *voice) next() float64 {
	if v.finished() {
		return 0
	}
	i := int(v.at)
	between := v.at - float64(i)
	v.at += v.speed
	return v.gain * (float64(v.clip[i])*(1-between) + float64(v.clip[i+1])*between)
}

// fader is a volume that glides to where it is set, since a jump would click.
type fader struct {
	gain, setting float64
	muted         bool
}

func (f *fader) target() float64 {
	if f.muted {
		return 0
	}
	return f.setting
}

// off reports whether it is at 0, and staying there.
func (f *fader) off() bool { return f.gain == 0 && f.target() == 0 }

// set squares the setting, which makes a slider's steps sound about even.
func (f *fader) set(percent int) {
	share := float64(min(max(percent, 0), 100)) / 100
	f.setting = share * share
}

func (f *fader) next() float64 {
	if target := f.target(); f.gain != target {
		f.gain = min(max(target, f.gain-glide), f.gain+glide)
	}
	return f.gain
}
