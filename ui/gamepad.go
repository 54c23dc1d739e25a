//go:build !ci

package ui

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"emberdeep/ui/internal/kit"
)

// systemPads reads gamepads through the GLFW that Fyne has started.
type systemPads struct{ loop kit.Loop }

var padButtons = [...]kit.Key{
	glfw.ButtonA: kit.PadA, glfw.ButtonB: kit.PadB, glfw.ButtonX: kit.PadX, glfw.ButtonY: kit.PadY,
	glfw.ButtonLeftBumper: kit.PadLeftBumper, glfw.ButtonRightBumper: kit.PadRightBumper,
	glfw.ButtonBack: kit.PadView, glfw.ButtonStart: kit.PadMenu,
	glfw.ButtonLeftThumb: kit.PadLeftClick, glfw.ButtonRightThumb: kit.PadRightClick,
	glfw.ButtonDpadUp: kit.PadUp, glfw.ButtonDpadDown: kit.PadDown, glfw.ButtonDpadLeft: kit.PadLeft, glfw.ButtonDpadRight: kit.PadRight,
}

// Watch implements [kit.Pads]. The call is put off, since GLFW may notice an unplugging in the middle of a Read.
func (p systemPads) Watch(changed func()) {
	glfw.SetJoystickCallback(func(glfw.Joystick, glfw.PeripheralEvent) { p.loop.Post(changed) })
}

// Read implements [kit.Pads].
func (systemPads) Read() (states []kit.PadState) {
	for stick := glfw.Joystick1; stick <= glfw.JoystickLast; stick++ {
		if state := stick.GetGamepadState(); state != nil {
			states = append(states, padStateOf(stick.GetGamepadName(), state))
		}
	}
	return states
}

func padStateOf(name string, from *glfw.GamepadState) kit.PadState {
	const pulled = 0.1 // a trigger runs from -1 to 1, and one that the pad lacks reads 0
	state := kit.PadState{
		Name:  name,
		Left:  kit.Point{X: from.Axes[glfw.AxisLeftX], Y: from.Axes[glfw.AxisLeftY]},
		Right: kit.Point{X: from.Axes[glfw.AxisRightX], Y: from.Axes[glfw.AxisRightY]},
	}
	for button, key := range padButtons {
		if from.Buttons[button] == glfw.Press && key != kit.NoKey {
			state.Down = append(state.Down, key)
		}
	}
	if from.Axes[glfw.AxisLeftTrigger] > pulled {
		state.Down = append(state.Down, kit.PadLeftTrigger)
	}
	if from.Axes[glfw.AxisRightTrigger] > pulled {
		state.Down = append(state.Down, kit.PadRightTrigger)
	}
	return state
}
