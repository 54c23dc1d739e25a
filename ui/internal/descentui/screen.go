package descentui

import (
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/picker"
)

// Between battles the team keeps the left of the stage, and the houses its foot. The phase has the rest.
var (
	musterBoard = arena.Board{Margin: 16, Top: 92, CellW: 116, CellH: 138, Gap: 6}
	phaseBox    = kit.R(392, 58, 872, 574)
	// onwardBox is where each phase has its way on.
	onwardBox = kit.R(1068, 644, 196, 66)
)

// screen shows whichever part of a run is current.
type screen struct {
	host    *host.Window
	session *host.Session
	library library
	// last is the state before the choice that is being shown.
	last descent.State

	battle     *battle     // while one is being shown
	arrival    *kit.Timer  // while a new act is being announced
	postmortem *postmortem // of the last fight that was lost
	extraction *extraction // while the player is choosing whom to take home
	// atDoors means that the doors are on show again, though one is open.
	atDoors bool

	hand          arena.Hand[spot]
	bench, offers arena.Tray[descent.DemonID]
	collection    picker.Picker
	// attended is what the player points at in this frame, and preview what acting there would do.
	attended spot
	preview  preview

	coach *coach
	// seekingChampion means that the opponent of the fight for honour is being found.
	seekingChampion bool

	entering   kit.Timer // since the phase began
	flourishes []*flourish
	// cardBoxes is where this frame has each member.
	cardBoxes map[descent.DemonID]kit.Rect
}

func newScreen(session *host.Session) *screen {
	s := &screen{host: session.Window, session: session}
	s.library, s.last, s.hand = libraryOf(s.run()), s.run().State, s.newHand()
	s.coach = newCoach(s)
	return s
}

func (s *screen) run() *descent.Run { return s.session.Run().(*descent.Run) }

func (s *screen) state() *descent.State { return &s.run().State }

// refusal returns why a choice is not open.
func (s *screen) refusal(c descent.Choice) error { return s.run().Check(c, s.session.Loadout()) }

// verbCues are the sounds of the choices that have no event of their own.
var verbCues = map[mode.Verb]sound.Cue{
	descent.DoPlace: sound.Place, descent.DoArrange: sound.Place, descent.DoDoor: sound.Step,
	descent.DoRelease: sound.Blaze, descent.DoTake: sound.Loot,
}

func (s *screen) choose(c descent.Choice) {
	if cue, audible := verbCues[c.Do]; s.session.Choose(c) && audible {
		s.host.Play(cue)
	}
}

// button gives a button the job of making a choice, and greys it out if that is not open.
func (s *screen) button(b kit.Button, c descent.Choice) kit.Button {
	b.Refusal, b.OnPress = s.refusal(c), func() { s.choose(c) }
	return b
}

// drawOnward draws the button that fights or leaves. It asks first if that would be a grave oversight.
func (s *screen) drawOnward(f *kit.Frame, b kit.Button, verb mode.Verb, anyway msg.Text) {
	c := descent.Choice{Do: verb}
	b = s.button(b, c)
	b.Box, b.Action = onwardBox, actionOnward
	warnings := s.state().Warnings()
	if i := slices.IndexFunc(warnings, func(w descent.Warning) bool { return w.Grave }); i >= 0 {
		b.OnPress = func() {
			s.host.Ask(kit.Question{Title: msg.Text("Are you sure?"), Text: warnings[i].Text, Yes: anyway, No: msg.Text("Go back"), OnYes: func() { s.choose(c) }})
		}
	} else if b.Refusal == nil {
		b.Look = kit.Primary
	}
	f.Button(b)
}

// Show implements [host.RunScreen].
func (s *screen) Show(events []mode.Event) {
	s.host.Dismiss()
	s.hand.Release()
	s.coach.rethink()
	now := s.state()
	if now.Phase != s.last.Phase || now.Floor != s.last.Floor || now.Door != s.last.Door {
		s.entering, s.atDoors = kit.Timer{}, false
		s.focus("")
	} else if now.Picks == 0 && s.last.Picks > 0 {
		s.focus("leave")
	}
	for _, event := range events {
		s.show(event)
	}
	if s.battle == nil {
		s.celebrateChanges(&s.last, now)
	}
	s.last = *now
}

func (s *screen) show(event mode.Event) {
	switch e := event.(type) {
	case descent.FloorBegan:
		s.entering, s.atDoors = kit.Timer{}, false
		if e.Redrawn {
			s.host.Play(sound.Dice)
		} else if e.Floor%content.FloorsPerAct == 1 {
			s.arrival = new(kit.Timer)
			s.host.Play(sound.Whisper)
		}
	case descent.Fought:
		s.offers, s.flourishes = arena.Tray[descent.DemonID]{}, nil
		s.battle = nil
		if s.watch(s.lastFight()); !e.Won && s.session.Live() {
			s.lookBack() // so that it is ready when the battle has been watched
		}
	case descent.Recruited:
		s.host.Play(sound.Place)
	case descent.Fed:
		if s.host.Play(sound.Train); e.RankedUp {
			s.host.Play(sound.Fanfare)
		}
	case descent.Formed:
		s.host.Play(sound.Summon)
	case descent.Sealed:
		s.host.Play(sound.Pact)
		s.host.Announce(art.IconScroll, kit.Gold, msg.New("Sealed: %s", s.library.set.Pact(e.Pact).Name))
	case descent.Undone:
		s.last, s.flourishes = *s.state(), nil // nothing that comes back is a gain
		s.host.Play(sound.Lift)
	case mode.Ended:
		if s.extraction = nil; e.Result.Outcome == descent.Extracted || e.Result.Outcome == mode.Victory {
			s.host.Play(sound.Extract)
		}
	}
}

// focus moves the keyboard's focus, or with "" gives it to the default control. A replay's viewer keeps its own.
func (s *screen) focus(id kit.ID) {
	if s.session.Live() {
		s.host.Focus(id)
	}
}

// watch plays a battle, and then comes back to what is on show now.
func (s *screen) watch(fought fight) {
	interrupted := s.battle
	s.battle = newBattle(s.library, fought, arena.Pace{Speed: s.session.Speed, DrawSpeeds: s.host.DrawSpeeds}, func() { s.battle = interrupted })
}

func (s *screen) lastFight() fight {
	run := s.run()
	fought := s.fightFrom(run.BeforeFight)
	if fought.gains = gainsOf(run.BeforeFight, &run.State); !fought.log.Won && s.session.Live() {
		fought.postmortem = s.postmortemPage()
	}
	return fought
}

// fightFrom fights the battle that begins in a state of the run's past.
func (s *screen) fightFrom(before *descent.State) fight {
	run := s.run()
	fought := fight{
		log: run.Battle(before), act: before.ActNumber(), title: msg.New("Floor %d", before.Floor), enemies: before.Name(before.Chosen()),
		modifiers: before.Modifiers(),
	}
	for _, id := range before.Pacts {
		fought.pacts = append(fought.pacts, run.Set.Pact(id))
	}
	return fought
}

// gainsOf returns what a battle brought and cost.
func gainsOf(before, after *descent.State) (gains []arena.Chip) {
	add := func(holds bool, icon art.IconName, text msg.Words, chip arena.Chip) {
		if chip.Icon, chip.Text = icon, text; holds {
			gains = append(gains, chip)
		}
	}
	good, bad := arena.Chip{Accent: kit.Gold}, arena.Chip{Accent: kit.Rose}
	add(after.Lives == 0, art.IconLife, msg.Text("Your last life is lost"), bad)
	add(after.Lives > 0 && after.Lives < before.Lives, art.IconLife, msg.Count(after.Lives, "A life is lost: %d is left", "A life is lost: %d are left"), bad)
	add(after.Lives > before.Lives, art.IconLife, msg.Text("A life comes back"), good)
	add(after.Act.Wounds > before.Act.Wounds, art.IconBoss, msg.Text("The boss's side is weakened"), good)
	add(after.Picks > 0, art.IconMeal, msg.Count(after.Picks, "%d spoil to take", "%d spoils to take"), good)
	add(after.Phase == descent.Looting && !after.Lost && after.Chosen().Kind != descent.FightDoor, art.IconScroll, msg.Text("A pact is offered"), good)
	add(after.Phase == descent.Victorious, art.IconFlame, msg.Text("The Ember is yours"), good)
	return gains
}

// Busy implements [host.RunScreen].
func (s *screen) Busy() bool { return s.battle != nil || s.arrival != nil }

// Pace implements [host.Paced]. A replay rests longer where there is something new to read.
func (s *screen) Pace() time.Duration {
	if s.state().Phase == descent.Arranging {
		return 700 * time.Millisecond
	}
	return 1500 * time.Millisecond
}

// Draw implements [kit.Screen].
func (s *screen) Draw(f *kit.Frame) {
	state := s.state()
	f.Music(themeOf(state.ActNumber(), state.Phase == descent.Arranging && state.Chosen().Kind == descent.BossDoor), music.Calm)
	switch phase := state.Phase; {
	case s.battle != nil:
		s.battle.Draw(f)
	case phase == descent.Over:
		s.drawEnding(f)
		s.drawWaysToPit(f)
	case phase == descent.Victorious:
		f.Music(music.Victory, music.Calm)
		s.drawVictory(f)
	case s.arrival != nil:
		s.drawArrival(f)
	default:
		s.drawMuster(f)
	}
}

// drawMuster draws all that lies between battles: the team, the phase beside it, and the run's standing round both.
func (s *screen) drawMuster(f *kit.Frame) {
	state := s.state()
	f.Backdrop(art.ActScene(state.ActNumber()))
	s.drawTop(f)
	s.attend(f)
	s.drawTeam(f)

	switch unformed := slices.IndexFunc(state.Team, descent.Demon.NeedsForm); {
	case unformed >= 0:
		s.drawForms(f, state.Team[unformed])
	case state.Phase == descent.AtDoors || s.atDoors:
		s.drawDoors(f)
	case state.Phase == descent.Arranging:
		s.drawFaceOff(f)
	case state.Phase == descent.Drafting:
		s.drawDraft(f)
	case state.Phase == descent.Looting:
		s.drawSpoils(f)
	case state.Phase == descent.InRoom:
		s.drawRoom(f)
	case state.Phase == descent.Bargaining:
		s.drawBargain(f)
	case s.extraction != nil:
		s.drawExtraction(f)
	default:
		s.drawStairs(f)
	}
	s.drawHouses(f)
	s.library.drawPacts(f, pactsBox, state)
	s.drawPreview(f)
	s.drawFlourishes(f)
	s.coach.draw(f)
}

// entrance returns how far the phase has come in, from 0 to 1. Call it once in a frame.
func (s *screen) entrance(f *kit.Frame) float32 { return s.entering.Progress(f, 380*time.Millisecond) }

// dealt returns the box of item i of n as it rises into place, each a little after the last.
func dealt(box kit.Rect, entrance float32, i, n int) kit.Rect {
	delay := 0.4 * float32(i) / float32(n)
	return box.Shift(0, 12*(1-kit.EaseOut(kit.Phase(entrance, delay, delay+0.6))))
}
