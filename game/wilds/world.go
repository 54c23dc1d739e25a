package wilds

import (
	"cmp"
	"fmt"
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/wilds/land"
)

// Settings are fixed for a world's life.
type Settings struct {
	Danger Danger `json:"danger,omitempty"`
	// Shared makes turns time out, limits chat, allows rebirth, and forbids resting and retiring.
	Shared bool `json:"shared,omitempty"`
}

// World is the Wilds and the heroes now in them. Use it from one goroutine.
type World struct {
	edition  *edition
	seed     dice.Seed
	settings Settings
	land     land.Map

	now     Ticks
	nextDue Ticks   // no site's timer runs out sooner
	heroes  []*Hero // by name
	named   map[Name]*Hero
	census  *census // nil unless shared
	sites   map[land.Pos]*Site
	leaders map[Name]bool // all who have a follower, and some who had; it spares the others' steps a search

	events        []Event
	changedHeroes map[Name]*Hero
	changedSites  map[land.Pos]bool
	lastChanged   *Hero // of changedHeroes; a choice touches one hero many times
}

func (e edition) newWorld(seed dice.Seed, settings Settings) *World {
	ground := land.New(seed)
	if len(e.bosses) > 0 {
		ground = ground.WithPlaces(e.seatDistances(settings.Danger))
	}
	w := &World{
		edition: &e, seed: seed, settings: settings, land: ground, nextDue: never,
		named: map[Name]*Hero{}, sites: map[land.Pos]*Site{}, leaders: map[Name]bool{}, changedHeroes: map[Name]*Hero{}, changedSites: map[land.Pos]bool{},
	}
	if settings.Shared {
		w.census = new(census)
	}
	return w
}

// Settings returns what the world was made with.
func (w *World) Settings() Settings { return w.settings }

// Tactical reports whether monsters have habits, and heroes skills and a belt.
func (w *World) Tactical() bool { return w.edition.tactics }

// Land returns the terrain and the landmarks.
func (w *World) Land() land.Map { return w.land }

// Heroes returns everyone who is present, at whatever stage, by name. It is for reading.
func (w *World) Heroes() []*Hero { return w.heroes }

func (w *World) find(name Name) (int, bool) {
	return slices.BinarySearchFunc(w.heroes, name, func(h *Hero, name Name) int { return cmp.Compare(h.Name, name) })
}

// Hero returns a hero who is present, or nil.
func (w *World) Hero(name Name) *Hero { return w.named[name] }

// HeroesAt returns the living heroes on a tile, by name.
func (w *World) HeroesAt(p land.Pos) []*Hero {
	var found []*Hero
	for _, h := range w.heroes {
		if h.At == p && h.Stage == Alive {
			found = append(found, h)
		}
	}
	return found
}

// HeroesIn returns the living heroes in an area, by name.
func (w *World) HeroesIn(area land.Area) []*Hero {
	var found []*Hero
	for _, h := range w.heroes {
		if area.Holds(h.At) && h.Stage == Alive {
			found = append(found, h)
		}
	}
	return found
}

// Join brings in a hero who has never played, to choose a class.
func (w *World) Join(name Name) error {
	h := newHero(name, 1)
	_, err := w.Resume(&h)
	return err
}

// Resume brings back a hero that has left or was saved, and takes it over. If
// its fight still goes on, it has its old place in it.
func (w *World) Resume(h *Hero) ([]Event, error) {
	if err := h.validate(); err != nil {
		return nil, fmt.Errorf("the hero %.40q is damaged: %w", h.Name, err)
	}
	i, present := w.find(h.Name)
	if present {
		return nil, fmt.Errorf("%.40q is already in the Wilds", h.Name)
	}
	w.heroes, w.named[h.Name] = slices.Insert(w.heroes, i, h), h
	w.count(h, +1)
	w.touch(h)
	if h.Stage == Alive {
		w.upgradeHero(h)
		h.Stirred, h.Follows = w.now, ""
		w.withdrawConfirmation(h)
		h.Defending = h.Defending && w.FightOf(h) != nil
		w.arrive(h, nil)
	}
	return w.takeEvents(), nil
}

// Leave takes a hero out of the world, and returns it, or nil if it was not
// there. Nothing happens to it while it is away. Its fight waits for it, unless
// others carry that on.
func (w *World) Leave(name Name) (*Hero, []Event) {
	i, present := w.find(name)
	if !present {
		return nil, nil
	}
	h := w.heroes[i]
	w.heroes = slices.Delete(w.heroes, i, i+1)
	delete(w.named, name)
	w.count(h, -1)
	if h.Stage == Alive {
		w.emit(Departed{Scene: w.witnessed(h)})
		if w.FightOf(h) != nil {
			w.proceed(w.site(h.At))
		}
	}
	return h, w.takeEvents()
}

// dice returns a hero's next stream. No hero's luck shifts another's.
func (w *World) dice(h *Hero) *dice.Stream {
	w.touch(h)
	h.Draws++
	return dice.New(w.seed, "wilds hero "+string(h.Name), int64(h.Life), h.Draws)
}

func (w *World) touch(h *Hero) {
	if w.settings.Shared && h != w.lastChanged {
		w.changedHeroes[h.Name], w.lastChanged = h, h
	}
}

func (w *World) emit(e Event) {
	if w.events == nil {
		w.events = make([]Event, 0, 4) // enough for most choices
	}
	w.events = append(w.events, e)
}

func (w *World) takeEvents() []Event {
	events := w.events
	w.events = nil
	return events
}

// onTile is the scene of something that everyone on a tile sees.
func (w *World) onTile(p land.Pos) Scene {
	s := Scene{At: p, Tick: w.now}
	names := make([]Name, 0, 32) // on the stack, so that a crowd costs one allocation
	for _, h := range w.heroes {
		if h.At == p && h.Stage == Alive {
			names = append(names, h.Name)
		}
	}
	s.Audience = append(s.Audience, names...)
	return s
}

// public is the scene of a change to a hero that its whole tile sees.
func (w *World) public(h *Hero) Scene {
	if h.Stage == Alive && w.surelyAlone(h) {
		return w.private(h)
	}
	return w.witnessed(h)
}

// witnessed is public for a hero who need not be present.
func (w *World) witnessed(h *Hero) Scene {
	w.touch(h)
	s := w.onTile(h.At)
	s.Hero = h.Name
	return s
}

// private is the scene of a change to a hero that only it knows of.
func (w *World) private(h *Hero) Scene {
	w.touch(h)
	return Scene{Hero: h.Name, At: h.At, Tick: w.now, Audience: []Name{h.Name}}
}
