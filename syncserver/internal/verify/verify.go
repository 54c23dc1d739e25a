// Package verify decides which uploaded records count. It believes nothing that
// a client says: each record is replayed from its inputs, and then held to the
// records of the account that it rests on.
package verify

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Config is a verifier's settings.
type Config struct {
	Rules        *record.Rulebook
	Now          func() time.Time
	AllowBots    bool
	ReplayMillis limits.Rate
	// ReplayTime is the most that one upload is replayed for.
	ReplayTime time.Duration
}

// Verifier takes uploads. It is safe for concurrent use.
type Verifier struct {
	store     *store.Store
	config    Config
	replaying *limits.Pool
	work      *limits.Limiter[store.AccountID]
}

// replayQueue is the most uploads that wait for a worker. They take turns, a record at a time.
const replayQueue = 256

// New returns a verifier.
func New(db *store.Store, config Config) *Verifier {
	return &Verifier{
		store:     db,
		config:    config,
		replaying: limits.NewPool(runtime.GOMAXPROCS(0), replayQueue),
		work:      limits.NewLimiter[store.AccountID](config.ReplayMillis, "this account's uploads have had their share of replay time", config.Now),
	}
}

// Upload judges a batch, and commits what it accepts before it returns.
func (v *Verifier) Upload(ctx context.Context, account store.AccountID, bodies [][]byte) (api.Receipt, error) {
	if err := api.CheckBatch(bodies); err != nil {
		return api.Receipt{}, err
	}
	if err := v.work.Check(account); err != nil {
		return api.Receipt{}, err
	}
	candidates, err := v.replayAll(ctx, account, bodies)
	if err != nil {
		return api.Receipt{}, err
	}
	return v.add(ctx, account, candidates, v.config.Now())
}

// PostWitnessed adds the record of a ranked daily whose last choice came at an instant,
// and puts it on its day's board. Posting it again changes nothing, and an account that is full goes without.
func (v *Verifier) PostWitnessed(ctx context.Context, account store.AccountID, body []byte, at time.Time) error {
	c := v.replay(v.config.Rules, body)
	if c.verdict.Status != "" {
		return fmt.Errorf("a witnessed daily does not verify: %s", c.verdict.Message)
	}
	c.witnessed = true
	_, err := v.add(ctx, account, []candidate{c}, at)
	return err
}

func (v *Verifier) add(ctx context.Context, account store.AccountID, candidates []candidate, received time.Time) (receipt api.Receipt, err error) {
	err = v.store.AddRecords(ctx, account, lookupsFor(candidates), func(snapshot store.Snapshot) store.Additions {
		b := newBatchVerifier(account, snapshot, received)
		receipt.Verdicts = b.judgeAll(candidates)
		receipt.Summary = summaryOf(b.additions.Ledger)
		return b.additions
	})
	return receipt, err
}

func lookupsFor(candidates []candidate) (lookups store.Lookups) {
	wanted := map[mode.RecordID]bool{}
	want := func(id mode.RecordID) {
		if !wanted[id] {
			wanted[id], lookups.Records = true, append(lookups.Records, id)
		}
	}
	for _, c := range candidates {
		if c.verdict.Status != "" {
			continue
		}
		want(c.entry.ID)
		for _, owned := range c.demons {
			want(owned.Record)
		}
		if c.claim != "" {
			lookups.Claims = append(lookups.Claims, c.claim)
		}
		if c.entry.IsRun() {
			lookups.Seeds = append(lookups.Seeds, store.SeedOf(c.entry.Run))
		}
	}
	return lookups
}

// Summary returns what an account's records come to.
func (v *Verifier) Summary(ctx context.Context, account store.AccountID) (api.Summary, error) {
	ledger, err := v.store.Ledger(ctx, account)
	return summaryOf(ledger), err
}

func summaryOf(l store.Ledger) api.Summary {
	return api.Summary{Digest: l.Digest, Standing: api.Progress{
		Level: profile.LevelAt(l.Totals.XP), XP: l.Totals.XP, Souls: l.Totals.Souls, BestFloor: l.Totals.Floor, Unranked: l.Unranked,
	}}
}

var (
	accepted        = api.Verdict{Status: api.Accepted}
	ofOtherAccount  = refused(api.ReasonOtherAccount, "it counts for another account on this server")
	ofBannedAccount = refused(api.ReasonOtherAccount, "it comes from an account that this server has banned")
	outOfTime       = later(api.ReasonBusy, "the server ran out of time for this upload")
)

func later(reason api.Reason, format string, args ...any) api.Verdict {
	return verdict(api.Later, reason, format, args...)
}

func refused(reason api.Reason, format string, args ...any) api.Verdict {
	return verdict(api.Refused, reason, format, args...)
}

// verdict cuts the message short, since a rule's error may quote the record.
func verdict(status api.Status, reason api.Reason, format string, args ...any) api.Verdict {
	return api.Verdict{Status: status, Reason: reason, Message: fmt.Sprintf("%.300s", fmt.Sprintf(format, args...))}
}
