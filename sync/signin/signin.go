// Package signin is the game's side of signing in with Google or Discord, as
// RFC 8252 has it: the system browser, a loopback port, PKCE and a state.
package signin

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"net/url"
	"time"

	"golang.org/x/oauth2"

	"emberdeep/game/msg"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// The ways in which an attempt ends without a session, besides the server's errors.
var (
	ErrDeclined = msg.Text("the sign-in was cancelled in the browser")
	ErrTimedOut = msg.Text("the browser did not come back in time")
	ErrFailed   = msg.Text("the server could not confirm the sign-in with the provider")
)

const callbackPath = "/signed-in"

// Attempt is a sign-in that waits for the browser.
type Attempt struct {
	// Page is for the caller to open in the system browser.
	Page *url.URL

	server          *client.Client
	redirect        string
	state, verifier string
	ctx             context.Context
	end             context.CancelFunc
	closed          chan struct{} // once the port is
	answers         chan url.Values
}

// Begin listens on a loopback port, and asks the server for the provider's page.
// With link, the identity joins the client's account. The port closes when
// [Attempt.Wait] returns, ctx ends, or [api.OAuthLifetime] has passed.
func Begin(ctx context.Context, server *client.Client, provider api.Provider, link bool) (*Attempt, error) {
	listener, err := listen()
	if err != nil {
		return nil, msg.New("no port is free for the browser to come back to: %s", err)
	}
	a := &Attempt{server: server, state: rand.Text(), verifier: oauth2.GenerateVerifier(), closed: make(chan struct{}), answers: make(chan url.Values, 1)}
	a.ctx, a.end = context.WithTimeout(ctx, api.OAuthLifetime)
	a.redirect = "http://" + listener.Addr().String() + callbackPath
	a.serve(listener)

	page, err := server.StartOAuth(a.ctx, provider, api.OAuthStart{
		RedirectURI: a.redirect, State: a.state, Challenge: oauth2.S256ChallengeFromVerifier(a.verifier), Link: link,
	})
	if err == nil {
		// The system opens whatever it is given, files and programs too.
		if a.Page, err = url.Parse(page.URL); err != nil || client.CheckPrivate(a.Page) != nil {
			err = msg.Text("the server's sign-in page is not an HTTPS address")
		}
	}
	if err != nil {
		a.close()
		return nil, err
	}
	return a, nil
}

func listen() (net.Listener, error) {
	if listener, err := net.Listen("tcp", "127.0.0.1:0"); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "[::1]:0")
}

func (a *Attempt) serve(listener net.Listener) {
	routes := http.NewServeMux()
	routes.HandleFunc("GET "+callbackPath, a.receive)
	port := &http.Server{Handler: routes, ReadHeaderTimeout: 10 * time.Second}
	port.SetKeepAlivesEnabled(false)
	go func() {
		_ = port.Serve(listener) // it ends only by Close
		close(a.closed)
	}()
	context.AfterFunc(a.ctx, func() { _ = port.Close() })
}

func (a *Attempt) close() {
	a.end()
	<-a.closed
}

// receive takes the first answer that has the attempt's state. The browser has its page before the port may close.
func (a *Attempt) receive(w http.ResponseWriter, r *http.Request) {
	answer := r.URL.Query()
	if subtle.ConstantTimeCompare([]byte(answer.Get("state")), []byte(a.state)) != 1 {
		writePage(w, http.StatusBadRequest, "This is not the sign-in that the game is waiting for.")
		return
	}
	if answer.Has("code") {
		writePage(w, http.StatusOK, "You can close this tab and go back to the game.")
	} else {
		writePage(w, http.StatusOK, "You were not signed in. You can close this tab.")
	}
	select {
	case a.answers <- answer:
	default:
	}
}

// Wait returns the session once the browser has come back.
func (a *Attempt) Wait() (api.Session, error) {
	defer a.close()
	select {
	case answer := <-a.answers:
		switch {
		case answer.Has("code"):
			return a.server.RedeemOAuth(a.ctx, api.OAuthRedeem{Code: answer.Get("code"), Verifier: a.verifier})
		case answer.Get("error") == api.OAuthCancelled:
			return api.Session{}, ErrDeclined
		}
		return api.Session{}, ErrFailed
	case <-a.ctx.Done():
		if errors.Is(a.ctx.Err(), context.DeadlineExceeded) {
			return api.Session{}, ErrTimedOut
		}
		return api.Session{}, a.ctx.Err()
	}
}
