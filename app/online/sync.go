package online

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"emberdeep/sync/api"
	"emberdeep/sync/client"
	"emberdeep/sync/union"
	"emberdeep/sync/vault"
)

// After a failure the next try comes after firstPause, and each pause doubles up to longestPause.
const (
	firstPause   = 5 * time.Second
	longestPause = 2 * time.Minute
)

// Hold is the records that wait, or were refused, for one reason.
type Hold = union.Hold

// SyncStatus is how far the save and the account agree.
type SyncStatus struct {
	union.Backlog
	// Busy is set during a sync, but for the quiet retries after a failure.
	Busy bool
	// Fault is why the last sync did not finish.
	Fault error
	// Unread counts the records that are kept for a later version of the game.
	Unread int
	// Unranked counts the runs that reach the boards once the account's debt is repaid.
	Unranked int
}

// Offline reports whether the last sync got no answer.
func (s SyncStatus) Offline() bool { return errors.Is(s.Fault, client.ErrUnreachable) }

// schedule is when to sync. Only the work that is running touches its save.
type schedule struct {
	save   *syncedSave
	status SyncStatus

	running      bool
	again        bool // more was asked for while it ran
	retryRefused bool // the next sync offers refused records too
	described    bool // the server has described itself over this connection
	paused       bool // the server has asked to be left alone until the next retry
	pause        time.Duration
	retries      int // numbers the timers, of which only the last counts
}

// Status returns how syncing stands.
func (c *Client) Status() SyncStatus { return c.status }

func (c *Client) setStatus(change func(*SyncStatus)) {
	before := c.status
	change(&c.status)
	after := c.status
	sameFault := fmt.Sprint(before.Fault) == fmt.Sprint(after.Fault)
	before.Fault, after.Fault = nil, nil
	if c.OnStatus != nil && (!sameFault || !reflect.DeepEqual(before, after)) {
		c.OnStatus()
	}
}

// Sync syncs in the background, if the game is signed in. The game does so by
// itself at its start, after each new record, and after a failure until it succeeds.
func (c *Client) Sync() {
	switch {
	case !c.SignedIn():
	case c.running:
		c.again = true
	default:
		c.scanThenSync()
	}
}

// RetryRefused is [Client.Sync], with the refused records offered again.
func (c *Client) RetryRefused() {
	if errors.Is(c.status.Fault, vault.ErrLocked) {
		_ = c.restart(func() error { return nil }) // a new connection asks the keyring again
	}
	c.retryRefused = true
	c.Sync()
}

// scanThenSync reads the save, so that what is waiting shows before the network answers, and then syncs.
func (c *Client) scanThenSync() {
	signedIn := c.SignedIn()
	c.running = true
	c.setStatus(func(s *SyncStatus) { s.Busy = signedIn && !c.paused })
	inBackground(c, c.loop.Go, func(s *connection) (struct{}, error) {
		err := s.save.countUnread()
		if err == nil && signedIn {
			err = s.save.Refresh()
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) {
		switch {
		case errors.Is(err, context.Canceled):
		case err != nil:
			c.finish(err)
		case signedIn && !c.paused:
			c.refreshStatus(func(*SyncStatus) {})
			c.exchange()
		default:
			c.running = false
			c.refreshStatus(func(*SyncStatus) {})
			c.syncAgainIfAsked()
		}
	})
}

func (c *Client) refreshStatus(also func(*SyncStatus)) {
	c.admitDownloads()
	c.setStatus(func(s *SyncStatus) {
		s.Backlog, s.Unread = c.save.Backlog(), c.save.unread
		also(s)
	})
}

func (c *Client) syncAgainIfAsked() {
	if c.again {
		c.again = false
		c.Sync()
	}
}

// serverState is what a server says of itself and of the account.
type serverState struct {
	offers  api.Server
	account api.Account
}

// exchange is the part of a sync that needs the server.
func (c *Client) exchange() {
	save, known, described, retryRefused := c.save, c.link.state.Offers, c.described, c.retryRefused
	c.running, c.again, c.retryRefused = true, false, false
	var fetched serverState
	request(c, func(ctx context.Context, server *client.Client) (report union.Report, err error) {
		if !described {
			if fetched.offers, err = server.Server(ctx); err == nil {
				fetched.account, err = server.Account(ctx)
			}
			// A server that has changed may take what it refused.
			retryRefused = retryRefused || err == nil && (fetched.offers.AllowBots != known.AllowBots || !reflect.DeepEqual(fetched.offers.Modes, known.Modes))
		}
		if err != nil {
			return report, err
		}
		return save.Sync(ctx, server, retryRefused)
	}, func(report union.Report, err error) {
		if errors.Is(err, context.Canceled) || errors.Is(err, ErrSignedOut) {
			return
		}
		if err == nil && !described {
			err = c.link.update(func(l *linkState) { l.Offers, l.Account = fetched.offers, fetched.account })
		}
		if err == nil {
			c.described = true
			c.setStatus(func(s *SyncStatus) { s.Unranked = report.Standing.Unranked })
		}
		c.retryRefused = c.retryRefused || retryRefused && err != nil
		c.finish(err)
	})
}

// finish ends a sync, and plans the next if it failed.
func (c *Client) finish(err error) {
	c.running = false
	c.retries++
	c.refreshStatus(func(s *SyncStatus) { s.Busy, s.Fault = false, err })
	if err == nil {
		c.pause = 0
	} else if c.SignedIn() {
		c.retryAfter(client.RetryAfter(err))
	}
	c.syncAgainIfAsked()
}

func (c *Client) retryAfter(asked time.Duration) {
	s, timer := c.connection, c.retries
	s.pause, s.paused = min(max(2*s.pause, firstPause), longestPause), asked > 0
	c.loop.After(max(s.pause, asked), func() {
		if s.ctx.Err() != nil || s.retries != timer {
			return
		}
		if s.paused = false; !s.running {
			c.exchange()
		}
	})
}
