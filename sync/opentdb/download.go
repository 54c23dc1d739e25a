package opentdb

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"emberdeep/game/msg"
)

const (
	batchSize = 50 // the most that the service gives in a call
	// maxCategorySize is far above the largest category, and bounds a download whatever the service claims.
	maxCategorySize = 20_000
	maxExpiries     = 3 // in one category
)

// Batch is the news of one call.
type Batch struct {
	Category Category
	// Results is a JSON array of the questions that are new to this download, still encoded. It is nil if there are none.
	Results []byte
	// Have counts the category's questions so far, of Total.
	Have, Total int
}

// Estimate returns how long it takes to download a number of a category's questions.
func Estimate(questions int) time.Duration {
	return time.Duration(1+(questions+batchSize-1)/batchSize) * interval
}

// Download fetches the whole of each category, and hands over each batch as it comes, the first with only the total.
// It stops at the first error, be that the context's or keep's.
func (c *Client) Download(ctx context.Context, categories []Category, keep func(Batch) error) error {
	d := download{Client: c, keep: keep}
	for _, category := range categories {
		if err := d.fetch(ctx, category); err != nil {
			return err
		}
	}
	return nil
}

// download holds the token with which the service avoids repeats.
type download struct {
	*Client
	keep  func(Batch) error
	token string
}

// categoryProgress is how far one category has come.
type categoryProgress struct {
	category Category
	total    int
	seen     map[string]bool
	// served counts what the token has given since it was made or reset, and most is the amount worth asking for.
	served, most int
}

func (p *categoryProgress) startOver() { p.served, p.most = 0, batchSize }

func (p *categoryProgress) amount() int { return min(p.most, p.total-p.served) }

// take returns the batch of those results that have not come before.
func (p *categoryProgress) take(results []json.RawMessage) (Batch, error) {
	p.served += len(results)
	var fresh []json.RawMessage
	for _, result := range results {
		if !p.seen[string(result)] {
			p.seen[string(result)], fresh = true, append(fresh, result)
		}
	}
	batch := Batch{Category: p.category, Have: len(p.seen), Total: max(p.total, len(p.seen))}
	var err error
	if len(fresh) > 0 {
		batch.Results, err = json.Marshal(fresh)
	}
	return batch, err
}

func (d *download) fetch(ctx context.Context, category Category) error {
	total, err := d.count(ctx, category)
	if err == nil {
		err = d.keep(Batch{Category: category, Total: total})
	}
	p := categoryProgress{category: category, total: total, seen: map[string]bool{}, most: batchSize}
	expiries, wasReset := 0, false

	for err == nil && len(p.seen) < total {
		var code responseCode
		switch code, err = d.draw(ctx, &p); {
		case err != nil:
		case code == codeTokenUnknown:
			if expiries++; expiries > maxExpiries {
				return msg.New("%s: it keeps forgetting its token", ErrBadReply)
			}
			d.token = ""
			p.startOver()
		case p.amount() > 0:
		case code == codeTokenDry && !wasReset:
			// The token has seen questions that never arrived here. One more pass brings them.
			wasReset, err = true, d.resetToken(ctx)
			p.startOver()
		default:
			return nil // the count was too high
		}
	}
	return err
}

func (d *download) count(ctx context.Context, category Category) (int, error) {
	r, err := d.call(ctx, "/api_count.php", map[string]string{"category": strconv.Itoa(category.ID)})
	if err != nil {
		return 0, err
	}
	if r.Count == nil || r.Count.Total < 0 || r.Count.Total > maxCategorySize {
		return 0, msg.New("%s: it does not say how many questions %s has", ErrBadReply, msg.Verbatim(category.Name))
	}
	return r.Count.Total, nil
}

// draw asks for one batch. The service sends no partial one, so where it has too few the next draw asks for half.
func (d *download) draw(ctx context.Context, p *categoryProgress) (responseCode, error) {
	if err := d.requestToken(ctx); err != nil {
		return 0, err
	}
	r, err := d.call(ctx, "/api.php", map[string]string{
		"category": strconv.Itoa(p.category.ID), "amount": strconv.Itoa(p.amount()), "token": d.token, "encode": "base64",
	})
	if err != nil {
		return 0, err
	}
	switch r.Code {
	case codeSuccess:
		if len(r.Results) == 0 {
			return 0, msg.New("%s: it has no questions in it", ErrBadReply)
		}
		batch, err := p.take(r.Results)
		if err != nil {
			return 0, err
		}
		return r.Code, d.keep(batch)
	case codeTooFew, codeTokenDry:
		p.most = p.amount() / 2
	case codeTokenUnknown:
	case codeBadParameter:
		return 0, msg.New("%s: it refuses the request for %s", ErrBadReply, msg.Verbatim(p.category.Name))
	default:
		return 0, msg.New("%s: it has the unknown response code %d", ErrBadReply, r.Code)
	}
	return r.Code, nil
}

// requestToken gets a token, unless there is one.
func (d *download) requestToken(ctx context.Context) error {
	if d.token != "" {
		return nil
	}
	r, err := d.call(ctx, "/api_token.php", map[string]string{"command": "request"})
	if d.token = r.Token; err == nil && d.token == "" {
		return msg.New("%s: it has no token in it", ErrBadReply)
	}
	return err
}

// resetToken clears the token's history. A token that has expired meanwhile is dropped, for the next draw to replace.
func (d *download) resetToken(ctx context.Context) error {
	r, err := d.call(ctx, "/api_token.php", map[string]string{"command": "reset", "token": d.token})
	d.token = r.Token
	return err
}
