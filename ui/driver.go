package ui

import (
	"bytes"
	"errors"
	"log"
	"strings"
)

// driverFailures are what Fyne and GLFW log when they cannot make a window, with what that means to a player.
var driverFailures = []struct {
	logged string
	cause  error
}{
	{"failed to initialise GLFW", errNoDisplay},
	{"NotInitialized", errNoDisplay},
	{"window creation error", errNoOpenGL},
	{"failed to initialise OpenGL", errNoOpenGL},
	// Only GLFW logs these, and Fyne would run on for ever with no window.
	{"PlatformError: WGL", errNoOpenGL},
	{"PlatformError: GLX", errNoOpenGL},
	{"PlatformError: EGL", errNoOpenGL},
	{"PlatformError: NSGL", errNoOpenGL},
}

var (
	errNoDisplay = errors.New("there is no display to open a window on: start the game from a desktop, or use embertool")
	errNoOpenGL  = errors.New("this display has no OpenGL 2.1 or OpenGL ES 2.0: install your graphics driver or, on Linux, Mesa (libgl1 and libgl1-mesa-dri)")
)

// watchDriver runs makeWindow, and returns why that failed. Fyne has no error
// to return for it: it logs the failure, and may panic further on.
func watchDriver(makeWindow func()) (cause error) {
	var logged bytes.Buffer
	standard := log.Writer()
	log.SetOutput(&logged)
	defer func() {
		log.SetOutput(standard)
		panicked := recover()
		text := logged.String()
		if err, ok := panicked.(error); ok {
			text += err.Error()
		}
		for _, failure := range driverFailures {
			if strings.Contains(text, failure.logged) {
				cause = failure.cause
				return
			}
		}
		_, _ = logged.WriteTo(standard)
		if panicked != nil {
			panic(panicked)
		}
	}()
	makeWindow()
	return nil
}
