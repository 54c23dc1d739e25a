package client

import (
	"context"

	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
)

// Summary returns the account's set of records in brief.
func (c *Client) Summary(ctx context.Context) (api.Summary, error) {
	return ask[api.Summary](ctx, c, call{route: api.RouteSummary, retry: background})
}

// Compare returns the account's IDs in some of the buckets that differ.
func (c *Client) Compare(ctx context.Context, comparison api.Comparison) (api.Listing, error) {
	return ask[api.Listing](ctx, c, call{route: api.RouteCompare, body: comparison, retry: background})
}

// Upload offers a batch of records, and returns a verdict on each, in their order.
// A status that this version does not know is taken as [api.Later].
func (c *Client) Upload(ctx context.Context, bodies [][]byte) ([]api.Verdict, error) {
	// A server that refuses a body unread may seem only to have dropped the connection.
	if err := api.CheckBatch(bodies); err != nil {
		return nil, err
	}
	receipt, err := ask[api.Receipt](ctx, c, call{route: api.RouteUpload, body: api.Batch{Records: bodies}, retry: background})
	if err != nil {
		return nil, err
	}
	if len(receipt.Verdicts) != len(bodies) {
		return nil, ErrNotOurs
	}
	for i := range receipt.Verdicts {
		verdict := &receipt.Verdicts[i]
		if verdict.ID != record.IDOf(bodies[i]) {
			return nil, ErrNotOurs
		}
		if verdict.Status != api.Accepted && verdict.Status != api.Refused {
			verdict.Status = api.Later
		}
		verdict.Message = Plain(verdict.Message)
	}
	return receipt.Verdicts, nil
}

// Download returns the first of the records asked for that the account has.
func (c *Client) Download(ctx context.Context, ids []mode.RecordID) ([][]byte, error) {
	batch, err := ask[api.Batch](ctx, c, call{route: api.RouteDownload, body: api.Wanted{IDs: ids}, retry: background})
	return batch.Records, err
}
