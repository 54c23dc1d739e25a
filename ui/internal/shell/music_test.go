package shell_test

import (
	"slices"
	"testing"
	"time"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets/sound/music"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/uitest"
)

// listen opens a game, and returns a check of the moods asked for since the last check.
func listen(t *testing.T) (d *uitest.Driver, heard func(theme music.Theme, heats ...music.Heat)) {
	d = uitest.Open(t, app.Config{Dir: t.TempDir()})
	var moods []music.Mood
	d.Musician = func(mood music.Mood) { moods = slices.Compact(append(moods, mood)) }
	return d, func(theme music.Theme, heats ...music.Heat) {
		t.Helper()
		d.Redraw()
		var want []music.Mood
		for _, heat := range heats {
			want = append(want, music.Mood{Theme: theme, Heat: heat})
		}
		if last := moods[max(0, len(moods)-len(want)):]; !slices.Equal(last, want) {
			t.Errorf("heard %v, which should end with %v", moods, want)
		}
		moods = nil
	}
}

func TestMusicFollowsADescent(t *testing.T) {
	d, heard := listen(t)
	heard(music.Camp, music.Calm)
	d.Begin(playing.NewRun{Mode: descent.ID, Kind: mode.Standard})
	for act, theme := range []music.Theme{music.Gaol, music.Ossuary, music.Forge} {
		d.DescendTo(act*content.FloorsPerAct+2, descent.Arranging)
		heard(theme, music.Calm)
		d.DescendTo((act+1)*content.FloorsPerAct, descent.Arranging)
		heard(music.Boss, music.Calm)
	}
	d.DescendTo(content.FloorCount, descent.Victorious)
	heard(music.Victory, music.Calm)
	d.Camp()
	heard(music.Camp, music.Calm)
}

func TestMusicFollowsTheDungeon(t *testing.T) {
	d, heard := listen(t)
	d.Click("gate:dungeon", "mode:dungeon")
	d.Recruit()
	heard(music.Gaol, music.Calm)
	for d.Click("fight", "speed:3"); !d.Has("continue"); {
		d.Wait(time.Second)
	}
	heard(music.Gaol, music.Fight, music.Calm)
}

func TestMusicFollowsAQuestion(t *testing.T) {
	d, heard := listen(t)
	d.Click("gate:trivia", "set-out", "class:wizard")
	heard(music.Trivia, music.Calm, music.Fight)
	d.Trivia().Player().HP = 5
	heard(music.Trivia, music.Peril)
	d.Answer(true)
	heard(music.Trivia, music.Calm)
}

func TestMusicFollowsAFightInTheWilds(t *testing.T) {
	d, heard := listen(t)
	run := d.Wake(wilds.Brute)
	heard(music.Wilds, music.Calm)
	d.Meet(func(m wilds.Monster) bool { return m.Level == 1 && !m.Rare })
	heard(music.Wilds, music.Fight)
	run.Hero().HP = 1
	heard(music.Wilds, music.Peril)
}
