package uitest

import "emberdeep/ui/internal/kit"

// Fill replaces a field's text, and leaves the keyboard in it.
func (d *Driver) Fill(id kit.ID, text string) {
	d.t.Helper()
	d.Focus(id)
	d.Redraw()
	field, found := d.Window.Canvas().Focused().(*kit.Field)
	if !found || !d.Has(id) {
		d.t.Fatalf("there is no field %q among %q", id, d.Controls())
	}
	field.SetText(text)
}

// Await clicks controls in turn, and lets the work in the background finish after each.
func (d *Driver) Await(ids ...kit.ID) {
	d.t.Helper()
	for _, id := range ids {
		d.Click(id)
		d.Loop.Finish()
	}
}
