//go:build !ci && (windows || darwin)

package speaker

// hasOutput leaves the question to oto, which is quiet about it on these systems.
func hasOutput() bool { return true }
