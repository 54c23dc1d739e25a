package host

// TakeAsEarned keeps [Host.Celebrate] quiet about what the profile has now: it
// was earned on another machine, or in another save.
func (h *Host) TakeAsEarned() {
	clear(h.earned)
	h.newlyEarned()
}
