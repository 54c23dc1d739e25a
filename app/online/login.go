package online

import (
	"context"
	"strings"
	"time"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// Login is a name and a password.
type Login struct {
	Username, Password string
	// Register makes the account. Logging in never does.
	Register bool
	Save     SaveChoice
}

// checkLogin refuses what it can before a server is asked, so that no account is made in vain.
func (l *Link) checkLogin(server string, login Login) error {
	name := strings.TrimSpace(login.Username)
	if err := api.CheckUsername(name); err != nil {
		return err
	}
	if login.Register {
		if err := api.CheckPassword(login.Password); err != nil {
			return err
		}
	}
	return l.checkOwner(api.Owner{Server: server, Username: name}, login.Save)
}

func (l Login) send(ctx context.Context, server *client.Client) (api.Session, error) {
	credentials := api.Credentials{Username: strings.TrimSpace(l.Username), Password: l.Password}
	if l.Register {
		return server.Register(ctx, credentials)
	}
	return server.LogIn(ctx, credentials)
}

// discardSession revokes a token that was never stored. If it cannot, the token expires unused.
func discardSession(ctx context.Context, server *client.Client) {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	_ = server.LogOut(ctx)
}
