// Package opentdb downloads questions from Open Trivia DB, at the pace that the service allows.
package opentdb

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/go-resty/resty/v2"

	"emberdeep/game/msg"
)

const (
	serviceURL = "https://opentdb.com"
	// interval is the service's five seconds between calls, with a margin.
	interval     = 5200 * time.Millisecond
	callTimeout  = 20 * time.Second
	maxAttempts  = 4
	maxReplySize = 1 << 20
)

// The ways in which a download fails.
const (
	ErrUnreachable msg.Text = "Open Trivia DB cannot be reached"
	ErrBusy        msg.Text = "Open Trivia DB is getting too many calls from this network: try again in a minute"
	ErrBadReply    msg.Text = "Open Trivia DB's reply cannot be used"
)

// Clock paces the calls.
type Clock interface {
	Now() time.Time
	After(time.Duration) <-chan time.Time
}

type systemClock struct{}

func (systemClock) Now() time.Time                         { return time.Now() }
func (systemClock) After(d time.Duration) <-chan time.Time { return time.After(d) }

// Config says where the service is. The zero Config is the real one, in real time.
type Config struct {
	BaseURL   string
	Clock     Clock
	UserAgent string
}

// Client makes no connection until it is asked to download. It does one download at a time.
type Client struct {
	http  *resty.Client
	clock Clock
	// next is the earliest time for another call.
	next time.Time
}

// New returns a client.
func New(config Config) *Client {
	if config.Clock == nil {
		config.Clock = systemClock{}
	}
	// resty's own retries stay off, since they would not keep to the pace.
	return &Client{clock: config.Clock, http: resty.New().
		SetBaseURL(cmp.Or(config.BaseURL, serviceURL)).
		SetHeader("User-Agent", cmp.Or(config.UserAgent, "Emberdeep")).
		SetTimeout(callTimeout).
		SetResponseBodyLimit(maxReplySize).
		SetCookieJar(nil)}
}

// responseCode is the service's verdict on a call.
type responseCode int

const (
	codeSuccess      responseCode = 0
	codeTooFew       responseCode = 1 // the category has fewer questions than were asked for
	codeBadParameter responseCode = 2
	codeTokenUnknown responseCode = 3
	codeTokenDry     responseCode = 4 // fewer than were asked for are left unseen
	codeRateLimit    responseCode = 5
)

// reply has the fields of every endpoint.
type reply struct {
	Code    responseCode      `json:"response_code"`
	Token   string            `json:"token"`
	Results []json.RawMessage `json:"results"`
	Count   *struct {
		Total int `json:"total_question_count"`
	} `json:"category_question_count"`
}

// call waits its turn, and tries again, each time after longer, while the service is busy or out of reach.
func (c *Client) call(ctx context.Context, path string, query map[string]string) (reply, error) {
	for attempt := 1; ; attempt++ {
		if err := c.awaitTurn(ctx); err != nil {
			return reply{}, err
		}
		r, err := c.get(ctx, path, query)
		c.next = c.clock.Now().Add(interval)
		switch passing := errors.Is(err, ErrBusy) || errors.Is(err, ErrUnreachable); {
		case err != nil && ctx.Err() != nil:
			return reply{}, ctx.Err()
		case !passing || attempt == maxAttempts:
			return r, err
		}
		c.next = c.next.Add(time.Duration(attempt-1) * interval)
	}
}

func (c *Client) awaitTurn(ctx context.Context) error {
	if wait := c.next.Sub(c.clock.Now()); wait > 0 && ctx.Err() == nil {
		select {
		case <-c.clock.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

func (c *Client) get(ctx context.Context, path string, query map[string]string) (reply, error) {
	response, err := c.http.R().SetContext(ctx).SetQueryParams(query).Get(path)
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err // without the address, which holds the token
	}
	var r reply
	switch {
	case errors.Is(err, resty.ErrResponseBodyTooLarge):
		return r, msg.New("%s: it is far too large", ErrBadReply)
	case err != nil:
		return r, msg.New("%s: check your connection (%s)", ErrUnreachable, err)
	case response.StatusCode() == http.StatusTooManyRequests:
		return r, ErrBusy
	case response.StatusCode() >= http.StatusInternalServerError:
		return r, msg.New("%s: it answers with HTTP status %d", ErrUnreachable, response.StatusCode())
	case response.StatusCode() != http.StatusOK:
		return r, msg.New("%s: it has HTTP status %d", ErrBadReply, response.StatusCode())
	case json.Unmarshal(response.Body(), &r) != nil:
		return r, msg.New("%s: it is not the expected JSON, and may be a network's sign-in page", ErrBadReply)
	case r.Code == codeRateLimit:
		return r, ErrBusy
	}
	return r, nil
}
