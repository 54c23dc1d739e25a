package online

import (
	"context"
	"errors"
	"sync"
	"time"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/sync/vault"
)

// Loop is how work leaves the game's goroutine and comes back to it.
type Loop interface {
	// Go runs work elsewhere, then calls what it returns.
	Go(work func() (done func()))
	// Post calls back soon. Any goroutine may use it.
	Post(callback func())
	// After calls wake once, after a delay.
	After(delay time.Duration, wake func())
}

// Client syncs in the background, and makes the player's other requests to the server. No method waits for the
// network or the keyring: each that needs them calls back, once, on the game's
// goroutine, with [context.Canceled] if a change of account overtook it.
type Client struct {
	// OnStatus, if set, is called when [Client.Status] has changed.
	OnStatus func()
	// OnProgress, if set, is called when records from elsewhere have joined the profile.
	OnProgress func()

	link    *Link
	loop    Loop
	life    context.Context // ends when the game closes
	quit    context.CancelFunc
	working sync.WaitGroup
	*connection
}

// connection is one save, one server and one sign-in. Its work ends with it.
type connection struct {
	ctx    context.Context
	end    context.CancelFunc
	server *client.Client // nil until the player has chosen one
	vault  vault.Vault
	// token waits for the keyring, the first time. It is empty when signed out.
	token func() (string, error)
	schedule
}

// Start begins to sync in the background, if the player has signed in to a server.
func Start(link *Link, loop Loop) *Client {
	c := &Client{link: link, loop: loop}
	c.life, c.quit = context.WithCancel(context.Background())
	link.game.OnRecord(func(entry profile.Entry) {
		if entry.Run.Kind != mode.Practice {
			c.Sync()
		}
	})
	c.openConnection("")
	return c
}

// UseSave is [Link.UseSave], with the background at rest meanwhile.
func (c *Client) UseSave(number int) error {
	if number == c.link.saves.Number() {
		return nil
	}
	return c.restart(func() error { return c.link.UseSave(number) })
}

// openConnection starts a connection, with a new session's token or else with the one in the vault.
func (c *Client) openConnection(token string) {
	state := c.link.state
	s := &connection{vault: vault.Vault{Dir: c.link.saves.Dir()}, schedule: schedule{save: c.link.newSyncedSave()}}
	s.ctx, s.end = context.WithCancel(c.life)
	s.server, _ = client.New(state.Server, c.link.network) // with no address, there is no server
	s.token = func() (string, error) { return token, nil }
	if state.SignedIn && token == "" {
		s.token = sync.OnceValues(func() (string, error) { return s.vault.Load(s.ctx, state.Server) })
	}
	c.connection, s.retryRefused = s, token != ""
	c.scanThenSync()
}

// closeConnection ends the connection, and waits for its work to stop.
func (c *Client) closeConnection() {
	c.end()
	c.working.Wait()
	if c.server != nil {
		c.server.Close()
	}
}

// restart makes a change with the background at rest.
func (c *Client) restart(change func() error) error { return c.restartWith("", change) }

func (c *Client) restartWith(token string, change func() error) error {
	c.closeConnection()
	c.admitDownloads()
	err := change()
	if err != nil {
		token = ""
	}
	c.openConnection(token)
	if c.OnStatus != nil {
		c.OnStatus()
	}
	return err
}

// Close stops all work in the background. Nothing calls back afterwards.
func (c *Client) Close() {
	c.quit()
	c.closeConnection()
}

func (c *Client) admitDownloads() {
	if c.save.admitDownloads(c.link.game) > 0 && c.OnProgress != nil {
		c.OnProgress()
	}
}

// inBackground does work within the present connection, and calls back unless the game has closed.
func inBackground[T any](c *Client, run func(func() func()), work func(*connection) (T, error), done func(T, error)) {
	s := c.connection
	c.working.Add(1)
	run(func() func() {
		defer c.working.Done()
		result, err := work(s)
		return func() {
			switch {
			case c.life.Err() != nil:
			case s.ctx.Err() != nil:
				done(result, context.Canceled)
			default:
				done(result, err)
			}
		}
	})
}

// errNoServer refuses what needs a server before the player has chosen one.
const errNoServer msg.Text = "no server has been chosen"

// client returns the server, with the session's token if there is one.
func (s *connection) client() (*client.Client, error) {
	if s.server == nil {
		return nil, errNoServer
	}
	token, err := s.token()
	return s.server.As(token), err
}

// request calls the server in the background, and notices if the session is over.
func request[T any](c *Client, call func(context.Context, *client.Client) (T, error), done func(T, error)) {
	requestIgnoring(nil, c, call, done)
}

// requestPublic is request for what anyone may ask, so a locked keyring does not stop it.
func requestPublic[T any](c *Client, call func(context.Context, *client.Client) (T, error), done func(T, error)) {
	requestIgnoring(vault.ErrLocked, c, call, done)
}

func requestIgnoring[T any](harmless error, c *Client, call func(context.Context, *client.Client) (T, error), done func(T, error)) {
	inBackground(c, c.loop.Go, func(s *connection) (result T, err error) {
		server, err := s.client()
		if err != nil && !errors.Is(err, harmless) {
			return result, err
		}
		return call(s.ctx, server)
	}, func(result T, err error) { done(result, c.signOutIfExpired(err)) })
}

// ErrSignedOut means that the token is gone, or the server no longer knows it.
const ErrSignedOut msg.Text = "this machine is no longer signed in: log in again or, if the server has lost your account, register the same name"

// signOutIfExpired signs the game out if err says that its token is of no use, and returns the error for the player.
func (c *Client) signOutIfExpired(err error) error {
	if !c.SignedIn() || api.CodeOf(err) != api.CodeUnauthorized && !errors.Is(err, vault.ErrEmpty) {
		return err
	}
	err = c.signOut(func(*linkState) {})
	c.setStatus(func(s *SyncStatus) { s.Fault = ErrSignedOut })
	return errors.Join(ErrSignedOut, err)
}

// signOut drops the session on this machine, with any other change to the link.
func (c *Client) signOut(change func(*linkState)) error {
	return c.restart(func() error {
		err := c.link.update(func(l *linkState) {
			l.SignedIn = false
			change(l)
		})
		c.link.state.SignedIn = false // even if the save cannot be written
		return err
	})
}
