package app

import (
	"context"
	"fmt"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/union"
)

// The save has one connection, so a sync reads and writes it in pieces between which the player's choices get through.
const (
	recordsPerRead  = 500
	recordsPerWrite = 25
)

// ledger is the save as a sync sees it. It touches nothing else of the game, so
// any goroutine may use it, one at a time.
type ledger struct {
	*union.Syncer
	save  *storage.Save
	rules *record.Rulebook

	listed int64           // the last place in the save that the syncer knows of
	gained []profile.Entry // committed, and yet to be counted
	// unread is the records that this version cannot replay. It is nil until they have been tried.
	unread map[mode.RecordID]bool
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
func (l *ledger) Body(id mode.RecordID) ([]byte, error) {
	stored, err := l.save.Record(id)
	if err == nil && record.IDOf(stored.Body) != id {
		err = fmt.Errorf("record %.12s is damaged: its bytes do not match its name", id)
	}
	return stored.Body, err
}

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
			records[i] = l.replay(body)
		}
		if err := l.commit(records...); err != nil {
			return err
		}
	}
	return nil
}

// replay leaves a record without an entry if this version cannot play it.
func (l *ledger) replay(body []byte) storage.Record {
	stored, _ := replayBody(l.rules, body)
	return stored
}

func (l *ledger) commit(records ...storage.Record) error {
	if err := l.save.AddRecords(records...); err != nil {
		return err
	}
	for _, r := range records {
		if r.Entry == nil {
			l.unread[r.ID] = true
		} else {
			l.gained = append(l.gained, *r.Entry)
		}
	}
	return nil
}

// catchUp replays, once, the records that an earlier version could only keep. It comes before any sync.
func (l *ledger) catchUp(ctx context.Context) error {
	if l.unread != nil {
		return nil
	}
	ids, err := l.save.UnreadIDs()
	if err != nil {
		return err
	}
	unread := map[mode.RecordID]bool{}
	for _, id := range ids {
		body, damaged := l.Body(id)
		if damaged != nil {
			continue // a sync says so
		}
		if replayed := l.replay(body); replayed.Entry == nil {
			unread[id] = true
		} else if err := l.commit(replayed); err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	l.unread = unread
	return nil
}
