package trivia

// Deck returns the questions that the run draws from.
func (r *Run) Deck() []Question { return r.deck() }
