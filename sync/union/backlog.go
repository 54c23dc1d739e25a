package union

import (
	"cmp"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/sync/api"
)

// Backlog counts a save's records by how far they have got.
type Backlog struct {
	Synced, Unsent, Later, Refused int
	// Holds says why, with the refusals first and then the commonest.
	Holds []Hold
}

// Hold is the records that wait, or were refused, for one reason.
type Hold struct {
	Refused bool       `json:"refused"`
	Reason  api.Reason `json:"reason"`
	Message string     `json:"message"` // the server's words on one of them
	Records int        `json:"records"`
}

// Backlog returns how things stood after the last sync or refresh.
func (s *Syncer) Backlog() Backlog {
	later, refused := s.pendingWith(api.Later), s.pendingWith(api.Refused)
	b := Backlog{Synced: s.accepted.Digest().Count, Later: len(later), Refused: len(refused)}
	b.Unsent = len(s.pending) - b.Later - b.Refused
	b.Holds = append(s.holds(refused), s.holds(later)...)
	return b
}

func (s *Syncer) holds(ids []mode.RecordID) []Hold {
	var holds []Hold
	for _, id := range ids {
		verdict := s.pending[id]
		i := slices.IndexFunc(holds, func(h Hold) bool { return h.Reason == verdict.Reason })
		if i < 0 {
			i, holds = len(holds), append(holds, Hold{Refused: verdict.Status == api.Refused, Reason: verdict.Reason, Message: verdict.Message})
		}
		holds[i].Records++
	}
	slices.SortStableFunc(holds, func(a, b Hold) int { return cmp.Compare(b.Records, a.Records) })
	return holds
}
