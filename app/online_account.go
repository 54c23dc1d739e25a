package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// What the screens need of the protocol.
type (
	// Offers is what a server says of itself.
	Offers = api.Server
	// Account is what a server knows of a player, besides their records.
	Account = api.Account
	// Owner is the account that a save belongs with.
	Owner = api.Owner
	// Provider is a service that can vouch for a player.
	Provider = api.Provider
)

// Server returns the address that the player chose, or "".
func (o *Online) Server() string { return o.app.link.Server }

// Offers returns what that server last said of itself.
func (o *Online) Offers() Offers { return o.app.link.Offers }

// Owner returns the account that the save belongs with. It is empty before the first sign-in.
func (o *Online) Owner() Owner { return o.app.link.Owner }

// SignedIn reports whether the game syncs.
func (o *Online) SignedIn() bool { return o.app.link.SignedIn }

// Account returns the account as it was last seen.
func (o *Online) Account() Account { return o.app.link.Account }

// Connect chooses the server at an address as typed, if one answers there. Choosing another signs the game out.
func (o *Online) Connect(address string, done func(error)) {
	server, err := client.New(address, o.app.network)
	if err != nil {
		done(err)
		return
	}
	inBackground(o, o.loop.Go, func(s *stint) (api.Server, error) {
		defer server.Close()
		return server.Server(s.ctx)
	}, func(offers api.Server, err error) {
		choose := func(l *link) { l.Server, l.Offers = server.Address(), offers }
		switch {
		case err != nil:
			done(err)
		case server.Address() == o.Server():
			done(o.app.relink(choose))
		default:
			done(o.signOut(choose))
		}
	})
}

// LogIn signs in with a password, and starts to sync. For another player's
// name it asks the server nothing, and fails with an [*OtherOwnerError].
func (o *Online) LogIn(login Login, done func(error)) {
	if err := o.app.checkLogin(o.Server(), login); err != nil {
		done(err)
		return
	}
	request(o, login.send, func(session api.Session, err error) {
		if err == nil {
			err = o.enter(session, login.Save)
		}
		done(err)
	})
}

// enter takes up a new session.
func (o *Online) enter(session api.Session, choice SaveChoice) error {
	err := o.restartWith(session.Token, func() error {
		if err := o.app.bind(o.Server(), o.Offers(), session.Account, choice); err != nil {
			return err
		}
		return o.app.relink(func(l *link) { l.SignedIn = true })
	})
	if err != nil {
		return err
	}
	inBackground(o, o.loop.Go, func(s *stint) (struct{}, error) {
		return struct{}{}, s.vault.Store(s.ctx, s.server.Address(), session.Token)
	}, func(_ struct{}, err error) {
		if err != nil && !errors.Is(err, context.Canceled) {
			o.update(func(s *SyncStatus) { s.Fault = err })
		}
	})
	return nil
}

// LogOut stops syncing at once, forgets the token, and revokes it if the server can be reached.
func (o *Online) LogOut(done func(error)) {
	old := o.stint
	if err := o.signOut(func(*link) {}); err != nil {
		done(err)
		return
	}
	inBackground(o, o.loop.Go, func(s *stint) (struct{}, error) {
		server, unknown := old.client()
		if unknown == nil {
			unknown = server.LogOut(s.ctx) // first, since the keyring may keep its prompt up for a minute
		}
		err := s.vault.Forget(s.ctx)
		if err == nil && unknown != nil {
			err = fmt.Errorf("this machine has logged out, but the server was not told: %w", unknown)
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) { done(err) })
}

// ChangePassword sets the password, and signs every other machine out.
func (o *Online) ChangePassword(old, fresh string, done func(error)) {
	if err := api.CheckPassword(fresh); err != nil {
		done(err)
		return
	}
	request(o, func(ctx context.Context, server *client.Client) (struct{}, error) {
		return struct{}{}, server.ChangePassword(ctx, api.PasswordChange{Old: old, New: fresh})
	}, func(_ struct{}, err error) {
		if err == nil {
			err = o.app.relink(func(l *link) { l.Account.HasPassword = true })
		}
		done(err)
	})
}

// Export fetches everything that the server holds about the account.
func (o *Online) Export(done func(json.RawMessage, error)) {
	request(o, func(ctx context.Context, server *client.Client) (json.RawMessage, error) { return server.Export(ctx) }, done)
}

// Delete removes the account from the server for good. The save keeps its progress, and belongs with nobody.
func (o *Online) Delete(username, password string, done func(error)) {
	vault := o.vault
	request(o, func(ctx context.Context, server *client.Client) (struct{}, error) {
		if err := server.Delete(ctx, api.Deletion{Username: username, Password: password}); err != nil {
			return struct{}{}, err
		}
		_ = vault.Forget(ctx) // the token is void, wherever it stays
		return struct{}{}, nil
	}, func(_ struct{}, err error) {
		if err == nil {
			err = o.signOut(func(l *link) { l.Owner, l.Account = api.Owner{}, api.Account{} })
		}
		done(err)
	})
}
