package wildsui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/narrate"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// The parts of the screen while the hero lives.
var (
	sidebarBox = kit.R(8, 58, 280, 654)
	mapBox     = kit.R(296, 58, 644, 604)
	barBox     = kit.R(296, 670, 644, 42)
	surveyBox  = kit.R(948, 58, 324, 222)
	journalBox = kit.R(948, 288, 324, 374)
	consoleBox = kit.R(948, 670, 324, kit.FieldHeight)
)

// screen shows whichever part of a life is current.
type screen struct {
	host  *host.Host
	table *host.Table

	creation creation
	clock    clock
	walk     walk
	playback playback
	bout     *bout // while a fight is on show
	scenery  scenery
	minimap  minimap
	journal  journal
	console  console
	story    kit.Pager
}

func newScreen(h *host.Host, table *host.Table) *screen {
	s := &screen{host: h, table: table}
	s.clock.stir(h.Now())
	s.playback.mended.Finish()
	if fight := s.fight(); fight != nil {
		s.bout = resumeBout(fight)
	}
	if s.hero().Stage == wilds.Alive {
		s.look()
	}
	return s
}

func (s *screen) run() *wilds.Run     { return s.table.Run().(*wilds.Run) }
func (s *screen) world() *wilds.World { return s.run().World() }
func (s *screen) hero() *wilds.Hero   { return s.run().Hero() }
func (s *screen) fight() *wilds.Fight { return s.world().FightOf(s.hero()) }

// choose makes a choice of the player's, which also ends any walk.
func (s *screen) choose(c wilds.Choice) bool {
	s.walk.halt()
	s.clock.stir(s.host.Now())
	return s.table.Choose(c)
}

// button returns b as the button of a choice, greyed out if that is not open.
func (s *screen) button(c wilds.Choice, b kit.Button) kit.Button {
	b.ID, b.Refusal, b.OnPress = kit.ID(c.Do), s.run().Check(c), func() { s.choose(c) }
	return b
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

	switch prompt, asked := s.hero().Prompt(); {
	case s.bout != nil:
		s.drawBout(f)
	case asked && !s.Busy():
		s.drawPrompt(f, prompt)
	case s.fight() == nil:
		s.drawUnderfoot(f)
	}
	s.drawSuggestions(f)
	f.OnAnyKey(func(key kit.Key) bool { return s.switchMode(key) || s.steer(key) })
	if s.hero().Stage == wilds.Dead {
		f.Cover(0) // the last blow is still on show
	}
}

func (s *screen) drawTopBar(f *kit.Frame) {
	corner := f.TopBar(narrate.PlaceName(s.world(), s.shownAt()), "Camp", s.table.Leave).Shift(12, 0).Inset(0, 9)
	score := "Score " + kit.Number(s.hero().Score())
	if s.run().Kind == mode.Practice {
		score += "  ·  practice"
	}
	box := kit.R(130, 9, 290, 34)
	f.Hint("score", box.Column(0, f.Label(box, art.IconTrophy, kit.Gold, score, kit.Heading.In(kit.Gold))), s.scoreTip)
	if f.Inert() {
		return
	}
	for i, b := range []kit.Button{
		{ID: "gear", Icon: art.IconAnvil, Label: "Gear", Action: actionGear, OnPress: s.openGear},
		{ID: "boards", Icon: art.IconTrophy, Label: "Boards", Action: actionBoards, OnPress: func() { openBoards(s.host, wilds.TopBoard, s.run()) }},
		{ID: "help", Icon: art.IconBook, Label: "Help", Action: actionHelp, OnPress: s.openHelp},
	} {
		b.Box, b.Look = corner.Cell(i, 3, 1, 6), kit.Quiet
		f.Button(b)
	}
}

// drawBar draws what a hero can do between fights.
func (s *screen) drawBar(f *kit.Frame) {
	if f.Inert() {
		return
	}
	// These keys work, or say why not, even while their buttons are not on show.
	for action, verb := range map[kit.Action]mode.Verb{
		actionAutoAttack: wilds.DoAutoAttack, actionAutoDefend: wilds.DoAutoDefend, actionLoot: wilds.DoLoot,
	} {
		f.OnAction(action, func() { s.choose(wilds.Choice{Do: verb}) })
	}
	f.OnAction(actionScrap, s.scrap)
	retire := s.button(wilds.Choice{Do: wilds.DoRetire}, kit.Button{
		Label: "Retire", Action: actionRetire, Tip: kit.Note("Retire", "End this life here by the fire, and take its score home."),
	})
	retire.OnPress = s.askToRetire
	buttons := []kit.Button{
		s.button(wilds.Choice{Do: wilds.DoRest}, kit.Button{
			Icon: art.IconMoon, Label: "Rest", Action: actionRest, Tip: kit.Note("Rest", "Let time pass until you are whole, or something finds you."),
		}),
		s.button(wilds.Choice{Do: wilds.DoMeditate}, kit.Button{Label: "Meditate", Action: actionMeditate}),
		{ID: "look", Icon: art.IconEye, Label: "Look", Action: actionLook, OnPress: s.look},
		{
			ID: "walk-on", Label: "Walk on", Action: actionWalkOn, Refusal: s.walkOnRefusal(), OnPress: func() { s.travel(*s.walk.goal) },
			Tip: kit.Note("Walk on", "Carry on to the tile that you last clicked."),
		},
		retire,
	}
	for i, b := range buttons {
		b.Box = barBox.Cell(i, len(buttons), 1, 6)
		f.Button(b)
	}
}

func (s *screen) askToRetire() {
	retire := wilds.Choice{Do: wilds.DoRetire}
	if s.host.Refuse(s.run().Check(retire)) {
		return
	}
	s.host.Ask(kit.Question{
		Title: "Retire here?", Yes: "Retire", No: "Walk on", OnYes: func() { s.choose(retire) },
		Text: "This life ends with a score of " + kit.Number(s.hero().Score()) + ", and pays " + host.StakeText(s.run().Briefing().Stake) + ".",
	})
}
