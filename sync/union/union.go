// Package union brings a save and an account to the same set of records, by the
// steps that [emberdeep/sync/api] describes. A sync may be cut off anywhere: the
// next one takes up what is left.
package union

import (
	"context"
	"maps"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// Save is the player's side of a sync.
type Save interface {
	// Arrivals returns the records that may leave the machine, and that no earlier
	// call returned. Each has the server's last verdict, or no status if it has had none.
	Arrivals() ([]api.Verdict, error)
	// Body returns a record in its written form.
	Body(mode.RecordID) ([]byte, error)
	// Keep commits downloaded records.
	Keep(ctx context.Context, bodies [][]byte) error
	// Note commits verdicts.
	Note([]api.Verdict) error
}

// Syncer syncs one save with one account. It reads the list of the save's
// records once and then only what is new. It is not safe for concurrent use.
type Syncer struct {
	save  Save
	rules *record.Rulebook
	// Each record is either in accepted, as far as is known here, or in pending.
	accepted api.Index
	pending  map[mode.RecordID]api.Verdict
}

// New returns a syncer that has read nothing yet.
func New(save Save, rules *record.Rulebook) *Syncer {
	return &Syncer{save: save, rules: rules, pending: map[mode.RecordID]api.Verdict{}}
}

// Report is what one sync did, as far as it got.
type Report struct {
	Accepted   int // uploads that the server accepted
	Downloaded int
	Standing   api.Progress
}

// maxPasses ends a sync whose other side never stops changing.
const maxPasses = 8

var (
	errUnsettled = msg.Text("the server's records kept changing during the sync")
	errBusy      = msg.Text("the server was too busy to replay every record")
)

// Sync returns nil once each side has all that the other will give or take.
// Refused records are offered again only if insist is set.
func (s *Syncer) Sync(ctx context.Context, server *client.Client, insist bool) (Report, error) {
	x := &exchange{Syncer: s, server: server}
	if err := s.Refresh(); err != nil {
		return x.Report, err
	}
	offer := s.pendingWith("", api.Later)
	if insist {
		offer = append(offer, s.pendingWith(api.Refused)...)
	}
	for range maxPasses {
		if err := x.uploadUntilSettled(ctx, offer); err != nil {
			return x.Report, err
		}
		summary, err := server.Summary(ctx)
		if err != nil {
			return x.Report, err
		}
		if x.Standing = summary.Standing; summary.Digest == s.accepted.Digest() {
			return x.Report, s.checkAllJudged()
		}
		var wanted []mode.RecordID
		if wanted, offer, err = x.compare(ctx); err == nil {
			err = x.download(ctx, wanted)
		}
		if err != nil {
			return x.Report, err
		}
	}
	return x.Report, errUnsettled
}

// checkAllJudged fails if a record waits only for the server's time, so that the caller tries again.
func (s *Syncer) checkAllJudged() error {
	for _, verdict := range s.pending {
		if verdict.Reason == api.ReasonBusy {
			return errBusy
		}
	}
	return nil
}

// Refresh takes in what the save has gained. It needs no server.
func (s *Syncer) Refresh() error {
	arrivals, err := s.save.Arrivals()
	for _, verdict := range arrivals {
		s.file(verdict)
	}
	return err
}

func (s *Syncer) file(verdict api.Verdict) {
	if verdict.Status == api.Accepted {
		s.accepted.Add(verdict.ID)
		delete(s.pending, verdict.ID)
	} else {
		s.accepted.Remove(verdict.ID)
		s.pending[verdict.ID] = verdict
	}
}

// note commits the verdicts that are news, so that a sync which changes nothing writes nothing.
func (s *Syncer) note(verdicts []api.Verdict) error {
	news := slices.DeleteFunc(slices.Clone(verdicts), func(v api.Verdict) bool { return v == s.pending[v.ID] })
	if len(news) == 0 {
		return nil
	}
	if err := s.save.Note(news); err != nil {
		return err
	}
	for _, verdict := range news {
		s.file(verdict)
	}
	return nil
}

func (s *Syncer) pendingWith(statuses ...api.Status) []mode.RecordID {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.pending)), func(id mode.RecordID) bool {
		return !slices.Contains(statuses, s.pending[id].Status)
	})
}
