package union

import (
	"context"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/sync/client"
)

// exchange is one sync in progress.
type exchange struct {
	*Syncer
	Report
	server *client.Client
}

// uploadUntilSettled offers records, then those that wait, for as long as something was accepted that they may have waited for.
func (x *exchange) uploadUntilSettled(ctx context.Context, ids []mode.RecordID) error {
	for len(ids) > 0 {
		before := x.Accepted
		if err := x.upload(ctx, ids); err != nil || x.Accepted == before {
			return err
		}
		ids = x.pendingWith(api.Later)
	}
	return nil
}

func (x *exchange) upload(ctx context.Context, ids []mode.RecordID) error {
	uploads, err := x.inOrder(ctx, ids)
	for err == nil && len(uploads) > 0 {
		n := api.BatchLength(len(uploads), func(i int) int { return uploads[i].size })
		bodies := make([][]byte, n)
		for i := range bodies {
			if bodies[i], err = x.save.Body(uploads[i].id); err != nil {
				return err
			}
		}
		uploads, err = uploads[n:], x.uploadBatch(ctx, bodies)
	}
	return err
}

// uploadBatch halves a batch that is too large, as it may be for a proxy, so that only a record which cannot fit stays behind.
func (x *exchange) uploadBatch(ctx context.Context, bodies [][]byte) error {
	verdicts, err := x.server.Upload(ctx, bodies)
	switch tooLarge := api.CodeOf(err) == api.CodeTooLarge; {
	case tooLarge && len(bodies) > 1:
		if err := x.uploadBatch(ctx, bodies[:len(bodies)/2]); err != nil {
			return err
		}
		return x.uploadBatch(ctx, bodies[len(bodies)/2:])
	case tooLarge:
		verdicts = []api.Verdict{{ID: record.IDOf(bodies[0]), Status: api.Refused, Reason: api.ReasonTooLarge, Message: err.Error()}}
	case err != nil:
		return err
	}
	for _, verdict := range verdicts {
		if verdict.Status == api.Accepted {
			x.Accepted++
		}
	}
	return x.note(verdicts)
}

// compare returns the IDs that only the account has, and those that it has lost.
func (x *exchange) compare(ctx context.Context) (download, upload []mode.RecordID, err error) {
	for from := 0; ; {
		listing, err := x.server.Compare(ctx, api.Comparison{Buckets: x.accepted.Buckets(), From: from})
		if err != nil {
			return nil, nil, err
		}
		theirs, ours := x.accepted.Difference(listing)
		download, upload = append(download, theirs...), append(upload, ours...)
		if listing.Next == 0 {
			return download, upload, nil
		}
		if listing.Next <= from || listing.Next > api.Buckets || len(download) > api.MaxAccountRecords {
			return nil, nil, client.ErrNotOurs
		}
		from = listing.Next
	}
}

func (x *exchange) download(ctx context.Context, wanted []mode.RecordID) error {
	for len(wanted) > 0 {
		asked := wanted[:min(len(wanted), api.MaxBatchRecords)]
		bodies, err := x.server.Download(ctx, asked)
		if err != nil {
			return err
		}
		if len(bodies) == 0 {
			wanted = wanted[len(asked):]
			continue
		}
		verdicts := make([]api.Verdict, len(bodies))
		for i, body := range bodies {
			verdicts[i] = api.Verdict{ID: record.IDOf(body), Status: api.Accepted}
			at := slices.Index(asked, verdicts[i].ID)
			if at < 0 {
				return msg.Text("the server sent a record that was not asked for")
			}
			asked, wanted = asked[at+1:], wanted[at+1:]
		}
		if err := x.save.Keep(ctx, bodies); err != nil {
			return err
		}
		x.Downloaded += len(bodies)
		if err := x.note(verdicts); err != nil {
			return err
		}
	}
	return nil
}
