package app

import (
	"context"

	"emberdeep/sync/client"
	"emberdeep/sync/union"
)

// Synced is what one sync did, and what it left.
type Synced struct {
	union.Report
	union.Backlog
	// Unread counts the records that are kept for a later version of the game.
	Unread int
}

// SyncOnce logs in, syncs and logs out again, all before it returns. It keeps no
// token, and is for a game that has no [Online]. What came before a failure stands.
func (a *App) SyncOnce(ctx context.Context, address string, login Login) (Synced, error) {
	server, err := client.New(address, a.network)
	if err != nil {
		return Synced{}, err
	}
	defer server.Close()
	if err := a.checkLogin(server.Address(), login); err != nil {
		return Synced{}, err
	}
	offers, err := server.Server(ctx)
	if err != nil {
		return Synced{}, err
	}
	session, err := login.send(ctx, server)
	if err != nil {
		return Synced{}, err
	}
	server = server.As(session.Token)
	defer discardSession(context.WithoutCancel(ctx), server)
	if err := a.bind(server.Address(), offers, session.Account, login.Save); err != nil {
		return Synced{}, err
	}

	l := a.newLedger()
	defer a.admitGains(l)
	if err := l.countUnread(); err != nil {
		return Synced{}, err
	}
	report, err := l.Sync(ctx, server, true)
	return Synced{Report: report, Backlog: l.Backlog(), Unread: l.unread}, err
}
