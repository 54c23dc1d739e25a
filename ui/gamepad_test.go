//go:build !ci

package ui

import (
	"reflect"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"emberdeep/ui/internal/kit"
)

func TestGLFWsStateBecomesButtonsAndSticks(t *testing.T) {
	from := glfw.GamepadState{Axes: [...]float32{0.1, 0.2, 0.3, 0.4, 0, 1}}
	for _, button := range []glfw.GamepadButton{glfw.ButtonA, glfw.ButtonGuide, glfw.ButtonDpadLeft} {
		from.Buttons[button] = glfw.Press
	}
	// The Guide button is the system's, and a trigger at 0 is one that is missing.
	want := kit.PadState{
		Name: "pad", Down: []kit.Key{kit.PadA, kit.PadLeft, kit.PadRightTrigger},
		Left: kit.Point{X: 0.1, Y: 0.2}, Right: kit.Point{X: 0.3, Y: 0.4},
	}
	if got := padStateOf("pad", &from); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
