// Package client makes the calls of [emberdeep/sync/api] to one server, with
// timeouts, a limit on what it reads, and backoff that honours Retry-After.
package client

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/go-resty/resty/v2"

	"emberdeep/sync/api"
)

const (
	retries = 3
	// attemptTimeout lets the largest batch cross a slow line.
	attemptTimeout = 5 * time.Minute
	// answerTimeout runs from the end of a request to the start of its answer.
	answerTimeout = 3 * api.MaxReplayTime
)

// retryPolicy is how hard a call tries.
type retryPolicy struct {
	deadline time.Duration // for all attempts together
	// longestWait is the longest Retry-After that is sat out. A longer one is the caller's to honour.
	longestWait time.Duration
	// once marks a call whose second copy would be refused, and so hide that the first worked.
	once bool
}

var (
	interactive     = retryPolicy{deadline: 20 * time.Second, longestWait: 3 * time.Second}
	interactiveOnce = retryPolicy{deadline: 20 * time.Second, longestWait: 3 * time.Second, once: true}
	// interactiveLarge is for a large answer that the player waits for.
	interactiveLarge = retryPolicy{deadline: 2 * time.Minute, longestWait: 3 * time.Second}
	background       = retryPolicy{deadline: 2 * attemptTimeout, longestWait: time.Minute}
)

// Options adjust a client. The zero Options suit real use.
type Options struct {
	// Transport replaces the network.
	Transport http.RoundTripper
	// FirstWait is the pause before the first retry. Each one after it is about twice as long.
	FirstWait time.Duration
}

// Client talks to one server. It is safe for concurrent use.
type Client struct {
	http  *resty.Client
	token string
}

// New returns a client for an address that [ParseAddress] accepts. It makes no connection yet.
func New(address string, options Options) (*Client, error) {
	base, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	if options.Transport == nil {
		transport := http.DefaultTransport.(*http.Transport).Clone()
		transport.ResponseHeaderTimeout = answerTimeout
		options.Transport = transport
	}
	plain := &http.Client{
		Transport: options.Transport, Timeout: attemptTimeout,
		// A redirect could carry a password elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &Client{http: resty.NewWithClient(plain).
		SetBaseURL(base).
		SetHeader("User-Agent", "Emberdeep").
		SetLogger(noLogger{}).
		SetRetryCount(retries).
		SetRetryWaitTime(cmp.Or(options.FirstWait, 200*time.Millisecond)).
		SetRetryMaxWaitTime(background.longestWait).
		SetRetryAfter(func(_ *resty.Client, r *resty.Response) (time.Duration, error) { return retryAfter(r), nil }),
	}, nil
}

// Address returns the server's base URL.
func (c *Client) Address() string { return c.http.BaseURL }

// As returns a client that sends a session's token, over the same connections.
func (c *Client) As(token string) *Client { return &Client{http: c.http, token: token} }

// Close drops the connections that are idle.
func (c *Client) Close() { c.http.GetClient().CloseIdleConnections() }

// call is one request.
type call struct {
	route    api.Route
	values   []string // for the route's wildcards
	query    map[string]string
	body     any
	retry    retryPolicy
	maxBytes int // of the answer, if not [api.MaxBodyBytes]
}

// send returns the body of a successful answer.
func (c *Client) send(ctx context.Context, call call) ([]byte, error) {
	limited, cancel := context.WithTimeout(ctx, call.retry.deadline)
	defer cancel()
	response, err := c.http.R().
		SetContext(limited).
		SetAuthToken(c.token).
		SetQueryParams(call.query).
		SetBody(call.body).
		SetResponseBodyLimit(cmp.Or(call.maxBytes, api.MaxBodyBytes)).
		AddRetryCondition(call.retry.worthRetrying).
		Execute(call.route.Method(), call.route.Path(call.values...))
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, unreachable(err)
	case !response.IsSuccess():
		return nil, refusal(response)
	}
	return response.Body(), nil
}

func (p retryPolicy) worthRetrying(response *resty.Response, err error) bool {
	switch {
	case err != nil:
		return !p.once && !errors.Is(err, resty.ErrResponseBodyTooLarge)
	case retryAfter(response) > p.longestWait:
		return false
	}
	status := response.StatusCode()
	return status == http.StatusTooManyRequests || status >= http.StatusInternalServerError && !p.once
}

// ask makes a call and decodes its answer.
func ask[T any](ctx context.Context, c *Client, call call) (answer T, err error) {
	body, err := c.send(ctx, call)
	if err == nil && json.Unmarshal(body, &answer) != nil {
		err = ErrNotOurs
	}
	return answer, err
}

// tell makes a call that has no answer.
func (c *Client) tell(ctx context.Context, call call) error {
	body, err := c.send(ctx, call)
	if err == nil && len(body) > 0 {
		return ErrNotOurs
	}
	return err
}

// noLogger keeps resty from logging what the caller is told anyway.
type noLogger struct{}

func (noLogger) Errorf(string, ...any) {}
func (noLogger) Warnf(string, ...any)  {}
func (noLogger) Debugf(string, ...any) {}
