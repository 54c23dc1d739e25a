package httpapi

import (
	"bytes"

	"emberdeep/sync/api"
)

func (a *API) summary(c *call) (api.Summary, error) {
	return a.config.Verifier.Summary(c.Context(), c.caller.Account)
}

func (a *API) compare(c *call, comparison api.Comparison) (api.Listing, error) {
	return a.config.Downloads.Compare(c.Context(), c.caller.Account, comparison)
}

func (a *API) download(c *call, wanted api.Wanted) (api.Batch, error) {
	return a.config.Downloads.Download(c.Context(), c.caller.Account, wanted)
}

func (a *API) upload(c *call) (api.Receipt, error) {
	batch, err := readBatch(c)
	if err != nil {
		return api.Receipt{}, err
	}
	receipt, err := a.config.Verifier.Upload(c.Context(), c.caller.Account, batch.Records)
	if err != nil {
		return api.Receipt{}, err
	}
	for _, verdict := range receipt.Verdicts {
		a.verdicts.WithLabelValues(string(verdict.Status), string(verdict.Reason)).Inc()
	}
	return receipt, nil
}

func readBatch(c *call) (api.Batch, error) {
	body, err := c.body(api.MaxBodyBytes)
	if err != nil {
		return api.Batch{}, err
	}
	// Base64 has no commas, so this refuses millions of tiny records before they are each allocated.
	if bytes.Count(body, []byte(",")) > 2*api.MaxBatchRecords {
		return api.Batch{}, api.ErrBatchTooLong
	}
	return decode[api.Batch](body)
}
