package main

import (
	"fmt"
	"slices"

	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// unreachable walks the screen on show with Tab and with the D-pad, and describes each control
// that one of them never came to. What the focus leaves out must be large enough for the cursor.
// It presses nothing and no time passes, so the tour can go on.
func unreachable(d *uitest.Driver) (faults []string) {
	defer d.KeepAttention()()
	var focusable []kit.ID
	for _, id := range d.Controls() {
		c, _ := d.Control(id)
		switch acts := c.OnPress != nil || c.OnPoint != nil || c.Tip != nil; {
		case !c.MouseOnly:
			focusable = append(focusable, id)
		case acts && min(c.Box.W, c.Box.H) < kit.CursorTap:
			faults = append(faults, fmt.Sprintf("the cursor steps over %q", id))
		}
	}
	if d.FieldKeepsKeys() {
		return faults // leaving such a field changes the screen into one that has its own shot
	}

	tabbed := map[kit.ID]bool{}
	for range len(focusable) + 1 {
		d.PressAtOnce(kit.KeyTab)
		tabbed[d.FocusedControl()] = true
	}
	routes := d.PadRoutes(slices.Clone(focusable)...)
	for _, id := range focusable {
		if !tabbed[id] {
			faults = append(faults, fmt.Sprintf("Tab never reaches %q", id))
		}
		if _, found := routes[id]; !found {
			faults = append(faults, fmt.Sprintf("the D-pad never reaches %q", id))
		}
	}
	for _, fault := range d.Faults() {
		faults = append(faults, "with a gamepad's signs, "+fault)
	}
	return faults
}
