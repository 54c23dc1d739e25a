package online

import (
	"context"
	"encoding/json"
	"errors"

	"emberdeep/game/msg"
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
func (c *Client) Server() string { return c.link.state.Server }

// Offers returns what that server last said of itself.
func (c *Client) Offers() Offers { return c.link.state.Offers }

// Owner returns the account that the save belongs with. It is empty before the first sign-in.
func (c *Client) Owner() Owner { return c.link.state.Owner }

// SignedIn reports whether the game syncs.
func (c *Client) SignedIn() bool { return c.link.state.SignedIn }

// Account returns the account as it was last seen.
func (c *Client) Account() Account { return c.link.state.Account }

// Connect chooses the server at an address as typed, if one answers there. Choosing another signs the game out.
func (c *Client) Connect(address string, done func(error)) {
	server, err := client.New(address, c.link.network)
	if err != nil {
		done(err)
		return
	}
	inBackground(c, c.loop.Go, func(s *connection) (api.Server, error) {
		defer server.Close()
		return server.Server(s.ctx)
	}, func(offers api.Server, err error) {
		choose := func(l *linkState) { l.Server, l.Offers = server.Address(), offers }
		switch {
		case err != nil:
			done(err)
		case server.Address() == c.Server():
			done(c.link.update(choose))
		default:
			done(c.signOut(choose))
		}
	})
}

// LogIn signs in with a password, and starts to sync. For another player's
// name it asks the server nothing, and fails with an [*OtherOwnerError].
func (c *Client) LogIn(login Login, done func(error)) {
	if err := c.link.checkLogin(c.Server(), login); err != nil {
		done(err)
		return
	}
	request(c, login.send, func(session api.Session, err error) {
		if err == nil {
			err = c.signIn(session, login.Save)
		}
		done(err)
	})
}

// signIn takes up a new session.
func (c *Client) signIn(session api.Session, choice SaveChoice) error {
	err := c.restartWith(session.Token, func() error {
		if err := c.link.bind(c.Server(), c.Offers(), session.Account, choice); err != nil {
			return err
		}
		return c.link.update(func(l *linkState) { l.SignedIn = true })
	})
	if err != nil {
		return err
	}
	inBackground(c, c.loop.Go, func(s *connection) (struct{}, error) {
		return struct{}{}, s.vault.Store(s.ctx, s.server.Address(), session.Token)
	}, func(_ struct{}, err error) {
		if err != nil && !errors.Is(err, context.Canceled) {
			c.setStatus(func(s *SyncStatus) { s.Fault = err })
		}
	})
	return nil
}

// LogOut stops syncing at once, forgets the token, and revokes it if the server can be reached.
func (c *Client) LogOut(done func(error)) {
	old := c.connection
	if err := c.signOut(func(*linkState) {}); err != nil {
		done(err)
		return
	}
	inBackground(c, c.loop.Go, func(s *connection) (struct{}, error) {
		server, unknown := old.client()
		if unknown == nil {
			unknown = server.LogOut(s.ctx) // first, since the keyring may keep its prompt up for a minute
		}
		err := s.vault.Forget(s.ctx)
		if err == nil && unknown != nil {
			err = msg.New("this machine has logged out, but the server was not told: %s", unknown)
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) { done(err) })
}

// ChangePassword sets the password, and signs every other machine out.
func (c *Client) ChangePassword(old, fresh string, done func(error)) {
	if err := api.CheckPassword(fresh); err != nil {
		done(err)
		return
	}
	request(c, func(ctx context.Context, server *client.Client) (struct{}, error) {
		return struct{}{}, server.ChangePassword(ctx, api.PasswordChange{Old: old, New: fresh})
	}, func(_ struct{}, err error) {
		if err == nil {
			err = c.link.update(func(l *linkState) { l.Account.HasPassword = true })
		}
		done(err)
	})
}

// Export fetches everything that the server holds about the account.
func (c *Client) Export(done func(json.RawMessage, error)) {
	request(c, func(ctx context.Context, server *client.Client) (json.RawMessage, error) { return server.Export(ctx) }, done)
}

// Delete removes the account from the server for good. The save keeps its progress, and belongs with nobody.
func (c *Client) Delete(username, password string, done func(error)) {
	vault := c.vault
	request(c, func(ctx context.Context, server *client.Client) (struct{}, error) {
		if err := server.Delete(ctx, api.Deletion{Username: username, Password: password}); err != nil {
			return struct{}{}, err
		}
		_ = vault.Forget(ctx) // the token is void, wherever it stays
		return struct{}{}, nil
	}, func(_ struct{}, err error) {
		if err == nil {
			err = c.signOut(func(l *linkState) { l.Owner, l.Account = api.Owner{}, api.Account{} })
		}
		done(err)
	})
}

// AwaitsApproval reports whether the error of [Client.LogIn] only means that
// the account has been made, and waits for an administrator.
func (c *Client) AwaitsApproval(login Login, err error) bool {
	offers := c.Offers()
	return login.Register && offers.Registration && offers.Activation == api.ActivationAdmin && api.CodeOf(err) == api.CodeForbidden
}
