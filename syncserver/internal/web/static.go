package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the style sheet
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"codeberg.org/go-fonts/latin-modern/lmromancaps10regular"

	"emberdeep/assets/art"
	"emberdeep/game/demon"
)

//go:embed style.css
var styleSheet []byte

type staticFile struct {
	content []byte
	etag    string
}

// staticFiles are the game's own pictures and heading face, by their names under /static.
var staticFiles = sync.OnceValue(func() map[string]staticFile {
	files := map[string]staticFile{}
	add := func(name string, content []byte) {
		files[name] = staticFile{content, fmt.Sprintf(`"%.8x"`, sha256.Sum256(content))}
	}
	style := slices.Clone(styleSheet)
	for _, rarity := range demon.Rarities() {
		c := art.RarityColor(rarity)
		style = fmt.Appendf(style, ".%s { --rarity: #%02x%02x%02x; }\n", rarity, c.R, c.G, c.B)
	}
	add("style.css", style)
	add("caps.ttf", lmromancaps10regular.TTF)
	add("icon.svg", art.AppIcon().SVG())
	add("camp.svg", art.Scene(art.SceneCamp).SVG())
	add("halls.svg", art.Scene(art.SceneHalls).SVG())
	for _, gate := range []art.GateName{art.GateDungeon, art.GateTrivia, art.GateWilds} {
		add("gate-"+string(gate)+".svg", art.Gate(gate).SVG())
	}
	for _, kind := range demon.Kinds() {
		add(slugOf(kind)+".svg", art.Portrait(kind).SVG())
	}
	return files
})

func (s *Site) serveStatic(w http.ResponseWriter, r *http.Request) {
	file, found := staticFiles()[r.PathValue("name")]
	if !found {
		s.ShowError(w, r, errNoPage)
		return
	}
	w.Header().Set("ETag", file.etag)
	w.Header().Set("Cache-Control", "no-cache") // kept, but checked by its tag, so that an upgrade shows at once
	http.ServeContent(w, r, r.PathValue("name"), time.Time{}, bytes.NewReader(file.content))
}
