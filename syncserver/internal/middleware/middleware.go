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
	started, recorded, address := time.Now(), &recorder{ResponseWriter: w}, h.Proxies.AddressOf(r)
	defer func() {
		fault := recover()
		if fault != nil {
			recorded.status = http.StatusInternalServerError
		}
		route, status, took := cmp.Or(r.Pattern, "none"), cmp.Or(recorded.status, http.StatusOK), time.Since(started)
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
	if err := h.addresses.Take(address); err != nil {
		h.Refuse(recorded, r, err)
		return
	}
	h.next.ServeHTTP(recorded, r)
}

type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap is for [http.ResponseController].
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
