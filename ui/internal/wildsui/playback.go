package wildsui

import (
	"fmt"
	"time"

	"emberdeep/assets/sound"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/narrate"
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
		s.playback.beats = append(s.playback.beats, beat{event: e, lines: narrate.Event(s.world(), s.hero(), e)})
	}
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
	if !s.Busy() && s.bout != nil && s.bout.outcome != "" {
		s.bout = nil
	}
}

// begin does what an event does to the screen, once.
func (s *screen) begin(b *beat) {
	if b.begun {
		return
	}
	b.begun = true
	s.journal.add(b.lines...)
	if s.bout != nil {
		s.bout.note(b.event)
	}
	switch e := b.event.(type) {
	case wilds.Born:
		s.journal.add(firstSteps)
	case wilds.Moved:
		s.bout = nil
		s.warn(e)
	case wilds.Encountered:
		s.bout = &bout{monster: e.Monster, itsInitiative: e.Initiative}
		s.attend(kit.ID(wilds.DoAttack))
	case wilds.Asked:
		s.attend(kit.ID(wilds.DoAccept))
	case wilds.Mended:
		s.mend(e.HP, false)
	case wilds.Rested:
		s.mend(e.HP, true)
	case wilds.Meditated:
		s.scenery.float(fmt.Sprintf("+%d sanity", e.Sanity), sanityInk, true)
	case wilds.Levelled:
		s.scenery.float(fmt.Sprint("Level ", e.Level), kit.Gold, true)
	case wilds.Scrapped:
		s.scenery.float(fmt.Sprintf("+%d scrap", e.Scrap), kit.Ash, false)
	}
}

// warn marks a step into country whose monsters are further above the hero's level.
func (s *screen) warn(e wilds.Moved) {
	if level := s.world().LevelAt(e.At); level > s.world().LevelAt(e.From) && level > s.hero().Level {
		s.scenery.float(fmt.Sprintf("Level %d country", level), threatInks[s.hero().ThreatOf(wilds.Monster{Level: level})], false)
	}
}

func (s *screen) mend(hp int, aloud bool) {
	if hp == 0 {
		return
	}
	if s.playback.mended = (kit.Timer{}); aloud {
		s.scenery.float(fmt.Sprintf("+%d HP", hp), kit.Venom, false)
	}
}

// attend moves the focus to what matters now, unless the player is typing or only watching.
func (s *screen) attend(id kit.ID) {
	if s.table.Live() && !s.console.typing {
		s.host.Focus(id)
	}
}

func (s *screen) lengthOf(f *kit.Frame, event wilds.Event) time.Duration {
	switch e := event.(type) {
	case wilds.Moved:
		if !s.table.Live() {
			return tick / 2
		} else if !f.Calm {
			return tick
		}
	case wilds.Encountered, wilds.Defended:
		return s.hurried(250 * time.Millisecond)
	case wilds.Attacked, wilds.Mauled, wilds.Fled:
		return s.hurried(380 * time.Millisecond)
	case wilds.Rewarded:
		return s.hurried(650 * time.Millisecond)
	case wilds.Dispelled:
		return s.hurried(1200 * time.Millisecond)
	case wilds.Ended:
		if e.Outcome == wilds.Died {
			return 1500 * time.Millisecond
		}
	}
	return 0
}

// hurried applies the battle speed, which a replay's viewer does by itself.
func (s *screen) hurried(d time.Duration) time.Duration {
	if !s.table.Live() {
		return d
	}
	return time.Duration(float32(d) / s.host.Settings().BattleSpeed)
}

var blowCues = map[wilds.Verdict]sound.Cue{wilds.Fumble: sound.Miss, wilds.Miss: sound.Miss, wilds.Hit: sound.Hit, wilds.Critical: sound.Heavy}

func cueOf(event wilds.Event) (cue sound.Cue, audible bool) {
	switch e := event.(type) {
	case wilds.Moved:
		return sound.Step, true
	case wilds.Encountered, wilds.Fled:
		return sound.Dice, true
	case wilds.Attacked:
		return blowCues[e.Verdict], true
	case wilds.Mauled:
		return blowCues[e.Verdict], true
	case wilds.Slain:
		return sound.Death, true
	case wilds.Levelled:
		return sound.Fanfare, true
	case wilds.Rested, wilds.Meditated:
		return sound.Heal, true
	case wilds.Equipped, wilds.Scrapped:
		return sound.Loot, true
	case wilds.Reforged:
		return sound.Train, true
	case wilds.Dispelled:
		return sound.Whisper, true
	case wilds.MindChanged:
		return sound.Whisper, e.To > e.From
	case wilds.TraitGained:
		return either(e.Trait.Bane(), sound.Whisper, sound.Pact), true
	case wilds.Ended:
		return either(e.Outcome == wilds.Retired, sound.Extract, sound.Defeat), true
	}
	return 0, false
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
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
