package app

import (
	"context"
	"errors"
	"sync"
	"time"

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

// Online is the game's dealings with a sync server. No method waits for the
// network or the keyring: each that needs them calls back, once, on the game's
// goroutine, with [context.Canceled] if a change of account overtook it.
type Online struct {
	// OnStatus, if set, is called when [Online.Status] has changed.
	OnStatus func()
	// OnProgress, if set, is called when records from elsewhere have joined the profile.
	OnProgress func()

	app     *App
	loop    Loop
	life    context.Context // ends when the game closes
	quit    context.CancelFunc
	working sync.WaitGroup
	*stint
}

// stint is the time with one save, one server and one session. Its work ends with it.
type stint struct {
	ctx    context.Context
	end    context.CancelFunc
	server *client.Client // nil until the player has chosen one
	vault  vault.Vault
	// token waits for the keyring, the first time. It is empty when signed out.
	token func() (string, error)
	schedule
}

// Attach starts the game's dealings with its server, if the player has signed in to one. Call it once.
func (a *App) Attach(loop Loop) *Online {
	o := &Online{app: a, loop: loop}
	o.life, o.quit = context.WithCancel(context.Background())
	a.online = o
	o.begin("")
	return o
}

// Online returns what [App.Attach] did.
func (a *App) Online() *Online { return a.online }

// begin starts a stint, with a new session's token or else with the one in the vault.
func (o *Online) begin(token string) {
	link := o.app.link
	s := &stint{vault: vault.Vault{Dir: o.app.SaveDir()}, schedule: schedule{ledger: o.app.newLedger()}}
	s.ctx, s.end = context.WithCancel(o.life)
	s.server, _ = client.New(link.Server, o.app.network) // with no address, there is no server
	s.token = func() (string, error) { return token, nil }
	if link.SignedIn && token == "" {
		s.token = sync.OnceValues(func() (string, error) { return s.vault.Load(s.ctx, link.Server) })
	}
	o.stint, s.insist = s, token != ""
	o.survey()
}

// halt ends the stint, and waits for its work to stop.
func (o *Online) halt() {
	o.end()
	o.working.Wait()
	if o.server != nil {
		o.server.Close()
	}
}

// restart makes a change with the background at rest.
func (o *Online) restart(change func() error) error { return o.restartWith("", change) }

func (o *Online) restartWith(token string, change func() error) error {
	o.halt()
	o.admitGains()
	err := change()
	if err != nil {
		token = ""
	}
	o.begin(token)
	if o.OnStatus != nil {
		o.OnStatus()
	}
	return err
}

func (o *Online) close() {
	o.quit()
	o.halt()
}

func (o *Online) admitGains() {
	if o.app.admitGains(o.ledger) > 0 && o.OnProgress != nil {
		o.OnProgress()
	}
}

// inBackground does work within the present stint, and calls back unless the game has closed.
func inBackground[T any](o *Online, run func(func() func()), work func(*stint) (T, error), done func(T, error)) {
	s := o.stint
	o.working.Add(1)
	run(func() func() {
		defer o.working.Done()
		result, err := work(s)
		return func() {
			switch {
			case o.life.Err() != nil:
			case s.ctx.Err() != nil:
				done(result, context.Canceled)
			default:
				done(result, err)
			}
		}
	})
}

// errNoServer refuses what needs a server before the player has chosen one.
var errNoServer = errors.New("no server has been chosen")

// client returns the server, with the session's token if there is one.
func (s *stint) client() (*client.Client, error) {
	if s.server == nil {
		return nil, errNoServer
	}
	token, err := s.token()
	return s.server.As(token), err
}

// request calls the server in the background, and notices if the session is over.
func request[T any](o *Online, call func(context.Context, *client.Client) (T, error), done func(T, error)) {
	requestDespite(nil, o, call, done)
}

// requestPublic is request for what anyone may ask, so a locked keyring does not stop it.
func requestPublic[T any](o *Online, call func(context.Context, *client.Client) (T, error), done func(T, error)) {
	requestDespite(vault.ErrLocked, o, call, done)
}

func requestDespite[T any](harmless error, o *Online, call func(context.Context, *client.Client) (T, error), done func(T, error)) {
	inBackground(o, o.loop.Go, func(s *stint) (result T, err error) {
		server, err := s.client()
		if err != nil && !errors.Is(err, harmless) {
			return result, err
		}
		return call(s.ctx, server)
	}, func(result T, err error) { done(result, o.noticeLapse(err)) })
}

// ErrLapsed means that the token is gone, or the server no longer knows it.
var ErrLapsed = errors.New("this machine is no longer signed in: log in again or, if the server has lost your account, register the same name")

// noticeLapse signs the game out if err says that its token is of no use, and returns the error for the player.
func (o *Online) noticeLapse(err error) error {
	if !o.SignedIn() || api.CodeOf(err) != api.CodeUnauthorized && !errors.Is(err, vault.ErrEmpty) {
		return err
	}
	err = o.signOut(func(*link) {})
	o.update(func(s *SyncStatus) { s.Fault = ErrLapsed })
	return errors.Join(ErrLapsed, err)
}

// signOut drops the session on this machine, with any other change to the link.
func (o *Online) signOut(change func(*link)) error {
	return o.restart(func() error {
		err := o.app.relink(func(l *link) {
			l.SignedIn = false
			change(l)
		})
		o.app.link.SignedIn = false // even if the save cannot be written
		return err
	})
}
