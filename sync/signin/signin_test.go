package signin

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/syncserver/servertest"
)

func connect(t *testing.T, behaviour servertest.Behaviour) *client.Client {
	provider := servertest.NewProvider(t)
	provider.SetBehaviour(behaviour)
	server, err := client.New(servertest.Start(t, servertest.Options{Provider: provider}).URL, client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return server
}

func begin(ctx context.Context, t *testing.T, server *client.Client, provider api.Provider) *Attempt {
	a, err := Begin(ctx, server, provider, false)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// browse follows a page to its end, as a browser does.
func browse(t *testing.T, page string) (status int) {
	response, err := http.Get(page)
	if err == nil {
		err = response.Body.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	return response.StatusCode
}

func TestEachProviderSignsInDespiteAStrayAnswer(t *testing.T) {
	for _, provider := range []api.Provider{api.Google, api.Discord} {
		server := connect(t, servertest.Approve)
		a := begin(t.Context(), t, server, provider)
		stray := a.redirect + "?" + url.Values{"state": {"an older sign-in"}, "error": {api.OAuthCancelled}}.Encode()
		if status := browse(t, stray); status != http.StatusBadRequest {
			t.Errorf("the stray answer got %d", status)
		}
		browse(t, a.Page.String())
		session, err := a.Wait()
		if err != nil {
			t.Fatal(err)
		}
		if account, err := server.As(session.Token).Account(t.Context()); err != nil || account.Providers[0] != provider {
			t.Errorf("got %+v and %v", account, err)
		}
	}
}

func TestEveryOtherEndingIsNamed(t *testing.T) {
	for behaviour, want := range map[servertest.Behaviour]error{
		servertest.Cancel: ErrDeclined, servertest.RateLimit: ErrFailed, servertest.CloseTab: context.Canceled,
	} {
		ctx, giveUp := context.WithCancel(t.Context())
		a := begin(ctx, t, connect(t, behaviour), api.Discord)
		if browse(t, a.Page.String()); behaviour == servertest.CloseTab {
			giveUp()
		}
		if _, err := a.Wait(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		giveUp()
	}
}

func TestAClosedTabTimesOutAndClosesThePort(t *testing.T) {
	a := begin(t.Context(), t, connect(t, servertest.CloseTab), api.Google)
	if deadline, _ := a.ctx.Deadline(); deadline.IsZero() || time.Until(deadline) > api.OAuthLifetime {
		t.Errorf("it would wait until %v", deadline)
	}
	expired, cancel := context.WithTimeout(a.ctx, 0)
	defer cancel()
	a.ctx = expired
	if _, err := a.Wait(); !errors.Is(err, ErrTimedOut) {
		t.Errorf("got %v", err)
	}
	if response, err := http.Get(a.redirect); err == nil {
		t.Errorf("the port still answers: %v", response.Body.Close())
	}
}
