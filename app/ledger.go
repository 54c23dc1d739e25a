package app

import (
	"context"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/union"
)

// The save has one connection, so a sync reads it in pieces between which the player's choices get through.
const recordsPerRead = 500

// ledger is the save as a sync sees it. It touches nothing else of the game, so
// any goroutine may use it, one at a time.
type ledger struct {
	*union.Syncer
	save  *storage.Save
	rules *record.Rulebook

	listed int64           // the last place in the save that the syncer knows of
	gained []profile.Entry // committed, and yet to be counted
	unread int             // the records that this version cannot replay
}

func (a *App) newLedger() *ledger {
	l := &ledger{save: a.save, rules: a.rules}
	l.Syncer = union.New(l, a.rules)
	return l
}

// admitGains counts what a ledger has brought, and returns how many records that was.
func (a *App) admitGains(l *ledger) int {
	gained := l.gained
	l.gained = nil
	for _, entry := range gained {
		a.admit(entry)
	}
	return len(gained)
}

// Arrivals implements [union.Save].
func (l *ledger) Arrivals() (verdicts []api.Verdict, err error) {
	for {
		arrivals, err := l.save.Arrivals(l.listed, recordsPerRead)
		for _, a := range arrivals {
			if l.listed = a.Seq; !a.Practice {
				verdicts = append(verdicts, api.Verdict{ID: a.ID, Status: api.Status(a.Status), Reason: api.Reason(a.Reason), Message: a.Message})
			}
		}
		if len(arrivals) < recordsPerRead {
			return verdicts, err
		}
	}
}

// Body implements [union.Save].
func (l *ledger) Body(id mode.RecordID) ([]byte, error) { return bodyOf(l.save, id) }

// Note implements [union.Save].
func (l *ledger) Note(verdicts []api.Verdict) error {
	stored := make([]storage.Verdict, len(verdicts))
	for i, v := range verdicts {
		stored[i] = storage.Verdict{ID: v.ID, Status: string(v.Status), Reason: string(v.Reason), Message: v.Message}
	}
	return l.save.SetVerdicts(stored)
}

// Keep implements [union.Save]. What a record earned comes from its replay here, not from the server.
func (l *ledger) Keep(ctx context.Context, bodies [][]byte) error {
	for bodies := range slices.Chunk(bodies, recordsPerWrite) {
		records := make([]storage.Record, len(bodies))
		for i, body := range bodies {
			if err := ctx.Err(); err != nil {
				return err
			}
			records[i], _ = replayBody(l.rules, body) // one that fails is kept unread
		}
		if err := l.save.AddRecords(records...); err != nil {
			return err
		}
		for _, r := range records {
			if r.Entry != nil {
				l.gained = append(l.gained, *r.Entry)
			}
		}
	}
	return l.countUnread()
}

func (l *ledger) countUnread() error {
	ids, err := l.save.UnreadIDs()
	l.unread = len(ids)
	return err
}
