//go:build ci

package ui

import "emberdeep/ui/internal/kit"

// systemPads has no gamepads in a build without GLFW.
type systemPads struct{ loop kit.Loop }

func (systemPads) Watch(func())         {}
func (systemPads) Read() []kit.PadState { return nil }
