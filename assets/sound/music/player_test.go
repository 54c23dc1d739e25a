package music

import (
	"encoding/binary"
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"emberdeep/assets/sound/internal/synth"
)

var dump = flag.String("dump", "", "measure whole themes, not excerpts, and write them to this `folder` as raw 32-bit float stereo")

var (
	themeNames = [themeCount]string{"camp", "gaol", "ossuary", "forge", "boss", "victory", "trivia", "wilds"}
	heatNames  = [heatCount]string{"calm", "fight", "peril"}
	unplayed   = sync.OnceValue(NewPlayer)
)

// loud is the loudness of the music, in LUFS. Calm is a little under it, and peril a little over.
const loud = -19

func (m Mood) name() string { return themeNames[m.Theme] + "-" + heatNames[m.Heat] }

func pieceOf(theme Theme) *piece { return unplayed().performances[theme].piece }

// hottest returns the last heat that adds anything to a theme.
func hottest(theme Theme) Heat {
	return slices.MaxFunc(pieceOf(theme).notes, func(a, b note) int { return int(a.heat - b.heat) }).heat
}

// playing returns a player that has faded in, at a time in its theme.
func playing(mood Mood, at float64) *Player {
	p := &Player{Mood: mood, hall: newHall()}
	for theme := range themeCount {
		p.performances[theme].piece = pieceOf(theme)
	}
	current := &p.performances[mood.Theme]
	current.presence, current.heat = 1, float64(mood.Heat)
	current.seek(at)
	return p
}

// excerpts returns a bar of each section, each from further into its phrase than the last.
func excerpts(mood Mood) (r recording) {
	written, piece, p := scores[mood.Theme](), pieceOf(mood.Theme), playing(mood, 0)
	bar := 60 * float64(written.beats) / written.tempo
	for i, start := range piece.sections {
		p.performances[mood.Theme].seek(start + float64(i%8)*bar)
		r = append(r, record(p, bar)...)
	}
	return r
}

func TestEveryMoodIsEquallyLoudAndNoneClips(t *testing.T) {
	const within, headroom = 1, 0.85 // so that any two are within 2 LU
	for theme := range themeCount {
		for heat := range hottest(theme) + 1 {
			mood, want := Mood{theme, heat}, loud-0.4+0.4*float64(heat)
			t.Run(mood.name(), func(t *testing.T) {
				t.Parallel()
				var r recording
				if *dump == "" {
					r = excerpts(mood)
				} else {
					r = record(playing(mood, 0), pieceOf(theme).length+2)
					write(t, mood.name()+".f32", r)
				}
				loudness, peak := r.loudness(), r.peak()
				t.Logf("%.2f LUFS (%+.1f dB would be right), peak %.2f", loudness, want-loudness, peak)
				if math.Abs(loudness-loud) > within || peak > headroom {
					t.Fail()
				}
			})
		}
	}
}

func write(t *testing.T, name string, r recording) {
	t.Helper()
	raw, err := binary.Append(nil, binary.LittleEndian, []float32(r))
	if err == nil {
		err = os.WriteFile(filepath.Join(*dump, name), raw, 0o644)
	}
	if err != nil {
		t.Error(err)
	}
}

// The seam is compared with the theme's start alone, and its end alone. Their sum has no corner but their own.
func TestThemesGoRoundWithoutASeam(t *testing.T) {
	const before, after = 2.0, 0.5
	for theme := range themeCount {
		mood, length := Mood{Theme: theme}, pieceOf(theme).length
		p := playing(mood, length-before)
		end, seam := record(p, before-0.01), record(p, 0.01+after)
		start := record(playing(mood, 0), after)
		t.Logf("%s: a jolt of %.4f at the seam, %.4f before it and %.4f at the start", mood.name(), seam.jolt(), end.jolt(), start.jolt())
		if seam.jolt() > 1.5*max(end.jolt(), start.jolt()) {
			t.Errorf("%s clicks", mood.name())
		}
		if seam.loudness() < start.loudness()-3 || p.performances[theme].now > 2*after {
			t.Errorf("%s does not start again", mood.name())
		}
	}
}

func TestThemesCrossWithoutAGapOrAClick(t *testing.T) {
	at := pieceOf(Camp).sections[2]
	p, stays, other := playing(Mood{Theme: Camp}, at), playing(Mood{Theme: Camp}, at), playing(Mood{Theme: Wilds}, 0)
	heard, old := record(p, 1), record(stays, 1+crossFade)
	p.Mood.Theme = Wilds
	heard = append(heard, record(p, crossFade)...)
	fresh := record(other, crossFade)
	if heard.jolt() > 1.2*max(old.jolt(), fresh.jolt()) {
		t.Error("it clicks")
	}
	for part := range slices.Chunk(heard, len(heard)/6) {
		if got := part.loudness(); math.Abs(got-loud) > 4 {
			t.Errorf("half a second is at %.1f LUFS", got)
		}
	}
	if record(p, 0.01); p.performances[Camp].presence != 0 || p.performances[Wilds].presence != 1 {
		t.Error("the fade has not ended")
	}
}

func TestAThemeIsTakenUpAtItsSectionButABossFromTheTop(t *testing.T) {
	for theme, want := range map[Theme]float64{Gaol: pieceOf(Gaol).sections[2], Boss: 0} {
		p := playing(Mood{Theme: theme}, pieceOf(theme).sections[2]+1)
		p.Mood.Theme = Camp
		record(p, crossFade+0.1)
		p.Mood.Theme = theme
		if record(p, 0.1); math.Abs(p.performances[theme].now-want) > 0.2 {
			t.Errorf("%s is at %.1f s, want %.1f", themeNames[theme], p.performances[theme].now, want)
		}
	}
}

func TestLayersComeAndGoWithTheFight(t *testing.T) {
	// Drums have the sharpest corners.
	p, jolts := playing(Mood{Theme: Ossuary}, 0), map[Heat][]float64{}
	for _, heat := range []Heat{Calm, Peril, Calm} {
		if heat != p.Mood.Heat {
			p.Mood.Heat = heat
			record(p, 2*layerFade+1)
		}
		jolts[heat] = append(jolts[heat], record(p, 2).jolt())
	}
	if jolts[Peril][0] < 2*slices.Max(jolts[Calm]) {
		t.Errorf("the jolts by heat are %v", jolts)
	}
}

// BenchmarkPlayASecond plays one second in each operation, so 10 ms is 1% of a core.
func BenchmarkPlayASecond(b *testing.B) {
	for theme := range themeCount {
		for _, heat := range slices.Compact([]Heat{Calm, hottest(theme)}) {
			mood := Mood{theme, heat}
			b.Run(mood.name(), func(b *testing.B) {
				for p := playing(mood, 0); b.Loop(); {
					for range synth.Rate {
						p.Next()
					}
				}
			})
		}
	}
}

func BenchmarkNewPlayer(b *testing.B) {
	for b.Loop() {
		NewPlayer()
	}
}
