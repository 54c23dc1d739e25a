package api

import "emberdeep/game/mode"

// Summary is an account's set of records in brief.
type Summary struct {
	Digest   Digest   `json:"digest"`
	Standing Progress `json:"standing"`
}

// Progress is what the server's replays of an account's records come to.
type Progress struct {
	Level     int   `json:"level"`
	XP        int64 `json:"xp"`
	Souls     int64 `json:"souls"` // below zero in debt
	BestFloor int   `json:"best_floor"`
	// Unranked counts the runs that are included here, but wait to reach the boards until the debt is repaid.
	Unranked int `json:"unranked"`
}

// Comparison asks where the account's set differs from the client's.
type Comparison struct {
	Buckets []Digest `json:"buckets"`        // exactly [Buckets] of them
	From    int      `json:"from,omitempty"` // the first bucket to compare: 0, and then each [Listing.Next]
}

// Listing is the account's IDs in the buckets that differ.
type Listing struct {
	Buckets []Bucket `json:"buckets"`
	// Next is 0 if the listing is complete, and otherwise the bucket to go on from.
	Next int `json:"next,omitempty"`
}

// Bucket is all of the account's IDs that begin with one byte. It may be empty.
type Bucket struct {
	Number int             `json:"number"`
	IDs    []mode.RecordID `json:"ids"`
}

// Wanted asks for records. The [Batch] that answers has the first of them, as
// many as [BatchLength] allows; ask again for the rest. IDs that the account
// lacks are skipped, so an empty batch means that it has none of them.
type Wanted struct {
	IDs []mode.RecordID `json:"ids"`
}

// Batch is records in their written form, byte for byte. Each is named by its
// hash, and travels as base64.
type Batch struct {
	Records [][]byte `json:"records"`
}

// Receipt answers an upload.
type Receipt struct {
	Verdicts []Verdict `json:"verdicts"` // one for each record, in the batch's order
	Summary  Summary   `json:"summary"`  // with the batch counted
}

// Verdict is the server's answer to one record.
type Verdict struct {
	ID      mode.RecordID `json:"id"`
	Status  Status        `json:"status"`
	Reason  Reason        `json:"reason,omitempty"`
	Message string        `json:"message,omitempty"` // the reason, for the player
}

// Status is what became of a record.
type Status string

// The statuses.
const (
	Accepted Status = "accepted" // it is stored, now or from before
	Later    Status = "later"    // it is not stored, but may yet be accepted
	Refused  Status = "refused"  // it is not stored, and this server will say the same again
)

// Reason explains a status.
type Reason string

// Reasons that may come with [Accepted], the first time.
const (
	ReasonDebt        Reason = "debt"        // it ranks once the account's debt is repaid
	ReasonUnwitnessed Reason = "unwitnessed" // a daily that was not played through this server pays, and does not rank
)

// Reasons for [Later].
const (
	ReasonUnknownRules     Reason = "unknown_rules"     // the server is older than the record
	ReasonMissingReference Reason = "missing_reference" // a record that it rests on has not been accepted
	ReasonFutureDaily      Reason = "future_daily"      // its day has not begun
	ReasonRequirement      Reason = "requirement"       // the account lacks the level, or has not beaten the rarity
	ReasonUnpaid           Reason = "unpaid"            // the account has never earned what it cost
	ReasonBusy             Reason = "busy"              // the upload used up [MaxReplayTime] first
)

// Reasons for [Refused].
const (
	ReasonMalformed    Reason = "malformed"     // it is not a record
	ReasonIllegal      Reason = "illegal"       // its replay fails, or it claims a demon that its source did not give
	ReasonPractice     Reason = "practice"      // practice stays on its machine
	ReasonBot          Reason = "bot"           // see [Server.AllowBots]
	ReasonOtherAccount Reason = "other_account" // it, its nonce or a record that it rests on counts for another account
	ReasonTooLarge     Reason = "too_large"     // see [MaxChoices], [MaxAccountRecords] and [MaxAccountBytes]
)
