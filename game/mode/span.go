package mode

// Span is the versions of a mode's rules that can draw a row of content, both
// ends included. An end left at 0 is open, so the zero Span is every version.
//
// A released row never changes or moves. To change one, end its span and add
// another row that begins at the next version.
type Span struct{ Since, Until int }

// Holds reports whether a version is in the span.
func (s Span) Holds(version int) bool {
	return s.Since <= version && (s.Until == 0 || version <= s.Until)
}
