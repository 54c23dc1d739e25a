package dungeonui

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

const controlsTop = 620

// battleView plays one battle from its events, then shows its recap.
type battleView struct {
	screen   *screen
	fight    dungeon.Fight
	title    string
	spoils   *spoils // of a win that is part of the run
	timeline timeline
	fighters [2][]dungeon.Fighter
	cards    [2][]card.Card

	now    time.Duration
	paused bool
	heard  int // events whose sound has been played
	recap  *recap
}

func newBattleView(s *screen, fight dungeon.Fight, title string) *battleView {
	v := &battleView{
		screen: s, fight: fight, title: cmp.Or(title, fmt.Sprint("Floor ", fight.Floor)),
		timeline: newTimeline(fight.Log()), fighters: [2][]dungeon.Fighter{fight.Team, fight.Enemies},
	}
	engine := battle.NewEngine(fight.Pacts)
	for _, fighter := range fight.Team {
		v.cards[battle.Player] = append(v.cards[battle.Player], card.With(engine, fighter.Demon))
	}
	for _, fighter := range fight.Enemies {
		v.cards[battle.Enemy] = append(v.cards[battle.Enemy], card.Of(fighter.Demon))
	}
	return v
}

func (v *battleView) fighter(ref battle.Ref) dungeon.Fighter { return v.fighters[ref.Side][ref.Index] }

func (v *battleView) box(ref battle.Ref) kit.Rect {
	return battleBoard.cell(ref.Side, v.fighter(ref).Slot)
}

// seek jumps to a time, without the sounds in between.
func (v *battleView) seek(to time.Duration) {
	v.now, v.heard, v.recap = to, v.timeline.landed(to), nil
}

func (v *battleView) advance(f *kit.Frame) {
	if v.recap != nil {
		return
	}
	if !v.paused {
		v.now += time.Duration(float32(f.Elapsed) * v.screen.table.Speed())
		f.Animate()
	}
	for landed := v.timeline.landed(v.now); v.heard < landed; v.heard++ {
		if cue, audible := v.cue(v.timeline.log.Events[v.heard]); audible {
			f.Play(cue)
		}
	}
	if v.now >= v.timeline.length() {
		v.now, v.recap = v.timeline.length(), &recap{}
		f.Play(v.closingCue())
	}
}

// Draw implements [kit.Screen].
func (v *battleView) Draw(f *kit.Frame) {
	v.advance(f)
	if v.recap != nil {
		f.Backdrop(sceneOf(v.fight.Floor))
		f.TopBar(v.title, "", nil)
		v.drawRecap(f)
		return
	}
	f.BackdropBand(sceneOf(v.fight.Floor), kit.BarHeight, controlsTop)
	f.Text(kit.Whole.Row(0, kit.BarHeight), v.title, kit.Title.Centered())
	f.Text(battleBoard.header(battle.Player), "Your warband", kit.Heading)
	header := battleBoard.header(battle.Enemy)
	f.Text(header, "Enemies", kit.Heading.Trailing())
	drawTerror(f, header.Column(0, 130), floorTerror{v.fight.Floor, v.fight.Terror()})
	v.drawControls(f)

	battleBoard.drawEmpty(f, battle.Player, v.fight.Team)
	battleBoard.drawEmpty(f, battle.Enemy, v.fight.Enemies)
	v.drawCards(f)
	v.drawEffects(f)
	v.screen.coach.draw(f, kit.R(500, 400, 280, 200))
}

func (v *battleView) drawCards(f *kit.Frame) {
	m, offsets := v.timeline.at(v.now), v.offsets(f)
	for _, moving := range []bool{false, true} { // those that move pass over those that stand
		for side, cards := range v.cards {
			for i, c := range cards {
				ref, offset := battle.Ref{Side: battle.Side(side), Index: i}, offsets[side][i]
				if moving != (offset != kit.Point{}) {
					continue
				}
				c.Fighting, c.Standing, c.Meter = true, m.standings[side][i], m.meters[side][i]
				f.Hint("fighting "+sideID(ref.Side, v.fighter(ref).Slot), v.box(ref), c.Tip)
				f.Layer()
				c.Draw(f, v.box(ref).Shift(offset.X, offset.Y))
			}
		}
	}
}

func (v *battleView) drawControls(f *kit.Frame) {
	f.Fill(kit.Whole.Row(controlsTop, 1), kit.Edge)
	drawPacts(f, kit.R(16, 636, 370, 68), v.fight.Pacts)
	v.drawTicker(f, kit.R(900, 630, 364, 78))

	length := v.timeline.length()
	progress := kit.R(410, 630, 460, 24)
	if f.Inert() {
		f.Bar(progress.Row(36, 6), float32(v.now)/float32(length), kit.Ember)
		return
	}
	f.Slider("time", progress, float32(v.now)/float32(length), 0.05, func(to float32) {
		v.seek(min(time.Duration(to*float32(length)), length-closing))
	})

	row := kit.R(400, 664, 480, 40)
	pause := kit.Button{ID: "pause", Box: row.Column(0, 104), Label: "Pause", Action: actionPause, Repeats: true, OnPress: func() { v.paused = !v.paused }}
	if v.paused {
		pause.Label, pause.Look = "Play", kit.Chosen
	}
	f.Button(pause)
	v.screen.host.DrawSpeeds(f, row.Inset(116, 0))
	skip := func() { v.seek(length) }
	f.Button(kit.Button{ID: "skip", Box: row.End(104), Label: "Skip", Action: actionSkip, Default: true, OnPress: skip})
	f.OnKey(fyne.KeySpace, pause.OnPress)
	f.OnBack(skip)
}

// drawTicker shows the last few things that happened, the latest lowest and brightest.
func (v *battleView) drawTicker(f *kit.Frame, box kit.Rect) {
	const lines = 3
	shown := 0
	for _, event := range slices.Backward(v.timeline.log.Events[:v.timeline.landed(v.now)]) {
		if text := v.narrate(event); text != "" {
			ink := kit.Mix(inkOf(event), kit.Night, 0.25*float32(shown))
			f.Text(box.Cell(lines-1-shown, 1, lines, 0), text, kit.Small.In(ink).Trailing().Elided())
			if shown++; shown == lines {
				return
			}
		}
	}
}

func (v *battleView) sceneAfter() art.SceneName {
	if !v.fight.Won {
		return art.SceneAshes
	}
	return sceneOf(v.fight.Floor + 1)
}
