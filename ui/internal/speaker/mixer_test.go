package speaker

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"
	"testing"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
)

var (
	realClips  = sync.OnceValue(renderClips)
	battleCues = []sound.Cue{sound.Hit, sound.Heavy, sound.Shoot, sound.Blaze, sound.Poison, sound.Heal, sound.Thorns, sound.Death}
)

func loadedMixer(effects, ambience int) *mixer {
	m := newMixer()
	m.load(realClips(), nil)
	m.setVolumes(effects, ambience, 0)
	return m
}

func left(frame []byte) float64 {
	return float64(math.Float32frombits(binary.LittleEndian.Uint32(frame)))
}

// listen returns the next samples of the left channel.
func listen(m *mixer, count int) []float64 {
	var heard []float64
	raw := make([]byte, block*frameSize)
	for len(heard) < count {
		n, _ := m.Read(raw[:min(block, count-len(heard))*frameSize])
		for frame := range slices.Chunk(raw[:n], frameSize) {
			heard = append(heard, left(frame))
		}
	}
	return heard
}

func peak(wave []float64) float64 { return max(slices.Max(wave), -slices.Min(wave)) }

func rms(wave []float64) float64 {
	sum := 0.0
	for _, x := range wave {
		sum += x * x
	}
	return math.Sqrt(sum / float64(len(wave)))
}

func TestVolumeScalesACue(t *testing.T) {
	clip := realClips().cues[sound.Hit]
	for percent, gain := range map[int]float64{-5: 0, 0: 0, 50: 0.25, 100: 1, 900: 1} {
		m := loadedMixer(percent, 0)
		m.start(sound.Hit)
		for i, x := range listen(m, len(clip)) {
			if want := gain * float64(clip[i]) / math.MaxInt16; math.Abs(x-want) > 1e-6 {
				t.Fatalf("at %d%%, sample %d is %f, want %f", percent, i, x, want)
			}
		}
	}
}

func TestRepeatsAreLimited(t *testing.T) {
	m := loadedMixer(100, 0)
	for range takes {
		if !m.start(sound.Death) {
			t.Fatal("a repeat after the gap was dropped")
		}
		if m.start(sound.Death) {
			t.Fatal("an instant repeat was played")
		}
		listen(m, repeatGap*11/10)
	}
	if m.start(sound.Death) {
		t.Error("a fourth copy was played")
	}
}

func TestACrowdKeepsOutBlowsButNotVictory(t *testing.T) {
	m := loadedMixer(100, 0)
	for i, cue := range battleCues {
		if started := m.start(cue); started != (i < crowd) {
			t.Errorf("blow %d: started is %t", i, started)
		}
	}
	if !m.start(sound.Victory) {
		t.Error("the victory was dropped")
	}
}

func TestUnknownCuesAreIgnored(t *testing.T) {
	if m := loadedMixer(100, 0); m.start(-1) || m.start(sound.Count) {
		t.Error("an unknown cue was played")
	}
}

func TestAFastBattleIsNoLouderThanOneHeavyBlow(t *testing.T) {
	m := loadedMixer(100, 0)
	m.start(sound.Heavy)
	blow := rms(listen(m, sound.Rate/5))
	var battle []float64
	for i := range 500 { // 100 cues a second
		m.start(battleCues[i%len(battleCues)])
		battle = append(battle, listen(m, block)...)
	}
	t.Logf("RMS %.3f and peak %.2f; one blow has RMS %.3f", rms(battle), peak(battle), blow)
	if rms(battle) > blow || rms(battle) < blow/4 {
		t.Error("the battle is a roar, or a murmur")
	}
}

// withMusic turns a mixer's music up, and leaves its other volumes.
func withMusic(m *mixer, percent int, mood music.Mood) *mixer {
	m.tune.player = music.NewPlayer()
	m.music.set(percent)
	m.setMood(mood)
	return m
}

func TestMusicIsPlayedInStereoAtItsOwnVolume(t *testing.T) {
	mood := music.Mood{Theme: music.Forge, Heat: music.Fight}
	m, alone, raw := withMusic(loadedMixer(100, 0), 50, mood), music.NewPlayer(), make([]byte, block*frameSize)
	alone.Mood = mood
	for range listen(m, sound.Rate) {
		alone.Next()
	}
	_, _ = m.Read(raw)
	for frame := range slices.Chunk(raw, frameSize) {
		if l, r := alone.Next(); l == r || math.Abs(left(frame)-l/4) > 1e-6 || math.Abs(left(frame[4:])-r/4) > 1e-6 {
			t.Fatalf("heard %f and %f, want a quarter of %f and %f", left(frame), left(frame[4:]), l, r)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	m := withMusic(loadedMixer(100, 100), 100, music.Mood{Theme: music.Boss, Heat: music.Peril})
	var heard []float64
	for range 300 {
		for cue := range sound.Count {
			m.start(cue)
		}
		heard = append(heard, listen(m, block)...)
	}
	if got := peak(heard); math.Abs(got-ceiling) > 1e-6 {
		t.Errorf("peak %f, want it held to %f", got, ceiling)
	}
}

func TestAmbienceFadesInRepeatsAndFadesOut(t *testing.T) {
	m := loadedMixer(0, 100)
	if got := peak(listen(m, sound.Rate)[:48]); got > 0.003 {
		t.Errorf("opens with a jump to %f", got)
	}
	lap := listen(m, len(realClips().ambience))
	if again := listen(m, block); peak(again) == 0 || !slices.Equal(again, lap[:block]) {
		t.Error("the second lap is not the first again")
	}
	m.setVolumes(0, 0, 0)
	if fade := listen(m, sound.Rate); peak(fade[:block]) == 0 || peak(fade[sound.Rate/2:]) != 0 {
		t.Error("did not fade to silence")
	}
}

// BenchmarkMixASecond mixes one second of sound in each operation.
func BenchmarkMixASecond(b *testing.B) {
	for name, cues := range map[string][]sound.Cue{"ambience": nil, "battle": battleCues} {
		b.Run(name, func(b *testing.B) {
			m, raw := loadedMixer(100, 100), make([]byte, block*frameSize)
			for b.Loop() {
				for range sound.Rate / block {
					for _, cue := range cues {
						m.start(cue)
					}
					_, _ = m.Read(raw)
				}
			}
		})
	}
}
