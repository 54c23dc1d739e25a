package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the style sheet and the screenshot
	"fmt"
	"image/color"
	"net/http"
	"slices"
	"sync"
	"time"

	"codeberg.org/go-fonts/latin-modern/lmromancaps10regular"

	"emberdeep/assets"
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/pact"
)

var (
	//go:embed static/style.css
	styleSheet []byte
	//go:embed static/battle.png
	screenshot []byte
)

// Some of the style sheet's colours, for the pictures that have none of their own.
var (
	gold  = color.NRGBA{R: 0xff, G: 0xd2, B: 0x7a, A: 0xff}
	rose  = color.NRGBA{R: 0xff, G: 0x8c, B: 0x96, A: 0xff}
	peach = color.NRGBA{R: 0xff, G: 0xb4, B: 0x8a, A: 0xff}
	ember = color.NRGBA{R: 0xf0, G: 0x70, B: 0x2a, A: 0xff}
)

// descentSamples has a run at its start under each version of the Descent, oldest first.
var descentSamples = sync.OnceValue(func() (samples []*descent.State) {
	m, _ := assets.FindMode(descent.ID) // it is registered
	for _, rules := range m.Versions {
		run, _ := wording.Sample(rules) // a practice run with no options always starts
		samples = append(samples, &run.State)
	}
	return samples
})

// The names under /static of the Descent's pictures.

// formAura is the glow of a form in the codex. Any other aura is a house, or "" for none.
const formAura content.ID = "form"

func bodyPicture(id content.ID, rank int, aura content.ID) string {
	return fmt.Sprintf("body.%s.%d.%s.svg", id, rank, aura)
}

func picture[ID ~string](kind string, id ID) string { return kind + "." + string(id) + ".svg" }

// staticFiles has, for each name under /static, the function that makes the file. They are the game's own pictures and heading face.
var staticFiles = sync.OnceValue(func() map[string]func() []byte {
	files := map[string]func() []byte{
		"style.css":  sync.OnceValue(colouredStyleSheet),
		"battle.png": func() []byte { return screenshot },
		"caps.ttf":   func() []byte { return lmromancaps10regular.TTF },
		"icon.svg":   art.AppIcon().SVG,
		"health.svg": art.Icon(art.IconHeart, rose).SVG,
		"attack.svg": art.Icon(art.IconSword, peach).SVG,
		"rule.svg":   art.Icon(art.IconFloor, gold).SVG,
	}
	for _, scene := range []art.SceneName{art.SceneCamp, art.SceneHalls, art.SceneGaol, art.SceneOssuary, art.SceneEmberForge} {
		files[string(scene)+".svg"] = art.Scene(scene).SVG
	}
	for _, gate := range []art.GateName{art.GateDungeon, art.GateTrivia, art.GateWilds} {
		files["gate-"+string(gate)+".svg"] = art.Gate(gate).SVG
	}
	for _, kind := range demon.Kinds() {
		files[slugOf(kind)+".svg"] = art.Portrait(kind).SVG
	}
	for _, id := range pact.All() {
		files[picture("sigil", id)] = art.PactSigil(id, art.RarityColor(id.Pact().Rarity)).SVG
	}
	for status := range ability.StatusCount {
		look := art.Status(status.ID())
		files[picture("status", status.ID())] = art.Icon(look.Icon(), look.Color()).SVG
	}
	for _, sample := range descentSamples() {
		addDescentPictures(files, sample.Set)
	}
	return files
})

func addDescentPictures(files map[string]func() []byte, set *content.Set) {
	var pictures art.Descent
	auras := map[content.ID]color.NRGBA{"": art.RankColor(1), formAura: ember}
	for _, house := range set.Houses {
		look := art.House(house.ID)
		auras[house.ID], files[picture("house", house.ID)] = look.Color(), look.Icon(look.Color()).SVG
	}
	for _, mark := range set.Marks {
		files[picture("mark", mark.ID)] = pictures.Mark(string(mark.ID), art.House(mark.House)).SVG
	}
	for _, pact := range set.Pacts {
		files[picture("pact", pact.ID)] = pictures.Pact(string(pact.ID), gold).SVG
	}
	for _, room := range set.Rooms {
		files[picture("room", room.ID)] = pictures.Room(string(room.ID)).SVG
	}
	for _, body := range set.Bodies() {
		for rank := 1; rank <= descent.MaxRank; rank++ {
			for aura, glow := range auras {
				files[bodyPicture(body.ID, rank, aura)] = func() []byte { return pictures.Portrait(string(body.ID), rank, glow).SVG() }
			}
		}
	}
}

// colouredStyleSheet adds a class for each rarity, rank, house and boss, which sets --tint to the game's colour for it.
func colouredStyleSheet() []byte {
	style := slices.Clone(styleSheet)
	add := func(class string, c color.NRGBA) {
		style = fmt.Appendf(style, ".%s { --tint: #%02x%02x%02x; }\n", class, c.R, c.G, c.B)
	}
	for _, rarity := range demon.Rarities() {
		add(rarity.String(), art.RarityColor(rarity))
	}
	for rank := 1; rank <= descent.MaxRank; rank++ {
		add(fmt.Sprint("of-rank-", rank), art.RankColor(rank))
	}
	for _, sample := range descentSamples() {
		for _, house := range sample.Set.Houses {
			add(classOf(house.ID), art.House(house.ID).Color())
		}
		for _, boss := range sample.Set.Bosses {
			add(classOf(boss.ID), art.BossColor(string(boss.ID)))
		}
	}
	return style
}

// classOf returns the class that has a house's or a boss's colour.
func classOf(id content.ID) string { return "of-" + string(id) }

func serveStatic(w http.ResponseWriter, r *http.Request) error {
	name := r.PathValue("name")
	build, found := staticFiles()[name]
	if !found {
		return errNoPage
	}
	file := build()
	w.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(file)))
	// A page may have a hundred pictures. Only the style sheet must match it at once after an upgrade.
	if w.Header().Set("Cache-Control", "max-age=3600"); name == "style.css" {
		w.Header().Set("Cache-Control", "no-cache")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file))
	return nil
}
