package app

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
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

// SaveChoice settles a sign-in to an account that the save does not belong with.
type SaveChoice int

// The choices.
const (
	// AskFirst stops with an [*OtherOwnerError].
	AskFirst SaveChoice = iota
	// SwitchSave goes over to that account's save, a fresh one if it has none, and keeps this one.
	SwitchSave
	// BringSave gives this save to that account. It is open only on another server.
	BringSave
)

// OtherOwnerError refuses to mix two players' progress.
type OtherOwnerError struct {
	Owner, Newcomer api.Owner
	// HasSave is set if the newcomer already has a save in this data folder.
	HasSave bool
}

func (e *OtherOwnerError) Error() string {
	return fmt.Sprintf("this save belongs with %s at %s, not with %s", e.Owner.Username, e.Owner.Server, e.Newcomer.Username)
}

// MayBring reports whether the two may be one player, who has another name on another server.
func (e *OtherOwnerError) MayBring() bool { return e.Owner.Server != e.Newcomer.Server }

// checkOwner returns an [*OtherOwnerError] unless the save may be the newcomer's, or the choice settles it.
func (a *App) checkOwner(newcomer api.Owner, choice SaveChoice) error {
	if a.welcomes(newcomer) || choice == SwitchSave {
		return nil
	}
	other := &OtherOwnerError{Owner: a.link.Owner, Newcomer: newcomer}
	if choice == BringSave && other.MayBring() {
		return nil
	}
	_, has, err := a.saveOf(newcomer)
	if other.HasSave = has; err != nil {
		return err
	}
	return other
}

func (a *App) welcomes(newcomer api.Owner) bool {
	return a.link.Owner == api.Owner{} || a.link.Owner.Is(newcomer)
}

// bind makes the game the account's: with this save or, if that is the choice, with its own.
func (a *App) bind(server string, offers api.Server, account api.Account, choice SaveChoice) error {
	owner := api.Owner{Server: server, Username: account.Username}
	if err := a.checkOwner(owner, choice); err != nil {
		return err
	}
	if choice == SwitchSave && !a.welcomes(owner) {
		number, _, err := a.saveOf(owner)
		if err == nil {
			err = a.switchTo(number)
		}
		if err != nil {
			return err
		}
	}
	return a.relink(func(l *link) {
		*l = link{Server: server, Offers: offers, Owner: owner, Account: account, SignedIn: l.SignedIn && l.Owner == owner}
	})
}

// Login is a name and a password.
type Login struct {
	Username, Password string
	// Register makes the account. Logging in never does.
	Register bool
	Save     SaveChoice
}

// checkLogin refuses what it can before a server is asked, so that no account is made in vain.
func (a *App) checkLogin(server string, login Login) error {
	name := strings.TrimSpace(login.Username)
	if err := api.CheckUsername(name); err != nil {
		return err
	}
	if login.Register {
		if err := api.CheckPassword(login.Password); err != nil {
			return err
		}
	}
	return a.checkOwner(api.Owner{Server: server, Username: name}, login.Save)
}

func (l Login) send(ctx context.Context, server *client.Client) (api.Session, error) {
	credentials := api.Credentials{Username: strings.TrimSpace(l.Username), Password: l.Password}
	if l.Register {
		return server.Register(ctx, credentials)
	}
	return server.LogIn(ctx, credentials)
}
