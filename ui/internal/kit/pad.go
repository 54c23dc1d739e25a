package kit

import (
	"maps"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/msg"
)

// Pads is the system's gamepads. It is used only on the window's goroutine.
type Pads interface {
	// Read returns the state of each one that is plugged in.
	Read() []PadState
	// Watch calls back whenever one is plugged in or pulled out.
	Watch(changed func())
}

// PadState is what is being done with a gamepad at one moment.
type PadState struct {
	// Name is the maker's, which decides the signs on its buttons.
	Name string
	// Down lists the buttons and triggers that are held.
	Down []Key
	// Left and Right are the sticks, from -1 to 1 each way, with Y downwards.
	Left, Right Point
}

const (
	padInterval = time.Second / 60
	// A button that is held repeats, as a key does.
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 90 * time.Millisecond
	// The left stick counts as pressed beyond the first tilt, until it is back within the second.
	stickPress, stickRelease = 0.55, 0.35
	// The right stick does nothing within this tilt, since a worn one never quite centres.
	stickDeadZone = 0.25
)

type pad struct {
	source    Pads
	connected int
	polling   bool
	lastRead  time.Time
	repeatAt  map[Key]time.Time // of each button that is down
	family    padFamily
	inUse     bool // it was touched more lately than the keyboard, so its buttons are the ones shown
	ignored   bool
}

// WatchPads takes input from gamepads. They are polled only while one is plugged in.
func (s *Stage) WatchPads(pads Pads) {
	s.pad.source, s.pad.connected, s.pad.repeatAt = pads, len(pads.Read()), map[Key]time.Time{}
	pads.Watch(s.readPads)
	s.readPads()
}

// IgnorePads drops their input or takes it again. Unlike keys, it would reach a window in the background.
func (s *Stage) IgnorePads(ignored bool) { s.pad.ignored = ignored }

// OnPad reports whether the player is using a gamepad.
func (s *Stage) OnPad() bool { return s.pad.inUse }

// OnPad reports whether the player is using a gamepad.
func (f *Frame) OnPad() bool { return f.stage.pad.inUse }

func (s *Stage) readPads() {
	p, now := &s.pad, s.Now()
	states, elapsed := p.source.Read(), min(now.Sub(p.lastRead), maxFrameTime)
	p.lastRead = now
	if len(states) > 0 && !p.polling {
		p.polling = true
		s.After(padInterval, func() {
			p.polling = false
			s.readPads()
		})
	}
	s.countPads(len(states))
	if p.ignored {
		states = nil
	}

	var down []Key
	for _, state := range states {
		pressed, aim := append(slices.Clip(state.Down), p.stickKeys(state.Left)...), aimOf(state.Right)
		if len(pressed) > 0 || aim != (Point{}) {
			p.family = familyOf(state.Name)
		}
		if down = append(down, pressed...); aim != (Point{}) {
			p.inUse = true
			reach := cursorSpeed * float32(elapsed.Seconds())
			s.moveCursor(Point{aim.X * reach, aim.Y * reach})
			s.frame.Animate() // so that a slow window draws once for many moves
			s.schedule(s.frame)
		}
	}
	maps.DeleteFunc(p.repeatAt, func(key Key, _ time.Time) bool { return !slices.Contains(down, key) })
	for _, key := range down {
		if due, held := p.repeatAt[key]; !held {
			p.repeatAt[key] = now.Add(repeatDelay)
			s.pressButton(key, false)
		} else if !due.After(now) {
			p.repeatAt[key] = now.Add(repeatInterval)
			s.pressButton(key, true)
		}
	}
}

func (s *Stage) countPads(connected int) {
	p := &s.pad
	before := p.connected
	p.connected, p.inUse = connected, p.inUse && connected > 0
	if connected > before {
		s.Announce(art.IconCheck, Venom, msg.Text("Gamepad connected"))
	} else if connected < before {
		s.Announce(art.IconBlocked, Rose, msg.Text("Gamepad disconnected"))
	}
}

func (s *Stage) pressButton(key Key, held bool) {
	in, first := Input{Intent: intents[key], Key: key, Held: held}, !s.pad.inUse
	s.pad.inUse = true
	s.Receive(in)
	if first || !s.keyboard.inUse && !s.cursorShown { // with no pointer to look at, the focus is always on show
		s.keyboard.inUse = !s.cursorShown
		s.Redraw()
	}
}

// leavePad goes back to showing keys.
func (s *Stage) leavePad() {
	if s.pad.inUse {
		s.pad.inUse, s.cursorShown = false, false
		s.Redraw()
	}
}

// stickKeys returns the one direction that the left stick is pushed in, if any. It keeps to
// the direction that is held until another is clearly meant, so that a diagonal does not flutter.
func (p *pad) stickKeys(stick Point) []Key {
	var pushed []Key
	most := float32(stickPress)
	for _, key := range []Key{StickUp, StickDown, StickLeft, StickRight} {
		direction := directions[intents[key]]
		tilt := stick.X*direction.X + stick.Y*direction.Y
		if _, held := p.repeatAt[key]; held {
			tilt += stickPress - stickRelease
		}
		if tilt > most {
			pushed, most = []Key{key}, tilt
		}
	}
	return pushed
}

// aimOf returns the cursor's speed as a part of its fastest. A light touch is slow, for small targets.
func aimOf(stick Point) Point {
	tilt := stick.length()
	if tilt <= stickDeadZone {
		return Point{}
	}
	push := Phase(tilt, stickDeadZone, 1)
	return Point{stick.X / tilt * push * push, stick.Y / tilt * push * push}
}
