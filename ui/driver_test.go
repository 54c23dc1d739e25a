package ui

import (
	"errors"
	"log"
	"testing"
)

func TestOnlyAFailureToMakeTheWindowStopsTheGame(t *testing.T) {
	for logged, want := range map[string]error{
		"PlatformError: WGL: Failed to set pixel format for dummy context: Invalid window handle.": errNoOpenGL,
		"PlatformError: GLX: Failed to create window":                                              errNoOpenGL,
		"Fyne error:  failed to initialise GLFW":                                                   errNoDisplay,
		"PlatformError: X11: RandR gamma ramp support seems broken":                                nil,
	} {
		if got := watchDriver(func() { log.Print(logged) }); !errors.Is(got, want) {
			t.Errorf("after %q: got %v, want %v", logged, got, want)
		}
	}
}
