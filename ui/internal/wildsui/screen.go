package wildsui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/assets/sound/music"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// The parts of the screen while the hero lives.
var (
	sidebarBox = kit.R(8, 58, 280, 654)
	mapBox     = kit.R(296, 58, 644, 604)
	barBox     = kit.R(296, 670, 644, 42)
	beltBox    = kit.R(948, 622, 324, 40) // in place of the foot of the log
	surveyBox  = kit.R(948, 58, 324, 222)
	journalBox = kit.R(948, 288, 324, 374)
	consoleBox = kit.R(948, 670, 324, kit.FieldHeight)
)

// screen shows whichever part of a life is current.
type screen struct {
	host    *host.Window
	session *host.Session

	creation   creation
	clock      clock
	walk       walk
	playback   playback
	shownFight *shownFight // while a fight is on show
	scenery    scenery
	minimap    minimap
	journal    journal
	console    console
	story      kit.Pager
}

func newScreen(session *host.Session) *screen {
	s := &screen{host: session.Window, session: session}
	s.clock.stir(s.host.Now())
	s.playback.mended.Finish()
	if fight := s.fight(); fight != nil {
		s.shownFight = resumeFight(fight)
	}
	if s.hero().Stage == wilds.Alive {
		s.look()
	}
	return s
}

func (s *screen) run() *wilds.Run     { return s.session.Run().(*wilds.Run) }
func (s *screen) world() *wilds.World { return s.run().World() }
func (s *screen) hero() *wilds.Hero   { return s.run().Hero() }
func (s *screen) fight() *wilds.Fight { return s.world().FightOf(s.hero()) }

// choose makes a choice of the player's, which also ends any walk.
func (s *screen) choose(c wilds.Choice) bool {
	s.walk.halt()
	s.clock.stir(s.host.Now())
	return s.session.Choose(c)
}

// button returns b as the button of a choice, greyed out if that is not open.
func (s *screen) button(c wilds.Choice, b kit.Button) kit.Button {
	b.ID, b.Refusal, b.OnPress = kit.ID(c.Do), s.run().Check(c), func() { s.choose(c) }
	return b
}

// Show implements [host.RunScreen].
func (s *screen) Show(events []mode.Event) {
	if len(events) == 0 {
		return
	}
	for s.Busy() {
		s.begin(&s.playback.beats[0])
		s.endBeat()
	}
	s.journal.turn()
	for _, event := range events {
		e := event.(wilds.Event)
		lines := append(narrate.Event(s.world(), s.hero(), e), narrate.Warning(s.world(), s.hero(), e)...)
		s.playback.beats = append(s.playback.beats, beat{event: e, lines: lines})
	}
}

// Busy implements [host.RunScreen].
func (s *screen) Busy() bool { return len(s.playback.beats) > 0 }

// Pace implements [host.Paced].
func (s *screen) Pace() time.Duration {
	if _, asked := s.hero().Prompt(); asked || s.hero().Stage != wilds.Alive {
		return 1500 * time.Millisecond
	}
	return 150 * time.Millisecond
}

// Draw implements [kit.Screen].
func (s *screen) Draw(f *kit.Frame) {
	s.keepTime(f)
	s.play(f)
	f.Music(music.Wilds, s.heat())
	switch stage := s.hero().Stage; {
	case stage == wilds.ChoosingClass, stage == wilds.SpendingPoints:
		s.drawCreation(f)
	case stage == wilds.Dead && !s.Busy():
		s.drawEnding(f)
	default:
		s.drawLife(f)
	}
}

func (s *screen) drawLife(f *kit.Frame) {
	f.Prepare(art.SceneCairn)
	s.drawTopBar(f)
	s.drawMap(f)
	s.drawBar(f)
	s.drawSidebar(f)
	s.drawMinimap(f)
	s.drawJournal(f)
	s.drawConsole(f)
	if !f.Inert() {
		s.drawBelt(f, beltBox)
	}

	switch prompt, asked := s.hero().Prompt(); {
	case s.shownFight != nil:
		s.drawBout(f)
	case asked && !s.Busy():
		s.drawPrompt(f, prompt)
	case s.fight() == nil:
		s.drawUnderfoot(f)
	}
	s.drawSuggestions(f)
	f.OnInput(func(key kit.Input) bool { return s.switchMode(key) || s.steer(key) })
	if s.hero().Stage == wilds.Dead {
		f.Cover(0) // the last blow is still on show
	}
}
