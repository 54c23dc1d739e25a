package online

import (
	"context"
	"net/url"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/sync/signin"
)

// BrowserSignIn is a sign-in with Google or Discord.
type BrowserSignIn struct {
	online  *Client
	cancel  context.CancelFunc
	done    func(error) // nil once called
	session api.Session // held while the player chooses a save
}

// SignInWith signs in through a provider or, if the game is signed in, links
// that identity to its account. It calls open with the page for the system
// browser. After an [*OtherOwnerError], call Proceed or Cancel.
func (c *Client) SignInWith(provider Provider, open func(*url.URL), done func(error)) *BrowserSignIn {
	ctx, cancel := context.WithCancel(c.ctx)
	b, linking := &BrowserSignIn{online: c, cancel: cancel, done: done}, c.SignedIn()
	request(c, func(_ context.Context, server *client.Client) (*signin.Attempt, error) {
		return signin.Begin(ctx, server, provider, linking)
	}, func(attempt *signin.Attempt, err error) {
		if err != nil || ctx.Err() != nil {
			b.finish(api.Session{}, err)
			return
		}
		// This waits for the player, so it is not work that the loop should wait for.
		aside := func(work func() func()) { go func() { c.loop.Post(work()) }() }
		inBackground(c, aside, func(*connection) (api.Session, error) { return attempt.Wait() }, b.finish)
		open(attempt.Page)
	})
	return b
}

func (b *BrowserSignIn) finish(session api.Session, err error) {
	b.cancel()
	if done := b.done; done != nil {
		switch b.done, b.session = nil, session; {
		case err != nil:
		case b.online.SignedIn(): // it was a link, and the game has a session already
			err = b.online.link.update(func(l *linkState) { l.Account = session.Account })
			b.Cancel()
		default:
			err = b.Proceed(AskFirst)
		}
		done(err)
	}
}

// Proceed finishes the sign-in with a choice of save.
func (b *BrowserSignIn) Proceed(choice SaveChoice) error {
	c := b.online
	err := c.link.checkOwner(api.Owner{Server: c.Server(), Username: b.session.Account.Username}, choice)
	if err == nil {
		err = c.signIn(b.session, choice)
	}
	if err == nil {
		b.session = api.Session{}
	}
	return err
}

// Cancel ends the wait at once with [context.Canceled], and revokes a session that was not taken up.
func (b *BrowserSignIn) Cancel() {
	b.finish(api.Session{}, context.Canceled)
	if token := b.session.Token; token != "" {
		b.session = api.Session{}
		inBackground(b.online, b.online.loop.Go, func(s *connection) (struct{}, error) {
			discardSession(s.ctx, s.server.As(token))
			return struct{}{}, nil
		}, func(struct{}, error) {})
	}
}
