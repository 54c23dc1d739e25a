package historyui

import (
	"math"
	"time"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/record"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// usualPace is how long the viewer rests after a choice.
const usualPace = 700 * time.Millisecond

// Replays opens replays. It needs no save.
type Replays struct {
	Window *host.Window
	Rules  *record.Rulebook
	Gates  host.Gates
	// Begin starts a run, to practise a replay's seed.
	Begin func(playing.NewRun)
}

// viewer plays a replay on its mode's own screen.
type viewer struct {
	Replays
	mode     host.Mode
	playback *replay.Playback
	screen   host.RunScreen
	back     func()

	paused bool
	rested time.Duration
}

// Watch verifies a replay in the background, and shows it.
func (r Replays) Watch(file replay.File, back func()) {
	r.load(back, func() (replay.File, error) { return file, nil })
}

// OpenFile reads a replay file and shows it, or says what is wrong with it.
func (r Replays) OpenFile(path string) {
	from := r.Window.Screen()
	r.load(func() { r.Window.Present(from) }, func() (replay.File, error) { return host.ReadFile(path, saves.ReadReplay) })
}

func (r Replays) load(back func(), read func() (replay.File, error)) {
	r.Window.WaitFor(msg.Text("Checking the replay"), msg.Text("Every choice in it is played again first."), func() func() {
		file, err := read()
		var playback *replay.Playback
		if err == nil {
			playback, err = replay.Load(r.Rules, file)
		}
		return func() {
			m, found := r.Gates.Mode(file.Mode)
			if err == nil && !found {
				err = msg.New("this window has no screen for %.20q", msg.Verbatim(file.Mode))
			}
			if err != nil {
				r.Window.Tell(msg.Text("This replay cannot be shown"), err)
				return
			}
			v := &viewer{Replays: r, mode: m, playback: playback, back: back}
			v.seek(0)
			r.Window.Present(v)
		}
	})
}

func (v *viewer) seek(position int) {
	v.Window.Refuse(v.playback.Seek(position))
	v.screen, v.rested = v.mode.Screen(v.Window.Viewing(v.playback)), 0
}

// advance takes the next choice once the screen has shown the last and rested.
func (v *viewer) advance(f *kit.Frame, speed float32) {
	if v.paused || v.screen.Busy() || v.playback.Position() == v.playback.Len() {
		return
	}
	f.Animate()
	v.rested += time.Duration(float32(f.Elapsed) * speed)
	pace := usualPace
	if paced, ok := v.screen.(host.Paced); ok {
		pace = paced.Pace()
	}
	if v.rested >= pace {
		v.rested = 0
		if events, err := v.playback.Step(); !v.Window.Refuse(err) {
			v.screen.Show(events)
		}
	}
}

// Draw implements [kit.Screen].
func (v *viewer) Draw(f *kit.Frame) {
	speed := v.Window.Settings().BattleSpeed
	if v.paused {
		speed = 0
	}
	wasBusy := v.screen.Busy()
	v.advance(f, speed)
	picture := kit.R(80, 4, 1120, 630)
	f.Inset(picture, v.screen, speed)
	if wasBusy && !v.paused {
		f.Animate() // to notice when it is done
	}
	f.Layer()
	f.Plate(picture.Inset(-2, -2), kit.Plate{Outline: kit.Edge, Radius: 4, Stroke: 2})
	v.drawScrubBar(f, kit.R(88, 642, 1104, 24))
	v.drawControls(f, kit.R(80, 672, 1120, 38))
}

func (v *viewer) drawScrubBar(f *kit.Frame, box kit.Rect) {
	const mostMarks = 100
	length := v.playback.Len()
	if chapters := v.playback.Chapters(); len(chapters) <= mostMarks {
		for _, chapter := range chapters {
			f.Fill(box.Column(box.W*kit.Ratio(chapter.Position, length)-1, 2).Inset(0, 3), kit.Smoke)
		}
	}
	f.Slider("scrub", box, kit.Ratio(v.playback.Position(), length), max(1/float32(length), 0.01), func(to float32) {
		if position := int(math.Round(float64(to) * float64(length))); position != v.playback.Position() {
			v.seek(position)
		}
	})
}

func (v *viewer) drawControls(f *kit.Frame, row kit.Rect) {
	h, file := v.Window, v.playback.File()
	f.Button(kit.Button{ID: "back", Box: row.Column(0, 96), Icon: art.IconBack, Label: msg.Text("Leave"), OnPress: v.back})
	f.OnBack(v.back)

	chapters, current := v.chapterMenu()
	var titles []msg.Words
	for _, chapter := range chapters {
		titles = append(titles, chapter.Title)
	}
	jump := func(i int) { v.seek(chapters[min(max(i, 0), len(chapters)-1)].Position) }
	f.Select("chapter", row.Column(116, 170), titles, current, jump)
	f.OnPage(func(step int) { jump(current + step) })

	pause := kit.Button{ID: "pause", Box: row.Column(306, 120), Icon: art.IconPause, Label: msg.Text("Pause"), Default: true, Repeats: true, OnPress: func() { v.paused = !v.paused }}
	if v.paused {
		pause.Icon, pause.Label, pause.Look = art.IconPlay, msg.Text("Play"+msg.As+"resume a playback"), kit.Chosen
	}
	f.Button(pause)
	h.DrawSpeeds(f, row.Column(432, 250))
	f.Button(kit.Button{ID: "seed", Box: row.Column(740, 220), Icon: art.IconCopy, Label: msg.Verbatim(file.Seed), Look: kit.Quiet, OnPress: func() { h.Copy(string(file.Seed)) }})
	f.Button(kit.Button{ID: "practise", Box: row.End(150), Icon: art.IconDice, Label: msg.Text("Practise it"), OnPress: func() { v.practise(file) }})
}

// chapterMenu returns as many chapters around the present one as a menu holds, and which of them that is.
func (v *viewer) chapterMenu() (chapters []replay.Chapter, current int) {
	const most = 96
	position := v.playback.Position()
	if v.screen.Busy() {
		position = max(0, position-1) // the last choice is still being shown
	}
	chapters, current = v.playback.Chapters(), v.playback.ChapterAt(position)
	first := max(0, min(current-most/2, len(chapters)-most))
	return chapters[first:min(len(chapters), first+most)], current - first
}
