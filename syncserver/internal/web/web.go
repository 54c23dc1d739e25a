// Package web is the server's public pages. They run no script, set no cookie
// and load nothing from elsewhere.
package web

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"html/template"
	"log/slog"
	"net/http"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/front"
)

// Config is what the pages show.
type Config struct {
	Boards  boards.Boards
	Server  api.Server
	Contact string // how to reach the operator
	Origin  string // the public address; by default, each request's
	Proxies front.Proxies
	Log     *slog.Logger
}

// Site is the pages.
type Site struct {
	config Config
}

// New returns a site.
func New(config Config) *Site { return &Site{config} }

// Register adds the pages to a mux, with a page for whatever else is asked for.
func (s *Site) Register(mux *http.ServeMux) {
	for pattern, build := range map[string]func(*http.Request) (page, error){
		"GET /{$}":                       s.home,
		"GET /rankings":                  s.leaderboard,
		"GET /rankings/{sort}":           s.leaderboard,
		"GET /boards/{mode}":             s.board,
		"GET /boards/{mode}/daily/{day}": s.board,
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
}

var errNoPage = api.Errorf(api.CodeNotFound, "there is no such page")

// page is a template with what it shows.
type page struct {
	template string
	Title    string
	Section  string // the link in the header that is lit
	Content  any
}

//go:embed templates/*.html
var templateFiles embed.FS

var templates = func() map[string]*template.Template {
	printer := message.NewPrinter(language.English)
	layout := template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"number":  func(n any) string { return strings.Replace(printer.Sprint(n), "-", "−", 1) },
		"capital": capital,
		"replay":  api.RouteReplay.Path,
	}).ParseFS(templateFiles, "templates/layout.html"))

	all := map[string]*template.Template{}
	for _, name := range []string{"home", "rankings", "catalog", "guide", "privacy", "terms", "error"} {
		all[name] = template.Must(template.Must(layout.Clone()).ParseFS(templateFiles, "templates/"+name+".html"))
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

// ShowError answers with a page. Any error but an [api.Error] is logged, and not shown.
func (s *Site) ShowError(w http.ResponseWriter, r *http.Request, err error) {
	refusal, known := errors.AsType[*api.Error](err)
	if !known {
		s.config.Log.ErrorContext(r.Context(), "a page failed", "route", r.Pattern, "error", err)
		refusal = &api.Error{Code: api.CodeInternal, Message: "the server could not do that: try again later"}
	}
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
	}{s.config.Server, cmp.Or(s.config.Origin, s.config.Proxies.OriginOf(r)), board}}, err
}
