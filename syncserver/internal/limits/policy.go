package limits

// Policy is every rate that the server holds callers to. The zero Policy has no limits.
type Policy struct {
	Address       Rate // requests from an address
	Account       Rate // requests with an account's tokens
	SignIns       Rate // registrations, logins and other checks of a password, from an address
	SignUps       Rate // accounts made on the sign-up page, from an address
	Mails         Rate // links mailed to an e-mail address
	OwnGuesses    Rate // wrong passwords for a name, from one guesser: see [Guesses]
	SharedGuesses Rate // further wrong passwords for a name, from all guessers together
	ReplayMillis  Rate // time spent replaying an account's uploads
}

// Standard returns the usual rates, each scaled by a factor. A factor of 0 lifts them.
func Standard(factor int) Policy {
	return Policy{
		Address:       Rate{PerSecond: 200, Burst: 4000}.Times(factor),
		Account:       Rate{PerSecond: 50, Burst: 2000}.Times(factor),
		SignIns:       Rate{PerSecond: 1, Burst: 200}.Times(factor),
		SignUps:       Rate{PerSecond: 1.0 / 60, Burst: 50}.Times(factor),
		Mails:         Rate{PerSecond: 1.0 / 3600, Burst: 5}.Times(factor),
		OwnGuesses:    Rate{PerSecond: 1.0 / 3600, Burst: 5}.Times(factor),
		SharedGuesses: Rate{PerSecond: 0.1, Burst: 15}.Times(factor),
		ReplayMillis:  Rate{PerSecond: 250, Burst: 600_000}.Times(factor),
	}
}
