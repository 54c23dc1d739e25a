package online

import (
	"context"
	"slices"

	"emberdeep/app/internal/records"
	"emberdeep/app/playing"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
	"emberdeep/sync/api"
	"emberdeep/sync/union"
)

// The save has one connection, so a sync reads it in pieces between which the player's choices get through.
const recordsPerRead = 500

// syncedSave is the save as a sync sees it. It touches nothing else of the game, so
// any goroutine may use it, one at a time.
type syncedSave struct {
	*union.Syncer
	save  *storage.Save
	rules *record.Rulebook

	listed     int64           // the last place in the save that the syncer knows of
	downloaded []profile.Entry // committed, and yet to be counted
	unread     int             // the records that this version cannot replay
}

func (l *Link) newSyncedSave() *syncedSave {
	s := &syncedSave{save: l.saves.Save(), rules: l.game.Rules()}
	s.Syncer = union.New(s, s.rules)
	return s
}

// admitDownloads adds what has been downloaded to the profile, and returns how many records that was.
func (s *syncedSave) admitDownloads(game *playing.Game) int {
	downloaded := s.downloaded
	s.downloaded = nil
	for _, entry := range downloaded {
		game.Admit(entry)
	}
	return len(downloaded)
}

// Arrivals implements [union.Save].
func (s *syncedSave) Arrivals() (verdicts []api.Verdict, err error) {
	for {
		arrivals, err := s.save.Arrivals(s.listed, recordsPerRead)
		for _, a := range arrivals {
			if s.listed = a.Seq; !a.Practice {
				verdicts = append(verdicts, api.Verdict{ID: a.ID, Status: api.Status(a.Status), Reason: api.Reason(a.Reason), Message: a.Message})
			}
		}
		if len(arrivals) < recordsPerRead {
			return verdicts, err
		}
	}
}

// Body implements [union.Save].
func (s *syncedSave) Body(id mode.RecordID) ([]byte, error) { return s.save.Body(id) }

// Note implements [union.Save].
func (s *syncedSave) Note(verdicts []api.Verdict) error {
	stored := make([]storage.Verdict, len(verdicts))
	for i, v := range verdicts {
		stored[i] = storage.Verdict{ID: v.ID, Status: string(v.Status), Reason: string(v.Reason), Message: v.Message}
	}
	return s.save.SetVerdicts(stored)
}

// Keep implements [union.Save]. What a record earned comes from its replay here, not from the server.
func (s *syncedSave) Keep(ctx context.Context, bodies [][]byte) error {
	for bodies := range slices.Chunk(bodies, records.PerWrite) {
		batch := make([]storage.SavedRecord, len(bodies))
		for i, body := range bodies {
			if err := ctx.Err(); err != nil {
				return err
			}
			batch[i], _ = records.Replay(s.rules, body) // one that fails is kept unread
		}
		if err := s.save.AddRecords(batch...); err != nil {
			return err
		}
		for _, r := range batch {
			if r.Entry != nil {
				s.downloaded = append(s.downloaded, *r.Entry)
			}
		}
	}
	return s.countUnread()
}

func (s *syncedSave) countUnread() error {
	ids, err := s.save.UnreadIDs()
	s.unread = len(ids)
	return err
}
