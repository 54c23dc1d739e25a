package wildsui

import (
	"time"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

// playback shows events one after another. It never holds the player up: a new
// choice cuts short whatever is left of the last.
type playback struct {
	beats    []beat // the first is on show
	timer    kit.Timer
	progress float32 // through the first
	mended   kit.Timer
}

type beat struct {
	event wilds.Event
	lines []narrate.Line
	begun bool
}

// current returns the event on show, or nil.
func (p *playback) current() wilds.Event {
	if len(p.beats) == 0 {
		return nil
	}
	return p.beats[0].event
}

// play moves through the beats.
func (s *screen) play(f *kit.Frame) {
	p := &s.playback
	for s.Busy() {
		if !p.beats[0].begun {
			if cue, audible := cueOf(p.current()); audible {
				f.Play(cue)
			}
			s.begin(&p.beats[0])
		}
		if p.progress = p.timer.Wait(f, s.lengthOf(f, p.current())); p.progress < 1 {
			return
		}
		s.endBeat()
	}
}

func (s *screen) endBeat() {
	p := &s.playback
	p.beats, p.timer = p.beats[1:], kit.Timer{}
	// The world may be ahead of the screen, so only the bout can say that its end has been shown.
	if !s.Busy() && s.shownFight != nil && s.shownFight.outcome != nil {
		s.shownFight = nil
	}
}

// begin does what an event does to the screen, once.
func (s *screen) begin(b *beat) {
	if b.begun {
		return
	}
	b.begun = true
	s.journal.add(b.lines...)
	if s.shownFight != nil {
		s.shownFight.note(b.event)
	}
	switch e := b.event.(type) {
	case wilds.Born:
		if s.session.Live() {
			s.journal.add(s.howToWalk())
		}
	case wilds.Moved:
		s.shownFight = nil
		s.warn(e)
	case wilds.Encountered:
		s.shownFight = &shownFight{monster: e.Monster, itsInitiative: e.Initiative}
		s.attend(kit.ID(wilds.DoAttack))
	case wilds.Asked:
		s.attend(kit.ID(wilds.DoAccept))
	case wilds.Mended:
		s.mend(e.HP, false)
	case wilds.Rested:
		s.mend(e.HP, true)
	case wilds.Meditated:
		s.scenery.float(msg.New("+%d sanity", e.Sanity), sanityInk, true)
	case wilds.Levelled:
		s.scenery.float(msg.New("Level %d", e.Level), kit.Gold, true)
	case wilds.Felled:
		s.scenery.float(either[msg.Text](e.Victory, "Victory", "A warden falls"), kit.Gold, true)
	case wilds.Scrapped:
		s.scenery.float(msg.New("+%d scrap", e.Scrap), kit.Ash, false)
	}
}

// warn marks a step into worse country. Where that first becomes hard, and
// then deadly, a held key stops: it would walk a new hero to its death in seconds.
func (s *screen) warn(e wilds.Moved) {
	world, hero := s.world(), s.hero()
	if !world.Ventures(hero, e) {
		return
	}
	threat := world.ThreatAt(hero, e.At)
	s.scenery.float(msg.New("Level %d country", world.LevelAt(e.At)), threatInks[threat], false)
	if threat != world.ThreatAt(hero, e.From) {
		s.walk.held = nil
	}
}

func (s *screen) mend(hp int, aloud bool) {
	if hp == 0 {
		return
	}
	if s.playback.mended = (kit.Timer{}); aloud {
		s.scenery.float(msg.New("+%d HP", hp), kit.Venom, false)
	}
}

// attend moves the focus to what matters now, unless the player is typing or only watching.
func (s *screen) attend(id kit.ID) {
	if s.session.Live() && !s.console.typing {
		s.host.Focus(id)
	}
}

func (s *screen) lengthOf(f *kit.Frame, event wilds.Event) time.Duration {
	switch e := event.(type) {
	case wilds.Moved:
		if !s.session.Live() {
			return tick / 2
		} else if !f.ReducedMotion {
			return tick
		}
	case wilds.Encountered, wilds.Defended, wilds.Used:
		return s.hurried(250 * time.Millisecond)
	case wilds.Attacked, wilds.Mauled, wilds.Fled:
		return s.hurried(380 * time.Millisecond)
	case wilds.Rewarded, wilds.Manoeuvred:
		return s.hurried(650 * time.Millisecond)
	case wilds.Dispelled, wilds.Felled:
		return s.hurried(1200 * time.Millisecond)
	case wilds.Ended:
		if e.Outcome == wilds.Died {
			return 1500 * time.Millisecond
		}
	}
	return 0
}

// hurried applies the battle speed.
func (s *screen) hurried(d time.Duration) time.Duration {
	return time.Duration(float32(d) / s.session.Speed())
}

// shownHP is the hero's health before the blows that are yet to be shown.
func (s *screen) shownHP() int {
	for _, b := range s.playback.beats {
		if e, mauled := b.event.(wilds.Mauled); mauled && !b.begun {
			return min(s.hero().MaxHP, e.HP+e.Damage)
		}
	}
	return s.hero().HP
}
