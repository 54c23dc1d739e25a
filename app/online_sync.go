package app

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

// schedule is when to sync. Only the work that is running touches its ledger.
type schedule struct {
	ledger *ledger
	status SyncStatus

	running bool
	again   bool // more was asked for while it ran
	insist  bool // the next sync offers refused records too
	greeted bool // the server has described itself during this stint
	paused  bool // the server has asked to be left alone until the next retry
	pause   time.Duration
	retries int // numbers the timers, of which only the last counts
}

// Status returns how syncing stands.
func (o *Online) Status() SyncStatus { return o.status }

func (o *Online) update(change func(*SyncStatus)) {
	before := o.status
	change(&o.status)
	after := o.status
	sameFault := fmt.Sprint(before.Fault) == fmt.Sprint(after.Fault)
	before.Fault, after.Fault = nil, nil
	if o.OnStatus != nil && (!sameFault || !reflect.DeepEqual(before, after)) {
		o.OnStatus()
	}
}

// Sync syncs in the background, if the game is signed in. The game does so by
// itself at its start, after each new record, and after a failure until it succeeds.
func (o *Online) Sync() {
	switch {
	case !o.SignedIn():
	case o.running:
		o.again = true
	default:
		o.survey()
	}
}

// Insist is [Online.Sync], with the refused records offered again.
func (o *Online) Insist() {
	if errors.Is(o.status.Fault, vault.ErrLocked) {
		_ = o.restart(func() error { return nil }) // a new stint asks the keyring again
	}
	o.insist = true
	o.Sync()
}

// survey takes stock of the save, so that what is waiting shows before the network answers, and then syncs.
func (o *Online) survey() {
	signedIn := o.SignedIn()
	o.running = true
	o.update(func(s *SyncStatus) { s.Busy = signedIn && !o.paused })
	inBackground(o, o.loop.Go, func(s *stint) (struct{}, error) {
		err := s.ledger.countUnread()
		if err == nil && signedIn {
			err = s.ledger.Refresh()
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) {
		switch {
		case errors.Is(err, context.Canceled):
		case err != nil:
			o.finish(err)
		case signedIn && !o.paused:
			o.takeStock(func(*SyncStatus) {})
			o.exchange()
		default:
			o.running = false
			o.takeStock(func(*SyncStatus) {})
			o.syncAgainIfAsked()
		}
	})
}

func (o *Online) takeStock(also func(*SyncStatus)) {
	o.admitGains()
	o.update(func(s *SyncStatus) {
		s.Backlog, s.Unread = o.ledger.Backlog(), o.ledger.unread
		also(s)
	})
}

func (o *Online) syncAgainIfAsked() {
	if o.again {
		o.again = false
		o.Sync()
	}
}

// greeting is what a server says of itself and of the account.
type greeting struct {
	offers  api.Server
	account api.Account
}

// exchange is the part of a sync that needs the server.
func (o *Online) exchange() {
	ledger, known, greeted, insist := o.ledger, o.app.link.Offers, o.greeted, o.insist
	o.running, o.again, o.insist = true, false, false
	var hello greeting
	request(o, func(ctx context.Context, server *client.Client) (report union.Report, err error) {
		if !greeted {
			if hello.offers, err = server.Server(ctx); err == nil {
				hello.account, err = server.Account(ctx)
			}
			// A server that has changed may take what it refused.
			insist = insist || err == nil && (hello.offers.AllowBots != known.AllowBots || !reflect.DeepEqual(hello.offers.Modes, known.Modes))
		}
		if err != nil {
			return report, err
		}
		return ledger.Sync(ctx, server, insist)
	}, func(report union.Report, err error) {
		if errors.Is(err, context.Canceled) || errors.Is(err, ErrLapsed) {
			return
		}
		if err == nil && !greeted {
			err = o.app.relink(func(l *link) { l.Offers, l.Account = hello.offers, hello.account })
		}
		if err == nil {
			o.greeted = true
			o.update(func(s *SyncStatus) { s.Unranked = report.Standing.Unranked })
		}
		o.insist = o.insist || insist && err != nil
		o.finish(err)
	})
}

// finish ends a sync, and plans the next if it failed.
func (o *Online) finish(err error) {
	o.running = false
	o.retries++
	o.takeStock(func(s *SyncStatus) { s.Busy, s.Fault = false, err })
	if err == nil {
		o.pause = 0
	} else if o.SignedIn() {
		o.retryAfter(client.RetryAfter(err))
	}
	o.syncAgainIfAsked()
}

func (o *Online) retryAfter(asked time.Duration) {
	s, timer := o.stint, o.retries
	s.pause, s.paused = min(max(2*s.pause, firstPause), longestPause), asked > 0
	o.loop.After(max(s.pause, asked), func() {
		if s.ctx.Err() != nil || s.retries != timer {
			return
		}
		if s.paused = false; !s.running {
			o.exchange()
		}
	})
}
