package api

import (
	"time"

	"emberdeep/game/record"
)

// The limits on a request. Past one, the answer is [CodeTooLarge].
const (
	// MaxBatchRecords is the most records in an upload, and the most IDs in a download.
	MaxBatchRecords = 500
	// MaxBatchBytes is the most that a batch's records may add up to, and so the largest record.
	MaxBatchBytes = record.MaxBytes
	// MaxBodyBytes is the largest upload, and the largest reply but for an [Export].
	MaxBodyBytes = 24 << 20
	// MaxSmallBodyBytes is the largest body of any other request.
	MaxSmallBodyBytes = 64 << 10
)

// The limits on what a server keeps and does. Past one, a record's [Verdict] says so.
const (
	// MaxChoices is the most choices in one run.
	MaxChoices = record.MaxChoices
	// MaxAccountRecords is the most records in one account.
	MaxAccountRecords = 1_000_000
	// MaxAccountBytes is the most that an account's records may add up to.
	MaxAccountBytes = 4 << 30
	// MaxReplayTime is the longest that a server replays one upload. A client should wait well beyond it.
	MaxReplayTime = 20 * time.Second
)

// usualBatchBytes keeps a batch small enough for a slow line.
const usualBatchBytes = 1 << 20

// BatchLength returns how many of n records, from the first, go in the next
// batch. It is at least 1 if n is; size gives a record's length in bytes.
func BatchLength(n int, size func(i int) int) int {
	total := 0
	for i := range min(n, MaxBatchRecords) {
		if total += size(i); total > usualBatchBytes && i > 0 {
			return i
		}
	}
	return min(n, MaxBatchRecords)
}

// ErrBatchTooLong refuses more than [MaxBatchRecords].
var ErrBatchTooLong = Errorf(CodeTooLarge, "a batch has at most %d records", MaxBatchRecords)

// CheckBatch returns the reason for which records cannot be one upload, or nil.
func CheckBatch(bodies [][]byte) error {
	if len(bodies) > MaxBatchRecords {
		return ErrBatchTooLong
	}
	size := 0
	for _, body := range bodies {
		size += len(body)
	}
	if size > MaxBatchBytes {
		return Errorf(CodeTooLarge, "a record, or a batch of them, may have %d MB at most", MaxBatchBytes>>20)
	}
	return nil
}
