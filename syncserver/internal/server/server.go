// Package server joins the store, the services, the API and the pages into one handler.
package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/daily"
	"emberdeep/syncserver/internal/download"
	"emberdeep/syncserver/internal/httpapi"
	"emberdeep/syncserver/internal/leagues"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/mail"
	"emberdeep/syncserver/internal/middleware"
	"emberdeep/syncserver/internal/oauth"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/verify"
	"emberdeep/syncserver/internal/web"
)

// Config is a server's settings. Now and Log are required.
type Config struct {
	Now func() time.Time
	Log *slog.Logger

	AllowBots bool
	Closed    bool // no new accounts
	Limits    limits.Policy
	Proxies   middleware.Proxies
	Scrapers  []netip.Prefix // who may read the metrics, besides this machine
	Providers []oauth.Provider
	Origin    string // the public address, if it is not the one that requests name
	SSH       string // the command that joins the shared world, if there is one
	Contact   string // how to reach the operator, for the privacy and terms pages
	Downloads web.Downloads

	Activation api.Activation // by default, open; by e-mail it needs Mail and Origin
	Mail       *mail.Sender

	PasswordCost accounts.HashCost // by default, the standard one
	ReplayTime   time.Duration     // by default, [api.MaxReplayTime]
	DailySecret  dice.Secret       // by default, a random one for each mode and day
}

// Server is a sync server that is not yet listening.
type Server struct {
	http.Handler
	Store    *store.Store
	Accounts *accounts.Service
	Boards   boards.Boards

	config Config
	health lastHealth
}

// exportQueue is the most requests for replays that wait their turn.
const exportQueue = 64

// New returns a server on a store, which stays the caller's to close.
func New(db *store.Store, c Config) *Server {
	c.Activation = cmp.Or(c.Activation, api.ActivationOpen)
	rules := assets.Rulebook()
	signIns := limits.NewLimiter[limits.Address](c.Limits.SignIns, "too many sign-ins from your address", c.Now)
	verifier := verify.New(db, verify.Config{
		Rules: rules, Now: c.Now, AllowBots: c.AllowBots, ReplayMillis: c.Limits.ReplayMillis, ReplayTime: cmp.Or(c.ReplayTime, api.MaxReplayTime),
	})
	dailies := daily.New(db, daily.Config{Rules: rules, Verifier: verifier, Now: c.Now, ReplayMillis: c.Limits.ReplayMillis, Secret: c.DailySecret})
	pit := leagues.New(db, leagues.Config{Rules: rules, Now: c.Now, ReplayMillis: c.Limits.ReplayMillis})
	s := &Server{
		Store: db,
		Accounts: accounts.New(db, accounts.Config{
			Now: c.Now, HashCost: cmp.Or(c.PasswordCost, accounts.StandardCost), Limits: c.Limits, SignIns: signIns, Closed: c.Closed,
			Activation: c.Activation, Mail: c.Mail, Origin: c.Origin, Log: c.Log,
		}),
		Boards: boards.Boards{Store: db, Rules: rules, Dailies: dailies, Pit: pit, Exporting: limits.NewPool(1, exportQueue)},
		config: c,
	}
	providers := &oauth.Service{Store: db, Accounts: s.Accounts, Providers: c.Providers, Now: c.Now, Log: c.Log}
	about := api.Server{
		Protocol: api.Version, Modes: s.Boards.Modes(), Providers: providers.Names(), Registration: !c.Closed, AllowBots: c.AllowBots, SSH: c.SSH,
		Activation: c.Activation,
	}

	mux, metrics := http.NewServeMux(), prometheus.NewRegistry()
	metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	mux.Handle("GET /metrics", s.forScrapers(promhttp.HandlerFor(metrics, promhttp.HandlerOpts{})))
	mux.HandleFunc("GET /healthz", s.serveHealth)

	site := web.New(web.Config{
		Store: db, Downloads: c.Downloads, Accounts: s.Accounts, SignIns: signIns, SignUps: c.Limits.SignUps, Now: c.Now,
		Boards: s.Boards, Server: about, Contact: c.Contact, Origin: c.Origin, Proxies: c.Proxies, Log: c.Log,
	})
	site.Register(mux)
	routes := httpapi.New(httpapi.Config{
		Accounts: s.Accounts, OAuth: providers, Verifier: verifier, Dailies: dailies, Downloads: download.Service{Store: db}, Boards: s.Boards,
		Server: about, Origin: c.Origin, Proxies: c.Proxies, Limits: c.Limits, SignIns: signIns,
		Now: c.Now, Log: c.Log, Metrics: metrics, ShowError: site.ShowError,
	})
	routes.Register(mux)

	refuse := func(w http.ResponseWriter, r *http.Request, err error) {
		if strings.HasPrefix(r.URL.Path, httpapi.Prefix) {
			routes.Refuse(w, r, err)
		} else {
			site.ShowError(w, r, err)
		}
	}
	s.Handler = middleware.New(mux, middleware.Config{Proxies: c.Proxies, Rate: c.Limits.Address, Now: c.Now, Log: c.Log, Metrics: metrics, Refuse: refuse})
	return s
}

func (s *Server) forScrapers(metrics http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if middleware.IsDirect(r, s.config.Scrapers) {
			metrics.ServeHTTP(w, r)
		} else {
			http.Error(w, "the metrics are for the server's own machine and the networks of --metrics-from, never through a proxy", http.StatusForbidden)
		}
	}
}
