package dungeonui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/sound/music"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/pact"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// screen shows whichever part of a run is current.
type screen struct {
	window  *host.Window
	session *host.Session
	// engine has the run's pacts, for the numbers on the player's cards.
	engine *battle.Engine
	// bestBefore is the player's best floor when the run was taken up.
	bestBefore int

	battle      *battleView // while one is being shown
	extraction  *extraction // while the player is choosing what to save
	preparation preparation
	hand        arena.Hand[pick]
	offer       kit.Timer
	ending      ending
	coach       coach
}

func newScreen(session *host.Session) *screen {
	s := &screen{window: session.Window, session: session}
	if session.Live() {
		s.bestBefore = session.Records().Profile().BestFloor()
	}
	s.engine = battle.NewEngine(s.run().Pacts)
	s.coach, s.hand = newCoach(s), s.newHand()
	return s
}

func (s *screen) run() *dungeon.Run { return s.session.Run().(*dungeon.Run) }

func (s *screen) choose(c dungeon.Choice) { s.session.Choose(c) }

// refusal returns why a choice is not open.
func (s *screen) refusal(c dungeon.Choice) error { return s.run().Check(c, s.session.Loadout()) }

// Show implements [host.RunScreen].
func (s *screen) Show(events []mode.Event) {
	s.window.Dismiss()
	s.hand.Release()
	for _, event := range events {
		switch e := event.(type) {
		case dungeon.Fought:
			s.preparation = preparation{}
			if s.watch(e.Fight, msg.New("Floor %d", e.Floor)); e.Won {
				s.battle.award(s.spoilsOf(e.Floor))
			}
		case dungeon.Offered:
			s.offer = kit.Timer{}
		case dungeon.Sealed:
			s.engine = battle.NewEngine(s.run().Pacts)
			s.announce(e.Pact)
		case mode.Ended:
			s.extraction = nil
		}
		if cue, audible := cueOf(event); audible {
			s.window.Play(cue)
		}
	}
}

func (s *screen) announce(id pact.ID) {
	if !s.session.Live() {
		s.window.Announce(art.IconScroll, art.RarityColor(id.Pact().Rarity), msg.New("Sealed %s", id.Pact().Name))
	}
}

// Busy implements [host.RunScreen].
func (s *screen) Busy() bool { return s.battle != nil }

// watch plays a battle, and then comes back to the run.
func (s *screen) watch(fight dungeon.Fight, title msg.Words) {
	s.battle = newBattleView(s, fight, title)
}

// Draw implements [kit.Screen].
func (s *screen) Draw(f *kit.Frame) {
	f.Music(themeOf(s.run().Floor), music.Calm)
	switch phase := s.run().Phase(); {
	case s.battle != nil:
		s.battle.Draw(f)
	case phase == dungeon.Over:
		s.drawEnding(f)
	case phase == dungeon.Sealing:
		s.drawOffer(f)
	case s.extraction != nil:
		s.drawExtraction(f)
	default:
		s.drawPreparation(f)
	}
}

// sceneOf returns a floor's backdrop.
func sceneOf(floor int) art.SceneName {
	switch {
	case floor <= 3:
		return art.SceneHalls
	case floor <= 9:
		return art.SceneCrypt
	case floor <= 18:
		return art.SceneForge
	}
	return art.SceneAbyss
}

// themeOf returns a floor's music, which changes with its backdrop.
func themeOf(floor int) music.Theme {
	return map[art.SceneName]music.Theme{
		art.SceneHalls: music.Gaol, art.SceneCrypt: music.Ossuary, art.SceneForge: music.Forge, art.SceneAbyss: music.Boss,
	}[sceneOf(floor)]
}
