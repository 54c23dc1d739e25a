package boards

import (
	"context"
	"errors"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

var errNoRun = api.Errorf(api.CodeNotFound, "this server has no such run")

func (b Boards) hides(seed dice.Seed) bool { return seed.IsDaily() && seed >= b.Today() }

// Run is what anyone may know of a verified run.
type Run struct {
	profile.Entry
	Username string
	// Hidden is set for a daily whose day is not over. Its replay cannot be had yet.
	Hidden bool
}

// Run returns a run's result, and whose it is.
func (b Boards) Run(ctx context.Context, id mode.RecordID) (Run, error) {
	stored, err := b.storedRun(ctx, id)
	if err != nil {
		return Run{}, err
	}
	owner, err := b.Store.Account(ctx, stored.Owner)
	if errors.Is(err, store.ErrNotFound) {
		return Run{}, errNoRun
	}
	return Run{Entry: stored.Entry, Username: owner.Username, Hidden: b.hides(stored.Entry.Run.Seed)}, err
}

func (b Boards) storedRun(ctx context.Context, id mode.RecordID) (store.StoredRecord, error) {
	stored, err := b.Store.Record(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && !stored.Entry.IsRun() {
		return store.StoredRecord{}, errNoRun
	}
	return stored, err
}

// Replay returns a run as a file to share, which lacks its nonce.
func (b Boards) Replay(ctx context.Context, id mode.RecordID) (file replay.File, err error) {
	if busy := b.Exporting.Do(ctx, func() { file, err = b.export(ctx, id) }); busy != nil {
		return replay.File{}, busy
	}
	return file, err
}

func (b Boards) export(ctx context.Context, id mode.RecordID) (replay.File, error) {
	stored, err := b.storedRun(ctx, id)
	if err != nil {
		return replay.File{}, err
	}
	run := stored.Entry.Run
	if b.hides(run.Seed) {
		return replay.File{}, api.Errorf(api.CodeHidden, "the daily of %s can be watched once that day is over", run.Seed)
	}
	if run.Kind == mode.Daily {
		if err := b.Dailies.Close(ctx, run.Mode, run.Seed); err != nil {
			return replay.File{}, err
		}
	}
	body, err := stored.Body.Decompress()
	if err != nil {
		return replay.File{}, err
	}
	r, err := b.Rules.Decode(body)
	if err != nil {
		return replay.File{}, err
	}
	return replay.Of(*r.Run, stored.Entry.Result)
}
