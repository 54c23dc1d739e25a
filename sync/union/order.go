package union

import (
	"cmp"
	"context"
	"math"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/sync/api"
)

// pendingUpload is what an upload must know of a record before it sends it.
type pendingUpload struct {
	id      mode.RecordID
	size    int
	ended   int64
	restsOn []mode.RecordID
}

// inOrder puts runs in the order in which they ended, and each record after those
// that it rests on. The order of arrival would not do: downloads come by ID, and
// a long line of training would then take a round for every few steps.
func (s *Syncer) inOrder(ctx context.Context, ids []mode.RecordID) ([]pendingUpload, error) {
	uploads := make([]pendingUpload, 0, len(ids))
	unplaced := make(map[mode.RecordID]pendingUpload, len(ids))
	for _, id := range ids {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		body, damaged := s.save.Body(id)
		if damaged != nil { // it holds up nothing but what rests on it
			if err := s.note([]api.Verdict{{ID: id, Status: api.Later, Reason: api.ReasonMalformed, Message: damaged.Error()}}); err != nil {
				return nil, err
			}
			continue
		}
		p := pendingUpload{id: id, size: len(body), ended: math.MaxInt64}
		if r, unreadable := s.rules.Decode(body); unreadable == nil {
			if r.Run != nil {
				p.ended = r.Run.Ended
			}
			for _, owned := range r.Demons() {
				p.restsOn = append(p.restsOn, owned.Record)
			}
		}
		uploads, unplaced[id] = append(uploads, p), p
	}
	slices.SortStableFunc(uploads, func(a, b pendingUpload) int { return cmp.Compare(a.ended, b.ended) })

	ordered := make([]pendingUpload, 0, len(uploads))
	var place func(mode.RecordID)
	place = func(id mode.RecordID) {
		if p, found := unplaced[id]; found {
			delete(unplaced, id)
			for _, source := range p.restsOn {
				place(source)
			}
			ordered = append(ordered, p)
		}
	}
	for _, p := range uploads {
		place(p.id)
	}
	return ordered, nil
}
