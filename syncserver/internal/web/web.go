// Package web is the server's pages: the public ones, and the account portal.
// They run no script and load nothing from elsewhere. Only logging in sets cookies.
package web

import (
	"bytes"
	"embed"
	"html/template"
	"io/fs"
	"log/slog"
	"net/http"
	"path"
	"strings"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/middleware"
)

// Config is what the pages show.
type Config struct {
	Boards  boards.Boards
	Server  api.Server
	Contact string // how to reach the operator
	Origin  string // the public address; by default, each request's
	Proxies middleware.Proxies
	Log     *slog.Logger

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
}

// New returns a site.
func New(config Config) *Site {
	return &Site{
		config:  config,
		signUps: limits.NewLimiter[limits.Address](config.SignUps, "too many sign-ups from your address", config.Now),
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
	mux.Handle("GET /rank", http.RedirectHandler("/rankings", http.StatusMovedPermanently))
	mux.HandleFunc("GET /static/{name}", s.serveStatic)
	s.registerPortal(mux)
}

var errNoPage = api.Errorf(api.CodeNotFound, "there is no such page")

// page is a template with what it shows.
type page struct {
	template string
	Title    string
	Section  string // the link in the header that is lit
	Notice   string // what a form has just done
	Problem  string // why it was refused
	Content  any
}

//go:embed templates/*.html
var templateFiles embed.FS

var templates = func() map[string]*template.Template {
	printer := message.NewPrinter(language.English)
	layout := template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"number":    func(n any) string { return strings.Replace(printer.Sprint(n), "-", "−", 1) },
		"capital":   capital,
		"firstWord": func(text string) string { return strings.SplitN(text, " ", 2)[0] },
		"replay":    api.RouteReplay.Path,
	}).ParseFS(templateFiles, "templates/layout.html"))

	all := map[string]*template.Template{}
	files, _ := fs.Glob(templateFiles, "templates/*.html") // the pattern is sound
	for _, file := range files {
		all[strings.TrimSuffix(path.Base(file), ".html")] = template.Must(template.Must(layout.Clone()).ParseFS(templateFiles, file))
	}
	return all
}()

func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func (s *Site) show(w http.ResponseWriter, r *http.Request, status int, p page) {
	var text bytes.Buffer
	if err := templates[p.template].Execute(&text, p); err != nil {
		s.config.Log.ErrorContext(r.Context(), "a page cannot be drawn", "route", r.Pattern, "error", err)
		http.Error(w, "The page cannot be drawn.", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Security-Policy",
		"default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
	w.WriteHeader(status)
	_, _ = text.WriteTo(w) // a reader who has gone needs no page
}

// ShowError answers with an error, as a page.
func (s *Site) ShowError(w http.ResponseWriter, r *http.Request, err error) {
	refusal := middleware.Refusal(w, r, s.config.Log, err)
	s.show(w, r, refusal.Code.Status(), page{template: "error", Title: "A Dead End", Content: refusal.Message})
}

func (s *Site) notice(name, title string) func(*http.Request) (page, error) {
	return func(*http.Request) (page, error) {
		return page{template: name, Title: title, Content: s.config.Contact}, nil
	}
}

func (s *Site) home(r *http.Request) (page, error) {
	const podium = 5
	board, err := s.config.Boards.Leaderboard(r.Context(), api.ByFloor, 0)
	board.Players = board.Players[:min(podium, len(board.Players))]
	return page{template: "home", Content: struct {
		Server      api.Server
		Origin      string
		Leaderboard api.Leaderboard
	}{s.config.Server, s.originOf(r), board}}, err
}
