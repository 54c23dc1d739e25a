// Package httpapi serves the routes of package api. It reads requests, knows
// the caller and writes replies; the services behind it decide everything.
package httpapi

import (
	_ "embed" // for the OpenAPI file
	"encoding/json"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/daily"
	"emberdeep/syncserver/internal/download"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/middleware"
	"emberdeep/syncserver/internal/oauth"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/verify"
)

// Config is the services behind the API, and its settings.
type Config struct {
	Accounts  *accounts.Service
	OAuth     *oauth.Service
	Verifier  *verify.Verifier
	Downloads download.Service
	Boards    boards.Boards
	Dailies   *daily.Service

	Server  api.Server // but for Today
	Origin  string     // the public address; by default, each request's
	Proxies middleware.Proxies
	Limits  limits.Policy
	SignIns *limits.Limiter[limits.Address]
	Now     func() time.Time
	Log     *slog.Logger
	Metrics prometheus.Registerer
	// ShowError answers a browser with a page.
	ShowError func(http.ResponseWriter, *http.Request, error)
}

// API is the handlers.
type API struct {
	config   Config
	requests *limits.Limiter[store.AccountID]
	bulk     *limits.InFlight[store.AccountID]
	verdicts *prometheus.CounterVec
}

const (
	// bulkBytes is the most that the uploads in memory add up to.
	bulkBytes = 256 << 20
	// bulkPerAccount is the most requests with records that one account has under way.
	bulkPerAccount = 8
)

// New returns the API.
func New(config Config) *API {
	return &API{
		config:   config,
		requests: limits.NewLimiter[store.AccountID](config.Limits.Account, "too many requests for this account", config.Now),
		bulk:     limits.NewInFlight[store.AccountID](bulkBytes, bulkPerAccount),
		verdicts: promauto.With(config.Metrics).NewCounterVec(prometheus.CounterOpts{
			Name: "emberdeep_verdicts_total", Help: "Uploaded records, by what became of them.",
		}, []string{"status", "reason"}),
	}
}

// endpoint is a route's handler, and what a caller must pass to reach it.
type endpoint struct {
	access access
	// signIn marks a route that counts as a sign-in from its address. Package
	// accounts counts those that check a password by itself.
	signIn bool
	// bulk marks a route that carries records.
	bulk bool
	handler
}

type access int

const (
	anyone     access = iota
	maybeKnown        // a token is optional, but one that is sent must be good
	signedIn
)

func (a *API) endpoints() map[api.Route]endpoint {
	return map[api.Route]endpoint{
		api.RouteServer:  {handler: answers(a.server)},
		api.RouteOpenAPI: {handler: writes[json.RawMessage](openAPI)},

		api.RouteRegister:      {signIn: true, handler: exchanges(a.register)},
		api.RouteLogin:         {handler: exchanges(a.login)},
		api.RouteLogout:        {access: signedIn, handler: handler{serve: a.logout}},
		api.RouteOAuthStart:    {signIn: true, handler: exchanges(a.oauthStart)},
		api.RouteOAuthCallback: {handler: handler{serve: a.oauthCallback}},
		api.RouteOAuthRedeem:   {signIn: true, handler: exchanges(a.oauthRedeem)},

		api.RouteAccount:  {access: signedIn, handler: answers(a.account)},
		api.RoutePassword: {access: signedIn, handler: takes(a.changePassword)},
		api.RouteExport:   {access: signedIn, bulk: true, handler: writes[api.Export](a.export)},
		api.RouteDelete:   {access: signedIn, handler: takes(a.delete)},

		api.RouteSummary:  {access: signedIn, handler: answers(a.summary)},
		api.RouteCompare:  {access: signedIn, handler: exchanges(a.compare)},
		api.RouteUpload:   {access: signedIn, bulk: true, handler: reads[api.Batch](answers(a.upload))},
		api.RouteDownload: {access: signedIn, bulk: true, handler: exchanges(a.download)},

		api.RouteAttempts:     {access: signedIn, handler: answers(a.attempts)},
		api.RouteStartAttempt: {access: signedIn, handler: exchanges(a.startAttempt)},
		api.RouteAttempt:      {access: signedIn, handler: answers(a.attempt)},
		api.RouteChoose:       {access: signedIn, handler: exchanges(a.choose)},

		api.RouteLeaderboard: {access: maybeKnown, handler: answers(a.leaderboard)},
		api.RouteModeBoard:   {access: maybeKnown, handler: answers(a.board)},
		api.RouteDailyBoard:  {access: maybeKnown, handler: answers(a.board)},
		api.RouteWorldBoard:  {access: maybeKnown, handler: answers(a.worldBoard)},
		api.RouteReplay:      {handler: answers(a.replay)},

		api.RoutePitTable: {handler: answers(a.pitTable)},
		api.RoutePitField: {access: maybeKnown, handler: answers(a.pitField)},
		api.RoutePitEnter: {access: signedIn, handler: exchanges(a.pitEnter)},
	}
}

// Prefix begins the path of every route.
const Prefix = "/api/"

// Register adds every route to a mux.
func (a *API) Register(mux *http.ServeMux) {
	for route, e := range a.endpoints() {
		mux.HandleFunc(string(route), func(w http.ResponseWriter, r *http.Request) {
			if err := a.serve(&call{Request: r, w: w, input: r.Body}, e); err != nil {
				a.Refuse(w, r, err)
			}
		})
	}
	mux.HandleFunc(Prefix, func(w http.ResponseWriter, r *http.Request) {
		a.Refuse(w, r, api.Errorf(api.CodeNotFound, "this server has no route %.10s %.80q", r.Method, r.URL.Path))
	})
}

func (a *API) serve(c *call, e endpoint) error {
	if e.signIn {
		if err := a.config.SignIns.Take(a.config.Proxies.AddressOf(c.Request)); err != nil {
			return err
		}
	}
	if e.access == signedIn || e.access == maybeKnown && c.token() != "" {
		if err := a.identify(c); err != nil {
			return err
		}
	}
	if e.bulk {
		slot, err := a.bulk.Acquire(c.caller.Account, c.Body)
		if err != nil {
			return err
		}
		defer slot.Release()
		c.input = slot
	}
	return e.serve(c)
}

func (a *API) identify(c *call) (err error) {
	if c.caller, err = a.config.Accounts.Authenticate(c.Context(), c.token(), a.config.Proxies.AddressOf(c.Request)); err != nil {
		return err
	}
	return a.requests.Take(c.caller.Account)
}

func (a *API) server(*call) (api.Server, error) {
	server := a.config.Server
	server.Today = a.config.Boards.Today()
	return server, nil
}

//go:embed openapi.json
var openAPIFile []byte

func openAPI(c *call) error {
	writeJSON(c.w, http.StatusOK, openAPIFile)
	return nil
}
