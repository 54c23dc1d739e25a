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

// book holds legal records to one account, and enters those that fit. The
// page's maps grow with each, so that the next can rest on it.
type book struct {
	account store.AccountID
	now     time.Time
	page    store.Page
	posting store.Posting
}

func newBook(account store.AccountID, page store.Page, now time.Time) *book {
	return &book{account: account, now: now, page: page, posting: store.Posting{
		Ledger: page.Ledger, Seeds: map[store.SeedKey]store.Seed{},
	}}
}

// judgeAll goes through the candidates in order, and again while that lets in any that waited.
func (b *book) judgeAll(candidates []candidate) []api.Verdict {
	verdicts := make([]api.Verdict, len(candidates))
	for entered := -1; entered < len(b.posting.Records); {
		entered = len(b.posting.Records)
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

func (b *book) judge(c candidate) api.Verdict {
	if stored, has := b.page.Records[c.entry.ID]; has {
		return verdictOnStored(stored.Owner, b.account)
	}
	if b.borrows(c) {
		return othersOwn
	}
	ledger := &b.posting.Ledger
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
	return b.enter(c)
}

// borrows reports whether the record's nonce, or a record that it rests on, is another account's.
func (b *book) borrows(c candidate) bool {
	for _, owned := range c.demons {
		if source, has := b.page.Records[owned.Record]; has && source.Owner != b.account {
			return true
		}
	}
	owner, claimed := b.page.Claims[c.claim]
	return claimed && owner != b.account
}

func (b *book) lookUp(id mode.RecordID) (profile.Entry, bool) {
	source, has := b.page.Records[id]
	return source.Entry, has
}

// cost returns the least that any one machine must have earned to make the record.
func (b *book) cost(c candidate) int64 {
	if isTraining := c.entry.Origin != ""; isTraining {
		return c.entry.Spent + b.page.Records[c.demons[0].Record].Cost
	}
	return c.entry.Spent
}

func (b *book) enter(c candidate) api.Verdict {
	e, ledger := c.entry, &b.posting.Ledger
	stored := store.Record{Owner: b.account, Entry: e, Cost: b.cost(c), Body: c.body}
	b.page.Records[e.ID], b.posting.Records = stored, append(b.posting.Records, stored)
	if _, claimed := b.page.Claims[c.claim]; c.claim != "" && !claimed {
		b.page.Claims[c.claim], b.posting.Claims = b.account, append(b.posting.Claims, c.claim)
	}
	ledger.Digest.Add(e.ID)
	ledger.Bytes += int64(c.body.Size())

	if !e.IsRun() {
		ledger.Totals, _ = ledger.Totals.With(e, profile.Settlement{})
		return accepted
	}
	verdict := b.enterRun(e, len(c.demons) > 0 || e.Spent > 0)
	if ledger.Unranked > 0 && ledger.Totals.Souls >= 0 {
		b.rankWaiting()
	}
	return verdict
}

func (b *book) enterRun(e profile.Entry, drewOnCamp bool) api.Verdict {
	ledger, seed := &b.posting.Ledger, store.SeedOf(e.Run)
	before := ledger.Totals
	was, replayed := b.page.Seeds[seed]
	after, settled := before.With(e, was.Settlement)
	ledger.Totals = after
	// The best result of a seed need not be its richest, and one machine may have spent the richest.
	richest := max(was.Richest, e.Payout.Souls)
	ledger.Earned += richest - was.Richest
	b.page.Seeds[seed] = store.Seed{Settlement: settled, Richest: richest}
	b.posting.Seeds[seed] = b.page.Seeds[seed]
	if after.Floor > before.Floor {
		ledger.FloorRun = e.ID
	}

	board := store.BoardOf(e.Run.Mode, "")
	score := store.Score{Score: e.Score, Outcome: e.Outcome, Run: e.ID, Bot: e.Run.Bot, Received: b.now}
	if e.Run.Kind == mode.Standard && drewOnCamp && after.Souls < 0 {
		ledger.Unranked++
		ledger.Waiting.Raise(board, score)
		return verdict(api.Accepted, api.ReasonDebt, "it ranks once the debt of %d Souls is repaid", -after.Souls)
	}

	ledger.Ranked.XP += after.XP - before.XP
	if e.Floor > ledger.Ranked.Floor {
		ledger.Ranked.Floor, ledger.Ranked.FloorRun = e.Floor, e.ID
	}
	if e.Run.Kind == mode.Daily {
		if replayed {
			return verdict(api.Accepted, api.ReasonSecondDaily, "an earlier attempt holds the place on the board of %s", e.Run.Seed)
		}
		board = store.BoardOf(e.Run.Mode, e.Run.Seed)
	}
	b.posting.Scores.Raise(board, score)
	return accepted
}

// rankWaiting lets the runs that waited on a debt reach the boards.
func (b *book) rankWaiting() {
	ledger := &b.posting.Ledger
	for board, score := range ledger.Waiting {
		b.posting.Scores.Raise(board, score)
	}
	ledger.Ranked = store.Ranked{XP: ledger.Totals.XP, Floor: ledger.Totals.Floor, FloorRun: ledger.FloorRun}
	ledger.Unranked, ledger.Waiting = 0, nil
}
