package client

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/go-resty/resty/v2"

	"emberdeep/game/msg"
	"emberdeep/sync/api"
)

var (
	// ErrUnreachable marks a call that got no answer.
	ErrUnreachable = msg.Text("the server cannot be reached")
	// ErrNotOurs marks an answer from something else, such as a hotel's log-in page.
	ErrNotOurs = msg.Text("what answers at that address is not an Emberdeep server")
)

// unreachable names the cause in words that stay the same from one try to the next.
func unreachable(err error) error {
	cause := msg.New("the connection was lost")
	if errors.Is(err, resty.ErrResponseBodyTooLarge) {
		return msg.Text("the server's answer is larger than the game will read")
	} else if certificate, is := errors.AsType[*tls.CertificateVerificationError](err); is {
		cause = msg.New("its certificate is not trusted (%s)", msg.Verbatim(Plain(certificate.Err.Error())))
	} else if errors.Is(err, http.ErrSchemeMismatch) {
		cause = msg.New("it does not speak HTTPS")
	} else if _, is := errors.AsType[*net.DNSError](err); is {
		cause = msg.New("its name was not found")
	} else if network, is := errors.AsType[net.Error](err); is && network.Timeout() {
		cause = msg.New("it took too long to answer")
	} else if op, is := errors.AsType[*net.OpError](err); is && op.Op == "dial" {
		cause = msg.New("nothing answers at its address")
	}
	return msg.New("%s: %s", ErrUnreachable, cause)
}

// refusal reads a failed answer, which may be a proxy's rather than the server's.
func refusal(response *resty.Response) error {
	refused, status := &api.Error{}, response.StatusCode()
	switch {
	case json.Unmarshal(response.Body(), refused) == nil && refused.Code != "" && refused.Message != "":
		refused.Message = Plain(refused.Message)
	case status == http.StatusTooManyRequests:
		refused = &api.Error{Code: api.CodeRateLimited, Message: "the server asks for a pause"}
	case status == http.StatusRequestEntityTooLarge:
		refused = &api.Error{Code: api.CodeTooLarge, Message: "it is larger than the server takes"}
	case status >= http.StatusInternalServerError:
		refused = &api.Error{Code: api.CodeInternal, Message: fmt.Sprintf("the server is in trouble (HTTP %d)", status)}
	case status < http.StatusBadRequest:
		return msg.New("the address redirects to %q, and redirects are not followed", Plain(response.Header().Get("Location")))
	default:
		return msg.New("%s (HTTP %d)", ErrNotOurs, status)
	}
	refused.RetryAfter = retryAfter(response)
	return refused
}

// retryAfter reads the header in either of its forms, up to a day. It is 0 without one.
func retryAfter(response *resty.Response) time.Duration {
	const longest = 24 * time.Hour
	header := response.Header().Get("Retry-After")
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return min(time.Duration(seconds)*time.Second, longest)
	}
	at, err := http.ParseTime(header)
	if err != nil {
		return 0
	}
	now, err := http.ParseTime(response.Header().Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return min(max(at.Sub(now), 0), longest)
}

// RetryAfter returns the pause that a failed call's server asked for, or 0.
func RetryAfter(err error) time.Duration {
	if refused, is := errors.AsType[*api.Error](err); is {
		return refused.RetryAfter
	}
	return 0
}

// Plain makes a server's words safe for a terminal or a label: one short line of visible characters.
func Plain(text string) string {
	return fmt.Sprintf("%.240s", strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text))
}
