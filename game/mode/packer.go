package mode

// Packer is implemented by [Rules] whose choices come too fast to commit one by one.
type Packer interface {
	// Plain reports whether an accepted choice revealed no roll, so that it may
	// be shown up to a second before it is committed. It never ends a run.
	Plain(Choice, []Event) bool
	// Pack returns one choice that does exactly what a plain choice and the next
	// accepted one did, if there is such a choice.
	Pack(plain, next Choice) (Choice, bool)
}
