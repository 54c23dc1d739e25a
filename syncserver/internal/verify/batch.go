package verify

import (
	"errors"
	"time"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// batchVerifier checks legal records against one account, and adds those that fit. The
// snapshot's maps grow with each, so that the next can rest on it.
type batchVerifier struct {
	account   store.AccountID
	now       time.Time
	snapshot  store.Snapshot
	additions store.Additions
}

func newBatchVerifier(account store.AccountID, snapshot store.Snapshot, now time.Time) *batchVerifier {
	return &batchVerifier{account: account, now: now, snapshot: snapshot, additions: store.Additions{
		Ledger: snapshot.Ledger, Seeds: map[store.SeedKey]store.SeedTotals{},
	}}
}

// judgeAll goes through the candidates in order, and again while that lets in any that waited.
func (b *batchVerifier) judgeAll(candidates []candidate) []api.Verdict {
	verdicts := make([]api.Verdict, len(candidates))
	for added := -1; added < len(b.additions.Records); {
		added = len(b.additions.Records)
		for i, c := range candidates {
			if c.verdict.Status != "" {
				verdicts[i] = c.verdict
			} else if status := verdicts[i].Status; status == "" || status == api.Later {
				verdicts[i] = b.judge(c)
			}
			verdicts[i].ID = c.entry.ID
		}
	}
	return verdicts
}

var missingReference = later(api.ReasonMissingReference, "a record that it rests on has not been accepted")

func (b *batchVerifier) judge(c candidate) api.Verdict {
	if stored, has := b.snapshot.Records[c.entry.ID]; has {
		return verdictOnStored(stored.Owner, b.account)
	}
	if owner, is := b.restsOnOtherAccount(c); is {
		return verdictOnStored(owner, b.account)
	}
	ledger := &b.additions.Ledger
	switch err := record.CheckDemons(c.demons, b.lookUp); {
	case errors.Is(err, record.ErrMissingReference):
		return missingReference
	case err != nil:
		return refused(api.ReasonIllegal, "%v", err)
	case ledger.Digest.Count >= api.MaxAccountRecords, ledger.Bytes+int64(c.body.Size()) > api.MaxAccountBytes:
		return refused(api.ReasonTooLarge, "the account is full: it may have %d records, of %d GB in all", api.MaxAccountRecords, api.MaxAccountBytes>>30)
	case !ledger.Totals.Meets(c.entry.Needs):
		return later(api.ReasonRequirement, "the account's runs have not yet reached what it needs")
	case b.cost(c) > ledger.Earned:
		return later(api.ReasonUnpaid, "it takes %d Souls in all, and the account's runs have earned %d", b.cost(c), ledger.Earned)
	}
	return b.add(c)
}

// restsOnOtherAccount reports whether the record's nonce, or a record that it rests on, is another account's, and whose.
func (b *batchVerifier) restsOnOtherAccount(c candidate) (store.AccountID, bool) {
	for _, owned := range c.demons {
		if source, has := b.snapshot.Records[owned.Record]; has && source.Owner != b.account {
			return source.Owner, true
		}
	}
	owner, claimed := b.snapshot.Claims[c.claim]
	return owner, claimed && owner != b.account
}

func (b *batchVerifier) lookUp(id mode.RecordID) (profile.Entry, bool) {
	source, has := b.snapshot.Records[id]
	return source.Entry, has
}

// cost returns the least that any one machine must have earned to make the record.
func (b *batchVerifier) cost(c candidate) int64 {
	if isTraining := c.entry.Origin != ""; isTraining {
		return c.entry.Spent + b.snapshot.Records[c.demons[0].Record].Cost
	}
	return c.entry.Spent
}

func (b *batchVerifier) add(c candidate) api.Verdict {
	e, ledger := c.entry, &b.additions.Ledger
	stored := store.StoredRecord{Owner: b.account, Entry: e, Cost: b.cost(c), Body: c.body}
	b.snapshot.Records[e.ID], b.additions.Records = stored, append(b.additions.Records, stored)
	if _, claimed := b.snapshot.Claims[c.claim]; c.claim != "" && !claimed {
		b.snapshot.Claims[c.claim], b.additions.Claims = b.account, append(b.additions.Claims, c.claim)
	}
	ledger.Digest.Add(e.ID)
	ledger.Bytes += int64(c.body.Size())

	if !e.IsRun() {
		ledger.Totals, _ = ledger.Totals.With(e, profile.Settlement{})
		return accepted
	}
	b.additions.Picks.Count(c.picks, e.Outcome == mode.Victory)
	verdict := b.addRun(c)
	if ledger.Unranked > 0 && ledger.Totals.Souls >= 0 {
		b.rankWaiting()
	}
	return verdict
}

func (b *batchVerifier) addRun(c candidate) api.Verdict {
	e := c.entry
	ledger, seed := &b.additions.Ledger, store.SeedOf(e.Run)
	before, floor := ledger.Totals, ledger.RankableFloor()
	was := b.snapshot.Seeds[seed]
	after, settled := before.With(e, was.Settlement)
	ledger.Totals = after
	// The best result of a seed need not be its richest, and one machine may have spent the richest.
	richest := max(was.Richest, e.Payout.Souls)
	ledger.Earned += richest - was.Richest
	b.snapshot.Seeds[seed] = store.SeedTotals{Settlement: settled, Richest: richest}
	b.additions.Seeds[seed] = b.snapshot.Seeds[seed]

	// An uploaded daily may have been retried, or copied from a replay.
	mayRank := e.Run.Kind != mode.Daily || c.witnessed
	if mayRank && e.MainScore > floor {
		floor, ledger.FloorRun = e.MainScore, e.ID
	}
	ledger.UnwitnessedLead = after.Floor - floor

	score := store.Score{Score: e.Score, Outcome: e.Outcome, Run: e.ID, Bot: e.Run.Bot, Received: b.now}
	if usedCamp := len(c.demons) > 0 || e.Spent > 0; e.Run.Kind == mode.Standard && usedCamp && after.Souls < 0 {
		ledger.Unranked++
		ledger.Waiting.Raise(c.board, score)
		return verdict(api.Accepted, api.ReasonDebt, "it ranks once the debt of %d Souls is repaid", -after.Souls)
	}

	ledger.Ranked.XP += after.XP - before.XP
	if !mayRank {
		return verdict(api.Accepted, api.ReasonUnwitnessed, "it is paid, but only a daily that is played through this server ranks")
	}
	if e.MainScore > ledger.Ranked.Floor {
		ledger.Ranked.Floor, ledger.Ranked.FloorRun = e.MainScore, e.ID
	}
	b.additions.Scores.Raise(c.board, score)
	return accepted
}

// rankWaiting lets the runs that waited on a debt reach the boards.
func (b *batchVerifier) rankWaiting() {
	ledger := &b.additions.Ledger
	for board, score := range ledger.Waiting {
		b.additions.Scores.Raise(board, score)
	}
	ledger.Ranked = store.Ranked{XP: ledger.Totals.XP, Floor: ledger.RankableFloor(), FloorRun: ledger.FloorRun}
	ledger.Unranked, ledger.Waiting = 0, nil
}
