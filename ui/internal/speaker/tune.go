package speaker

import (
	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
)

// tune is the music, made a fifth of a second ahead. Making a little at each waking of the device costs more, because the caches go cold between.
type tune struct {
	player *music.Player
	ahead  [sound.Rate / 5]struct{ left, right float64 }
	at     int // the next sample of those
}

func (t *tune) next(mood music.Mood) (left, right float64) {
	if t.at == 0 {
		t.player.Mood = mood
		for i := range t.ahead {
			t.ahead[i].left, t.ahead[i].right = t.player.Next()
		}
	}
	sample := t.ahead[t.at]
	t.at = (t.at + 1) % len(t.ahead)
	return sample.left, sample.right
}
