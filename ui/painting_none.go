//go:build ci

package ui

// lightenPainting has nothing to do in a build without OpenGL.
func lightenPainting() {}
