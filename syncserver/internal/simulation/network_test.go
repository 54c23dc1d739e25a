package simulation_test

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
)

// mishap is what befalls one request.
type mishap int

const (
	none         mishap = iota
	requestLost         // the server never sees it
	answerLost          // the server acts on it, and the game never hears
	doubled             // the server gets it twice
	overtaken           // the game gives up on it, and it arrives after later ones
	gatewayError        // a proxy answers in the server's place
	mishaps
)

var errLost = errors.New("lost on the way")

// network is one machine's line to the server.
type network struct {
	server http.Handler
	down   bool
	// fate, if set, is asked about each request.
	fate func() mishap
	// proxy, if set, may answer in the server's place.
	proxy func(w http.ResponseWriter, body []byte) bool

	stragglers []func()
	requests   int
	bytes      int
}

// RoundTrip implements [http.RoundTripper].
func (n *network) RoundTrip(r *http.Request) (*http.Response, error) {
	var body []byte
	if r.Body != nil {
		body, _ = io.ReadAll(r.Body)
	}
	deliver := func() *http.Response {
		arrived, w := httptest.NewRequest(r.Method, r.URL.String(), bytes.NewReader(body)), httptest.NewRecorder()
		if arrived.Header = r.Header; n.proxy == nil || !n.proxy(w, body) {
			n.server.ServeHTTP(w, arrived)
		}
		n.bytes += len(body) + w.Body.Len()
		return w.Result()
	}
	unheard := func() { _ = deliver().Body.Close() }

	n.requests++
	fate := none
	if n.down {
		fate = requestLost
	} else if n.fate != nil {
		fate = n.fate()
	}
	switch fate {
	case requestLost:
		return nil, errLost
	case answerLost:
		unheard()
		return nil, errLost
	case doubled:
		unheard()
	case overtaken:
		n.stragglers = append(n.stragglers, unheard)
		return nil, errLost
	case gatewayError:
		return &http.Response{StatusCode: http.StatusBadGateway, Body: http.NoBody}, nil
	}
	return deliver(), nil
}

// release delivers the overtaken requests, the last first.
func (n *network) release() {
	for len(n.stragglers) > 0 {
		last := len(n.stragglers) - 1
		n.stragglers[last]()
		n.stragglers = n.stragglers[:last]
	}
}
