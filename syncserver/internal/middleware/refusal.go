package middleware

import (
	"errors"
	"log/slog"
	"net/http"
	"strconv"

	"emberdeep/sync/api"
)

// Refusal returns what a caller may be told of an error, and sets Retry-After
// if that asks for a pause. Any error but an [api.Error] is logged, and not shown.
func Refusal(w http.ResponseWriter, r *http.Request, log *slog.Logger, err error) *api.Error {
	refusal, known := errors.AsType[*api.Error](err)
	if !known {
		if callerWaits := r.Context().Err() == nil; callerWaits {
			log.ErrorContext(r.Context(), "a request failed", "route", r.Pattern, "error", err)
		}
		return &api.Error{Code: api.CodeInternal, Message: "the server could not do that: try again later"}
	}
	if refusal.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(refusal.RetryAfter.Seconds())))
	}
	return refusal
}
