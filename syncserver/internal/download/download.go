// Package download hands an account's records back: it says where a client's set
// differs from the account's, and fetches what is missing.
package download

import (
	"context"
	"fmt"
	"slices"

	"emberdeep/game/mode"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// Service reads records. It is safe for concurrent use.
type Service struct {
	Store *store.Store
}

// scanned is the most IDs that one comparison reads, unless a single bucket has more.
const scanned = 20_000

// Compare lists the account's IDs in each bucket that differs from the client's.
func (s Service) Compare(ctx context.Context, account store.AccountID, c api.Comparison) (api.Listing, error) {
	if len(c.Buckets) != api.Buckets || c.From < 0 || c.From >= api.Buckets {
		return api.Listing{}, api.Errorf(api.CodeInvalid, "a comparison has %d buckets, and starts from one of them", api.Buckets)
	}
	ids, end, err := s.wholeBuckets(ctx, account, c.From)
	if err != nil {
		return api.Listing{}, err
	}
	listing := api.Listing{Buckets: []api.Bucket{}, Next: end % api.Buckets}
	for number := c.From; number < end; number++ {
		var digest api.Digest
		for digest.Count < len(ids) && api.BucketOf(ids[digest.Count]) == number {
			digest.Add(ids[digest.Count])
		}
		if digest != c.Buckets[number] {
			listing.Buckets = append(listing.Buckets, api.Bucket{Number: number, IDs: ids[:digest.Count]})
		}
		ids = ids[digest.Count:]
	}
	return listing, nil
}

// wholeBuckets returns, in order, at least every ID from one bucket up to a later one, end.
func (s Service) wholeBuckets(ctx context.Context, account store.AccountID, from int) (ids []mode.RecordID, end int, err error) {
	ids = []mode.RecordID{} // an empty bucket travels as [], not null
	for after := fmt.Sprintf("%02x", from); ; after = string(ids[len(ids)-1]) {
		more, err := s.Store.RecordIDs(ctx, account, after, scanned)
		ids = append(ids, more...)
		if err != nil || len(more) < scanned {
			return ids, api.Buckets, err
		}
		if end := api.BucketOf(ids[len(ids)-1]); end > from {
			return ids, end, nil
		}
	}
}

// Download returns the first of the wanted records.
func (s Service) Download(ctx context.Context, account store.AccountID, wanted api.Wanted) (api.Batch, error) {
	if len(wanted.IDs) > api.MaxBatchRecords {
		return api.Batch{}, api.Errorf(api.CodeTooLarge, "a download asks for at most %d records", api.MaxBatchRecords)
	}
	if i := slices.IndexFunc(wanted.IDs, func(id mode.RecordID) bool { return !api.ValidID(id) }); i >= 0 {
		return api.Batch{}, api.Errorf(api.CodeInvalid, "%.70q is not a record's ID", wanted.IDs[i])
	}
	bodies, _, err := s.Store.Batch(ctx, account, wanted.IDs)
	return api.Batch{Records: bodies}, err
}

// Each calls visit with every record of an account, holding only a batch at a time.
func (s Service) Each(ctx context.Context, account store.AccountID, visit func(body []byte) error) error {
	for after := ""; ; {
		ids, err := s.Store.RecordIDs(ctx, account, after, api.MaxBatchRecords)
		if err != nil || len(ids) == 0 {
			return err
		}
		bodies, done, err := s.Store.Batch(ctx, account, ids)
		if err != nil {
			return err
		}
		for _, body := range bodies {
			if err := visit(body); err != nil {
				return err
			}
		}
		after = string(ids[done-1])
	}
}
