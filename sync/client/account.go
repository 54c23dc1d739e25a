package client

import (
	"context"
	"encoding/json"
	"regexp"
	"slices"

	"emberdeep/game/msg"
	"emberdeep/sync/api"
)

// maxExportBytes is the largest export that is read.
const maxExportBytes = 1 << 30

// sshCommand is what a player may safely paste into a shell: no option but the port, and nothing after the host.
var sshCommand = regexp.MustCompile(`^ssh( -p \d+)? [\w\[:][\w.@:\[\]-]{0,250}$`)

// Server asks the server about itself.
func (c *Client) Server(ctx context.Context) (api.Server, error) {
	server, err := ask[api.Server](ctx, c, call{route: api.RouteServer, retry: interactive})
	switch {
	case err != nil:
		return api.Server{}, err
	case server.Protocol == 0:
		return api.Server{}, ErrNotOurs
	case server.Protocol != api.Version:
		return api.Server{}, msg.New("the server speaks version %d of the protocol, and this game version %d", server.Protocol, api.Version)
	}
	if !sshCommand.MatchString(server.SSH) {
		server.SSH = ""
	}
	server.Providers = slices.DeleteFunc([]api.Provider{api.Google, api.Discord}, func(p api.Provider) bool {
		return !slices.Contains(server.Providers, p)
	})
	return server, nil
}

// Register makes an account.
func (c *Client) Register(ctx context.Context, credentials api.Credentials) (api.Session, error) {
	return c.session(ctx, call{route: api.RouteRegister, body: credentials, retry: interactiveOnce})
}

// LogIn signs in to an account.
func (c *Client) LogIn(ctx context.Context, credentials api.Credentials) (api.Session, error) {
	return c.session(ctx, call{route: api.RouteLogin, body: credentials, retry: interactive})
}

// StartOAuth returns the provider's page, for the browser.
func (c *Client) StartOAuth(ctx context.Context, provider api.Provider, start api.OAuthStart) (api.OAuthPage, error) {
	return ask[api.OAuthPage](ctx, c, call{route: api.RouteOAuthStart, values: []string{string(provider)}, body: start, retry: interactive})
}

// RedeemOAuth trades a one-time code for a session.
func (c *Client) RedeemOAuth(ctx context.Context, redeem api.OAuthRedeem) (api.Session, error) {
	return c.session(ctx, call{route: api.RouteOAuthRedeem, body: redeem, retry: interactiveOnce})
}

func (c *Client) session(ctx context.Context, call call) (api.Session, error) {
	session, err := ask[api.Session](ctx, c, call)
	if err == nil && (session.Token == "" || api.CheckUsername(session.Account.Username) != nil) {
		return api.Session{}, ErrNotOurs
	}
	return session, err
}

// LogOut revokes the token. One that is already void is no error.
func (c *Client) LogOut(ctx context.Context) error {
	if err := c.tell(ctx, call{route: api.RouteLogout, retry: interactive}); api.CodeOf(err) != api.CodeUnauthorized {
		return err
	}
	return nil
}

// Account returns the token's account.
func (c *Client) Account(ctx context.Context) (api.Account, error) {
	account, err := ask[api.Account](ctx, c, call{route: api.RouteAccount, retry: interactive})
	if err == nil && api.CheckUsername(account.Username) != nil {
		return api.Account{}, ErrNotOurs
	}
	return account, err
}

// ChangePassword sets the password, and signs every other machine out.
func (c *Client) ChangePassword(ctx context.Context, change api.PasswordChange) error {
	return c.tell(ctx, call{route: api.RoutePassword, body: change, retry: interactiveOnce})
}

// Export returns an [api.Export] as the server wrote it.
func (c *Client) Export(ctx context.Context) (json.RawMessage, error) {
	return ask[json.RawMessage](ctx, c, call{route: api.RouteExport, retry: background, maxBytes: maxExportBytes})
}

// Delete removes the account.
func (c *Client) Delete(ctx context.Context, deletion api.Deletion) error {
	return c.tell(ctx, call{route: api.RouteDelete, body: deletion, retry: interactiveOnce})
}
