package uitest

import (
	"slices"
	"time"

	"emberdeep/ui/internal/kit"
)

// pads stands where GLFW does in the real window.
type pads struct {
	states  []kit.PadState
	changed func()
}

func (p *pads) Read() []kit.PadState { return p.states }
func (p *pads) Watch(changed func()) { p.changed = changed }

// Plug plugs in a gamepad of a name, in place of any other.
func (d *Driver) Plug(name string) {
	d.pads.states = []kit.PadState{{Name: name}}
	d.pads.changed()
}

// Unplug pulls the gamepad out.
func (d *Driver) Unplug() {
	d.pads.states = nil
	d.pads.changed()
}

// HoldPad keeps the gamepad in a state for a time, and then lets go. The stage finds that out by polling.
func (d *Driver) HoldPad(state kit.PadState, duration time.Duration) {
	const frame = 20 * time.Millisecond
	state.Name = d.pads.states[0].Name
	for d.pads.states[0] = state; duration > 0; duration -= frame {
		d.Wait(frame)
	}
	d.pads.states[0] = kit.PadState{Name: state.Name}
	d.Wait(frame)
}

// Push presses and releases a gamepad's buttons in turn.
func (d *Driver) Push(buttons ...kit.Key) {
	for _, button := range buttons {
		d.HoldPad(kit.PadState{Down: []kit.Key{button}}, 40*time.Millisecond)
	}
}

// PushAtOnce is [Driver.Push] with no time passing.
func (d *Driver) PushAtOnce(button kit.Key) {
	for _, down := range [][]kit.Key{{button}, nil} {
		d.pads.states[0].Down = down
		d.pads.changed()
	}
}

// PadRoutes explores the screen with the D-pad. It returns the presses that lead from the focus to each control
// that it came to, and stops once it has come to all that are wanted.
func (d *Driver) PadRoutes(wanted ...kit.ID) map[kit.ID][]kit.Key {
	start := d.FocusedControl()
	d.PushAtOnce(kit.PadUp) // a first press may only show the focus
	routes := map[kit.ID][]kit.Key{start: nil}
	for queue := []kit.ID{start}; len(queue) > 0; queue = queue[1:] {
		from, buttons := queue[0], []kit.Key{kit.PadUp, kit.PadDown, kit.PadLeft, kit.PadRight}
		if c, _ := d.Control(from); c.OnAdjust != nil {
			buttons = buttons[:2] // left and right would move a slider
		}
		for _, button := range buttons {
			if wanted = slices.DeleteFunc(wanted, func(id kit.ID) bool { _, known := routes[id]; return known }); len(wanted) == 0 {
				break
			}
			d.Focus(from)
			d.PushAtOnce(button)
			if _, known := routes[d.FocusedControl()]; !known {
				routes[d.FocusedControl()] = append(slices.Clip(routes[from]), button)
				queue = append(queue, d.FocusedControl())
			}
		}
	}
	d.Focus(start)
	d.Redraw()
	return routes
}

// PadClick steers the focus to controls in turn with the D-pad, and presses each.
func (d *Driver) PadClick(ids ...kit.ID) {
	d.t.Helper()
	for _, id := range ids {
		d.PadTo(id)
		d.Push(kit.PadA)
		d.Wait(500 * time.Millisecond)
	}
}

// PadTo steers the focus to a control with the D-pad.
func (d *Driver) PadTo(id kit.ID) {
	d.t.Helper()
	if d.Push(d.PadRoutes(id)[id]...); d.FocusedControl() != id {
		d.t.Fatalf("the D-pad never reaches %q among %q", id, d.Controls())
	}
}
