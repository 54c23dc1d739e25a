package kit

// Covered reports whether a dialog is open over the screen.
func (f *Frame) Covered() bool { return f.stage.dialog != nil }
