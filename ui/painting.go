//go:build !ci

package ui

import (
	"bytes"
	_ "unsafe" // for go:linkname

	"github.com/go-gl/glfw/v3.3/glfw"
)

// The source of the shader with which Fyne draws every picture and text. A build has one of the two, and the
// other is empty. Fyne has no way to set it, so a test fails if a later version moves or rewrites it.
var (
	//go:linkname pictureShader fyne.io/fyne/v2/internal/painter/gl.shaderSimpleFrag
	pictureShader []byte
	//go:linkname pictureShaderES fyne.io/fyne/v2/internal/painter/gl.shaderSimpleesFrag
	pictureShaderES []byte
)

// roundsCorners is the shader's condition for rounding a picture's corners, which the game never asks for.
const roundsCorners = "cornerRadius > 0.5"

// lightenPainting spares software GL two jobs that change no pixel. Call it between NewWindow, which starts GLFW, and Show.
func lightenPainting() {
	// Fyne clears a depth buffer at every frame, and never uses it.
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)

	// Software GL runs a branch even when its condition is false, and this one is a third of a pixel's cost.
	for _, source := range []*[]byte{&pictureShader, &pictureShaderES} {
		*source = bytes.Replace(*source, []byte(roundsCorners), []byte("false"), 1)
	}
}
