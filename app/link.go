package app

import (
	"reflect"

	"emberdeep/sync/api"
)

// link is all that a save remembers of servers. The token is kept apart, in the vault.
type link struct {
	// Server is the base URL that the player chose. It is empty until they do.
	Server string     `json:"server"`
	Offers api.Server `json:"offers"`
	// Owner is empty until the first sign-in.
	Owner    api.Owner   `json:"owner"`
	SignedIn bool        `json:"signed_in"` // as the owner, at Server
	Account  api.Account `json:"account"`
}

const storedLink Preference[link] = "link"

// relink changes the link, and commits it if it differs.
func (a *App) relink(change func(*link)) error {
	after := a.link
	change(&after)
	after.Offers.Today = "" // it would be a write a day
	if reflect.DeepEqual(after, a.link) {
		return nil
	}
	if after.Owner != a.link.Owner {
		if err := a.save.ForgetVerdicts(); err != nil {
			return err
		}
	}
	if err := storedLink.Store(a, after); err != nil {
		return err
	}
	a.link = after
	return nil
}
