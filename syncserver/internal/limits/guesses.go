package limits

import "time"

// Guesses bounds the wrong passwords for each name, without letting a stranger
// lock its owner out. Each guesser has a few tries of their own at a name, which
// nobody else can use up. Past those, all guessers share one allowance.
type Guesses struct {
	own    *Limiter[Guess]
	shared *Limiter[string]
}

// Guess is who is trying which name's password.
type Guess struct {
	Name string
	// By tells guessers apart: a network, or a secret that only the owner should hold.
	By string
}

// NewGuesses returns limits at a policy's rates.
func NewGuesses(p Policy, now func() time.Time) Guesses {
	const refusal = "too many wrong passwords for that name"
	return Guesses{own: NewLimiter[Guess](p.OwnGuesses, refusal, now), shared: NewLimiter[string](p.SharedGuesses, refusal, now)}
}

// Check refuses a guess for which there is no allowance left.
func (g Guesses) Check(guess Guess) error {
	if g.own.Check(guess) == nil {
		return nil
	}
	return g.shared.Check(guess.Name)
}

// Wrong counts a guess that was wrong.
func (g Guesses) Wrong(guess Guess) {
	if g.own.Take(guess) != nil {
		g.shared.Charge(guess.Name, 1)
	}
}
