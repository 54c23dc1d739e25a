// Package apitest is a bare client of the API, for the server's tests. It
// shares nothing with the game's client but package api, and never retries.
package apitest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"testing"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/playtest"
)

// Password is that of every account that [Register] makes.
const Password = "correct horse battery"

// Client calls one server, as one player or as nobody.
type Client struct {
	T     testing.TB
	URL   string
	Token string
}

// Register returns the client of a new account.
func Register(t testing.TB, url, name string) Client {
	t.Helper()
	c := Client{T: t, URL: url}
	c.Token = Must[api.Session](c, api.RouteRegister, api.Credentials{Username: name, Password: Password}).Token
	return c
}

var transport = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// Call makes a request, with values for the route's wildcards. A nil request has no body.
func Call[Reply any](c Client, route api.Route, request any, values ...string) (reply Reply, err error) {
	var body []byte
	if request != nil {
		if body, err = json.Marshal(request); err != nil {
			return reply, err
		}
	}
	return Send[Reply](c, route, bytes.NewReader(body), values...)
}

// Send is [Call] with a body that is already written.
func Send[Reply any](c Client, route api.Route, body io.Reader, values ...string) (reply Reply, err error) {
	request, err := http.NewRequest(route.Method(), c.URL+route.Path(values...), body)
	if err != nil {
		return reply, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := transport.Do(request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close() //nolint:errcheck // It was only read.
	text, err := io.ReadAll(response.Body)
	switch {
	case err != nil, response.StatusCode == http.StatusNoContent:
		return reply, err
	case response.StatusCode == http.StatusOK:
		err = json.Unmarshal(text, &reply)
		return reply, err
	}
	refusal := &api.Error{}
	if json.Unmarshal(text, refusal) != nil || refusal.Code.Status() != response.StatusCode || refusal.Message == "" {
		return reply, fmt.Errorf("%s answered %s with %.200q", route, response.Status, text)
	}
	seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
	refusal.RetryAfter = time.Duration(seconds) * time.Second
	return reply, refusal
}

// Must is [Call], and fails the test on an error.
func Must[Reply any](c Client, route api.Route, request any, values ...string) Reply {
	c.T.Helper()
	reply, err := Call[Reply](c, route, request, values...)
	if err != nil {
		c.T.Fatalf("%s: %v", route, err)
	}
	return reply
}

// Expect makes a request, and fails the test unless it is refused with a code, or with none succeeds.
func (c Client) Expect(code api.Code, route api.Route, request any, values ...string) {
	c.T.Helper()
	if _, err := Call[json.RawMessage](c, route, request, values...); api.CodeOf(err) != code || code == "" && err != nil {
		c.T.Errorf("%s: got %q (%v), want %q", route, api.CodeOf(err), err, code)
	}
}

// BatchOf returns records as an upload.
func BatchOf(records ...playtest.Upload) (batch api.Batch) {
	for _, r := range records {
		batch.Records = append(batch.Records, r.Body)
	}
	return batch
}

// Upload sends records as one batch.
func (c Client) Upload(records ...playtest.Upload) api.Receipt {
	c.T.Helper()
	return Must[api.Receipt](c, api.RouteUpload, BatchOf(records...))
}

// Accept uploads records, and fails the test unless all are accepted.
func (c Client) Accept(records ...playtest.Upload) api.Summary {
	c.T.Helper()
	receipt := c.Upload(records...)
	for i, r := range records {
		if v := receipt.Verdicts[i]; v.Status != api.Accepted || v.ID != r.ID {
			c.T.Fatalf("record %d of %d, %.12s: %+v", i+1, len(records), r.ID, v)
		}
	}
	return receipt.Summary
}

// Summary returns the account's summary.
func (c Client) Summary() api.Summary {
	c.T.Helper()
	return Must[api.Summary](c, api.RouteSummary, nil)
}

// Leaderboard returns the leaderboard in a sort.
func (c Client) Leaderboard(sort api.Sort) api.Leaderboard {
	c.T.Helper()
	return Must[api.Leaderboard](c, api.RouteLeaderboard+"?sort="+api.Route(sort), nil)
}

// Board returns one of a mode's boards.
func (c Client) Board(name api.BoardName) api.Board {
	c.T.Helper()
	if name.Day != "" {
		return Must[api.Board](c, api.RouteDailyBoard, nil, string(name.Mode), string(name.Day))
	}
	return Must[api.Board](c, api.Route(fmt.Sprintf("GET %s?rules=%d&depth=%d&variant=%s", api.RouteModeBoard.Path(string(name.Mode)), name.Rules, name.Depth, name.Variant)), nil)
}
