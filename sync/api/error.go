package api

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// Code says why a request failed.
type Code string

// The codes.
const (
	CodeInvalid       Code = "invalid"        // 400: the request is malformed, or breaks a rule that the message names
	CodeUnauthorized  Code = "unauthorized"   // 401: the token is missing, unknown, expired or revoked: sign in again
	CodeWrongPassword Code = "wrong_password" // 401: or there is no such name; a token sent with it is still good
	CodeForbidden     Code = "forbidden"      // 403: as when registration is closed, or the account is pending
	CodeHidden        Code = "hidden"         // 403: the replay is of a daily whose day is not over
	CodeNotFound      Code = "not_found"      // 404
	CodeConflict      Code = "conflict"       // 409: the name is taken, the identity is linked elsewhere, or the attempt has gone another way
	CodeTooLarge      Code = "too_large"      // 413: the same request will never fit
	CodeRateLimited   Code = "rate_limited"   // 429: try again after Retry-After
	CodeInternal      Code = "internal"       // 500: try again, with backoff
)

var statuses = map[Code]int{
	CodeInvalid:       http.StatusBadRequest,
	CodeUnauthorized:  http.StatusUnauthorized,
	CodeWrongPassword: http.StatusUnauthorized,
	CodeForbidden:     http.StatusForbidden,
	CodeHidden:        http.StatusForbidden,
	CodeNotFound:      http.StatusNotFound,
	CodeConflict:      http.StatusConflict,
	CodeTooLarge:      http.StatusRequestEntityTooLarge,
	CodeRateLimited:   http.StatusTooManyRequests,
}

// Status returns the HTTP status that goes with the code.
func (c Code) Status() int {
	if status, known := statuses[c]; known {
		return status
	}
	return http.StatusInternalServerError
}

// Error is the body of every failed request.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"` // a sentence for the player
	// RetryAfter travels as the Retry-After header, in whole seconds.
	RetryAfter time.Duration `json:"-"`
}

// Errorf returns an [*Error].
func Errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Message }

// CodeOf returns the code of the [*Error] in err's chain, or "" if there is none.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}
