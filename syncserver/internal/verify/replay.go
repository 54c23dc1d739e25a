package verify

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/picks"
	"emberdeep/syncserver/internal/store"
)

// candidate is a record that has been looked at on its own. Unless that gave
// it a verdict, it is legal, and is yet to be held to the account.
type candidate struct {
	verdict api.Verdict
	entry   profile.Entry
	demons  []mode.Owned
	claim   dice.Seed // the hash of its nonce, if it has one
	body    store.Compressed
	board   store.BoardKey // where a run would rank
	picks   []store.Pick
	// witnessed marks a daily that was played through this server.
	witnessed bool
}

// replayAll replays the records that the server does not have.
func (v *Verifier) replayAll(ctx context.Context, account store.AccountID, bodies [][]byte) ([]candidate, error) {
	ids := make([]mode.RecordID, len(bodies))
	for i, body := range bodies {
		ids[i] = record.IDOf(body)
	}
	owners, err := v.store.Owners(ctx, ids)
	if err != nil {
		return nil, err
	}

	inTime, cancel := context.WithTimeout(ctx, v.config.ReplayTime)
	defer cancel()
	rules := v.config.Rules.Guarded(inTime.Err)
	var worked time.Duration
	defer func() { v.work.Charge(account, int(math.Ceil(1000*worked.Seconds()))) }()

	candidates := make([]candidate, len(bodies))
	for i, body := range bodies {
		c := candidate{verdict: outOfTime}
		if owner, stored := owners[ids[i]]; stored {
			c.verdict = verdictOnStored(owner, account)
		} else if inTime.Err() == nil {
			err := v.replaying.Do(inTime, func() {
				started := time.Now()
				c = v.replay(rules, body)
				worked += time.Since(started)
			})
			if api.CodeOf(err) == api.CodeRateLimited {
				return nil, err
			}
		}
		c.entry.ID = ids[i]
		candidates[i] = c
	}
	return candidates, ctx.Err()
}

func verdictOnStored(owner, account store.AccountID) api.Verdict {
	switch owner {
	case account:
		return accepted
	case store.Banned:
		return ofBannedAccount
	}
	return ofOtherAccount
}

func (v *Verifier) replay(rules *record.Rulebook, body []byte) candidate {
	if err := record.PlayLimit.Check(body); err != nil {
		return candidate{verdict: refused(api.ReasonTooLarge, "%v", err)}
	}
	r, err := rules.Decode(body)
	if errors.Is(err, record.ErrUnknownRules) {
		return candidate{verdict: later(api.ReasonUnknownRules, "the server is older than this record, and cannot replay it yet")}
	} else if err != nil {
		return candidate{verdict: refused(api.ReasonMalformed, "%v", err)}
	}
	if verdict := v.precheck(r); verdict.Status != "" {
		return candidate{verdict: verdict}
	}
	replayed, err := rules.ReplayDecoded(r, body)
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return candidate{verdict: outOfTime}
	} else if err != nil {
		return candidate{verdict: refused(api.ReasonIllegal, "%v", err)}
	}

	c := candidate{entry: replayed.Entry, demons: r.Demons(), body: store.Compress(body)}
	if r.Run != nil {
		c.claim, c.board = dice.Hashed(r.Run.Nonce), boardOf(r.Run.Header).Of(replayed.Entry.Variant)
		c.picks = picks.Of(r.Run.Header, replayed.Entry.Result)
	} else if r.Summoning != nil {
		c.claim = dice.Hashed(r.Summoning.Nonce)
	}
	return c
}

func boardOf(run record.Header) store.BoardKey {
	if run.Kind == mode.Daily {
		return store.DailyBoardOf(run.Mode, run.Seed)
	}
	return store.BoardOf(run.Mode, run.Rules, run.Depth)
}

// precheck returns a verdict on a record that is not worth replaying, and otherwise none.
func (v *Verifier) precheck(r record.Record) api.Verdict {
	run := r.Run
	switch {
	case len(r.Demons()) > record.MaxDemons, run != nil && len(run.Replaces) > api.MaxBatchRecords:
		return refused(api.ReasonTooLarge, "it names more demons than a collection holds")
	case slices.ContainsFunc(r.Demons(), func(owned mode.Owned) bool { return !api.ValidID(owned.Record) }):
		return refused(api.ReasonIllegal, "it holds a demon that no record gave")
	case run == nil:
		return api.Verdict{}
	case run.Kind == mode.Practice:
		return refused(api.ReasonPractice, "practice runs stay on their machine")
	case run.Bot != "" && !v.config.AllowBots:
		return refused(api.ReasonBot, "a bot played it, and this server takes no bots' runs")
	case run.Bot != "" && api.CheckBotName(run.Bot) != nil:
		return refused(api.ReasonMalformed, "its bot's name is not a name")
	case run.Nonce == "":
		return refused(api.ReasonMalformed, "a run needs a nonce")
	case run.Kind == mode.Daily && run.Seed.IsDaily() && run.Seed > dice.Daily(v.config.Now()):
		return later(api.ReasonFutureDaily, "the daily of %s has not begun here", run.Seed)
	}
	return api.Verdict{}
}
