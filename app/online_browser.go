package app

import (
	"context"
	"errors"
	"net/url"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/sync/signin"
)

// BrowserSignIn is a sign-in with Google or Discord.
type BrowserSignIn struct {
	online  *Online
	cancel  context.CancelFunc
	session api.Session // held while the player chooses a save
}

// SignInWith signs in through a provider or, if the game is signed in, links
// that identity to its account. It calls open with the page for the system
// browser. After an [*OtherOwnerError], call Proceed or Cancel.
func (o *Online) SignInWith(provider Provider, open func(*url.URL), done func(error)) *BrowserSignIn {
	ctx, cancel := context.WithCancel(o.ctx)
	b, linking := &BrowserSignIn{online: o, cancel: cancel}, o.SignedIn()
	finish := func(session api.Session, err error) {
		defer cancel()
		switch {
		case ctx.Err() != nil:
			done(context.Canceled)
		case err != nil:
			done(err)
		default:
			b.session = session
			done(b.Proceed(AskFirst))
		}
	}
	request(o, func(_ context.Context, server *client.Client) (*signin.Attempt, error) {
		return signin.Begin(ctx, server, provider, linking)
	}, func(attempt *signin.Attempt, err error) {
		if err = errors.Join(err, ctx.Err()); err != nil {
			finish(api.Session{}, err)
			return
		}
		// This waits for the player, so it is not work that the loop should wait for.
		aside := func(work func() func()) { go func() { o.loop.Post(work()) }() }
		inBackground(o, aside, func(*stint) (api.Session, error) { return attempt.Wait() }, finish)
		open(attempt.Page)
	})
	return b
}

// Proceed finishes the sign-in with a choice of save.
func (b *BrowserSignIn) Proceed(choice SaveChoice) error {
	o := b.online
	err := o.app.checkOwner(api.Owner{Server: o.Server(), Username: b.session.Account.Username}, choice)
	if err == nil {
		err = o.enter(b.session, choice)
	}
	if err == nil {
		b.session = api.Session{}
	}
	return err
}

// Cancel closes the port, and revokes a session that was not taken up.
func (b *BrowserSignIn) Cancel() {
	b.cancel()
	if token := b.session.Token; token != "" {
		b.session = api.Session{}
		inBackground(b.online, b.online.loop.Go, func(s *stint) (struct{}, error) {
			discardSession(s.ctx, s.server.As(token))
			return struct{}{}, nil
		}, func(struct{}, error) {})
	}
}
