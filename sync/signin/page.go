package signin

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"strconv"
)

const pageFormat = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Emberdeep</title>
<body style="margin:0;height:100vh;display:grid;place-content:center;text-align:center;color:#f1e8d4;font:18px Georgia,serif;background:radial-gradient(circle at 50%% 110%%,#5a2410,#07060b 60%%)">
<h1 style="font-variant:small-caps;font-weight:400;font-size:46px;margin:0">Emberdeep</h1><p>%s</p>
</html>
`

// writePage sends the whole of a page that says one thing and loads nothing.
func writePage(w http.ResponseWriter, status int, text string) {
	page := fmt.Sprintf(pageFormat, html.EscapeString(text))
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(page)))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, page) // the tab may be gone, and the sign-in stands
	_ = http.NewResponseController(w).Flush()
}
