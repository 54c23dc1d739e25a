// Package middleware is what every request passes on its way to the API or a page:
// it learns who is calling, holds their address to its rate, and logs and
// measures the outcome.
package middleware

import (
	"cmp"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/felixge/httpsnoop"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"emberdeep/syncserver/internal/limits"
)

// Config is the middleware's settings.
type Config struct {
	Proxies Proxies
	Rate    limits.Rate
	Now     func() time.Time
	Log     *slog.Logger
	Metrics prometheus.Registerer
	// Refuse answers a request with an error.
	Refuse func(http.ResponseWriter, *http.Request, error)
}

type handler struct {
	Config
	next      *http.ServeMux
	addresses *limits.Limiter[limits.Address]
	durations *prometheus.HistogramVec
}

// New returns next behind the middleware.
func New(next *http.ServeMux, config Config) http.Handler {
	return &handler{
		Config:    config,
		next:      next,
		addresses: limits.NewLimiter[limits.Address](config.Rate, "too many requests from your address", config.Now),
		durations: promauto.With(config.Metrics).NewHistogramVec(prometheus.HistogramOpts{
			Name: "emberdeep_request_seconds", Help: "How long requests took, by route and status.",
		}, []string{"route", "status"}),
	}
}

// ServeHTTP logs a request's route and never its URL, whose query may hold a sign-in's secrets.
func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	reply, address := httpsnoop.Metrics{Code: http.StatusOK}, h.Proxies.AddressOf(r)
	defer func() {
		fault := recover()
		if fault != nil {
			reply.Code = http.StatusInternalServerError
		}
		route, status, took := cmp.Or(r.Pattern, "none"), reply.Code, reply.Duration
		h.durations.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())
		h.Log.InfoContext(r.Context(), "request", "route", route, "status", status, "ms", float64(took.Microseconds())/1000, "address", address)
		if fault != nil {
			if fault != http.ErrAbortHandler { //nolint:errorlint // net/http compares it so too.
				h.Log.ErrorContext(r.Context(), "panic", "route", route, "fault", fault, "stack", string(debug.Stack()))
			}
			panic(http.ErrAbortHandler)
		}
	}()

	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "no-referrer")
	reply.CaptureMetrics(w, func(w http.ResponseWriter) {
		if err := h.addresses.Take(address); err != nil {
			h.Refuse(w, r, err)
		} else {
			h.next.ServeHTTP(w, r)
		}
	})
}
