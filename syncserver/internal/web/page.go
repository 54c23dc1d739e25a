package web

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"emberdeep/game/msg"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/middleware"
	"emberdeep/syncserver/internal/store"
)

// page is a template with what it shows.
type page struct {
	template string
	Title    string
	Section  string // the link in the header that is lit
	Content  any

	// The rest is set for the portal's pages.
	Path    string
	Account store.AccountID // who is logged in
	Notice  string          // what a form has just done
	refusal *api.Error      // of the form that was posted to Path
	typed   url.Values
}

type linkGroup struct {
	Name  string
	Links []link
}

type link struct {
	Text, Path string
	Current    bool
}

//go:embed templates
var templateFiles embed.FS

// templates has each page by its file's name. All of them may use those in the folder parts.
var templates = func() map[string]*template.Template {
	layout := template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"number":    func(n any) string { return strings.Replace(printer.Sprint(n), "-", "−", 1) },
		"percent":   percent,
		"capital":   capital,
		"say":       say,
		"firstWord": func(text string) string { return strings.SplitN(text, " ", 2)[0] },
		"player":    playerPath,
	}).ParseFS(templateFiles, "templates/parts/*.html"))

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

var printer = message.NewPrinter(language.English)

// english is the source's language, with digits grouped for people to read.
type english struct{ msg.English }

func (english) Sprintf(format string, args ...any) string { return printer.Sprintf(format, args...) }

func say(words msg.Words) string { return msg.In(english{}, words) }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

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
	s.showError(w, r, err, link{Text: "Back to camp", Path: "/"})
}

func (s *Site) showError(w http.ResponseWriter, r *http.Request, err error, wayOut link) {
	refusal := middleware.Refusal(w, r, s.config.Log, err)
	s.show(w, r, refusal.Code.Status(), page{template: "error", Title: "A Dead End", Content: struct {
		Message string
		WayOut  link
	}{refusal.Message, wayOut}})
}
