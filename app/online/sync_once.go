package online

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
// token, and is for a game that has no [Client]. What came before a failure stands.
func (l *Link) SyncOnce(ctx context.Context, address string, login Login) (synced Synced, err error) {
	err = l.withSession(ctx, address, login, func(server *client.Client) error {
		synced, err = l.syncWith(ctx, server)
		return err
	})
	return synced, err
}

func (l *Link) syncWith(ctx context.Context, server *client.Client) (Synced, error) {
	save := l.newSyncedSave()
	defer save.admitDownloads(l.game)
	if err := save.countUnread(); err != nil {
		return Synced{}, err
	}
	report, err := save.Sync(ctx, server, true)
	return Synced{Report: report, Backlog: save.Backlog(), Unread: save.unread}, err
}

// withSession logs in, settles whose save it is, calls use, and logs out.
func (l *Link) withSession(ctx context.Context, address string, login Login, use func(*client.Client) error) error {
	server, err := client.New(address, l.network)
	if err != nil {
		return err
	}
	defer server.Close()
	if err := l.checkLogin(server.Address(), login); err != nil {
		return err
	}
	offers, err := server.Server(ctx)
	if err != nil {
		return err
	}
	session, err := login.send(ctx, server)
	if err != nil {
		return err
	}
	server = server.As(session.Token)
	defer discardSession(context.WithoutCancel(ctx), server)
	if err := l.bind(server.Address(), offers, session.Account, login.Save); err != nil {
		return err
	}
	return use(server)
}
