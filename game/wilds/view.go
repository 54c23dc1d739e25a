package wilds

import (
	"encoding/json"
	"maps"
	"strings"

	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// View is a copy of a run that has the land but not the seed, and in which a hallucination looks real.
type View struct{ *Run }

// View implements [mode.Run].
func (r *Run) View() mode.View {
	seen, at := *r.world, r.Hero().At
	seen.seed = ""
	if f := seen.FightOf(r.Hero()); f != nil && f.Monster.Unreal {
		site, fight := *seen.sites[at], *f
		site.Fight, fight.Monster.Unreal = &fight, false
		seen.sites = maps.Clone(seen.sites)
		seen.sites[at] = &site
	}
	return View{&Run{Kind: r.Kind, world: &seen}}
}

// viewRadius is how many tiles a view's JSON shows in each direction.
const viewRadius = 7

type sighting struct {
	At      land.Pos `json:"at"`
	Monster Monster  `json:"monster"`
}

// MarshalJSON implements [mode.View]. It gives the hero, its own tile, and the land and monsters around it.
func (v View) MarshalJSON() ([]byte, error) {
	w, h := v.world, v.Hero()
	shown := struct {
		Kind     mode.Kind  `json:"kind"`
		Options  Options    `json:"options,omitzero"`
		Now      Ticks      `json:"now"`
		Hero     *Hero      `json:"hero"`
		Site     *Site      `json:"site,omitempty"`
		Map      []string   `json:"map"` // rows of glyphs, from the north-west, with the hero in the middle
		Monsters []sighting `json:"monsters,omitempty"`
		Skills   []SkillID  `json:"skills,omitempty"`
		Offer    []string   `json:"offer,omitempty"` // each option, in English
		Rumour   Rumour     `json:"rumour,omitzero"`
	}{Kind: v.Kind, Options: Options{Danger: w.settings.Danger}, Now: w.now, Hero: h, Site: w.sites[h.At]}
	shown.Rumour, _ = w.Rumour(h)
	for _, skill := range w.Skills(h) {
		shown.Skills = append(shown.Skills, skill.ID)
	}
	if offer, open := w.OfferTo(h); open {
		for _, option := range offer.Options {
			shown.Offer = append(shown.Offer, msg.New("%s: %s", option.Name, option.Terms).String())
		}
	}

	for y := -viewRadius; y <= viewRadius; y++ {
		var row strings.Builder
		for x := -viewRadius; x <= viewRadius; x++ {
			p := land.Pos{X: h.At.X + x, Y: h.At.Y + y}
			glyph := w.land.Biome(p).Glyph()
			if landmark := w.land.Landmark(p); landmark != "" {
				glyph = landmark.Info().Glyph
			}
			row.WriteRune(glyph)
			if m, found := w.MonsterAt(p); found {
				shown.Monsters = append(shown.Monsters, sighting{At: p, Monster: m})
			}
		}
		shown.Map = append(shown.Map, row.String())
	}
	return json.Marshal(shown)
}

// Public implements [mode.Secretive].
func (e Encountered) Public() mode.Event { e.Monster.Unreal = false; return e }

// Public implements [mode.Secretive].
func (e Attacked) Public() mode.Event { e.Monster.Unreal = false; return e }

// Public implements [mode.Secretive].
func (e Mauled) Public() mode.Event { e.Monster.Unreal = false; return e }

// Public implements [mode.Secretive].
func (e Fled) Public() mode.Event { e.Monster.Unreal = false; return e }

// Public implements [mode.Secretive].
func (e Intended) Public() mode.Event { e.Monster.Unreal = false; return e }

// Public implements [mode.Secretive].
func (e Manoeuvred) Public() mode.Event { e.Monster.Unreal = false; return e }

// Public implements [mode.Secretive].
func (e Staggered) Public() mode.Event { e.Monster.Unreal = false; return e }
