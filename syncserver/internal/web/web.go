// Package web is the server's pages: the public ones, and the account portal.
// They run no script and load nothing from elsewhere. Only the portal sets cookies.
package web

import (
	"log/slog"
	"net/http"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/middleware"
	"emberdeep/syncserver/internal/store"
)

// Config is what the pages show.
type Config struct {
	Store     *store.Store
	Boards    boards.Boards
	Server    api.Server
	Contact   string // how to reach the operator
	Origin    string // the public address; by default, each request's
	Downloads Downloads
	Proxies   middleware.Proxies
	Log       *slog.Logger

	Accounts *accounts.Service
	SignIns  *limits.Limiter[limits.Address] // shared with the API
	SignUps  limits.Rate
	Now      func() time.Time
}

// Site is the pages.
type Site struct {
	config      Config
	crossOrigin http.CrossOriginProtection
	signUps     *limits.Limiter[limits.Address]
	// telling replays runs for their pages, which anyone may ask for.
	telling *limits.Pool
}

// tellingQueue is the most requests for runs' pages that wait their turn.
const tellingQueue = 64

// New returns a site.
func New(config Config) *Site {
	return &Site{
		config:  config,
		signUps: limits.NewLimiter[limits.Address](config.SignUps, "too many sign-ups from your address", config.Now),
		telling: limits.NewPool(1, tellingQueue),
	}
}

// Register adds the pages to a mux, with a page for whatever else is asked for.
func (s *Site) Register(mux *http.ServeMux) {
	for pattern, build := range map[string]func(*http.Request) (page, error){
		"GET /{$}":                       s.home,
		"GET /rankings":                  s.leaderboard,
		"GET /rankings/{sort}":           s.leaderboard,
		"GET /boards/{mode}":             s.board,
		"GET /boards/{mode}/daily/{day}": s.board,
		"GET /world/{board}":             s.world,
		"GET /pit":                       s.pit,
		"GET /pit/{act}":                 s.pit,
		"GET /players":                   s.search,
		"GET /players/{name}":            s.player,
		"GET /runs/{run}":                s.run,
		"GET /codex":                     s.codexPage,
		"GET /codex/{page}":              s.codexPage,
		"GET /picks":                     s.picks,
		"GET /demons":                    catalog,
		"GET /demons/{slug}":             guide,
		"GET /privacy":                   s.notice("privacy", "Privacy"),
		"GET /terms":                     s.notice("terms", "Terms"),
		"/":                              func(*http.Request) (page, error) { return page{}, errNoPage },
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if p, err := build(r); err != nil {
				s.ShowError(w, r, err)
			} else {
				s.show(w, r, http.StatusOK, p)
			}
		})
	}
	for pattern, send := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /static/{name}":     serveStatic,
		"GET /downloads/{name}":  s.config.Downloads.serve,
		"GET /runs/{run}/replay": s.serveReplay,
	} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			if err := send(w, r); err != nil {
				s.ShowError(w, r, err)
			}
		})
	}
	mux.Handle("GET /rank", http.RedirectHandler("/rankings", http.StatusMovedPermanently))
	s.registerPortal(mux)
}

var errNoPage = api.Errorf(api.CodeNotFound, "there is no such page")

func (s *Site) notice(name, title string) func(*http.Request) (page, error) {
	return func(*http.Request) (page, error) {
		return page{template: name, Title: title, Content: s.config.Contact}, nil
	}
}
